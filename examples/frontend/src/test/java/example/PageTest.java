package example;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.testkit.Driver;
import dev.snakekit.play.testkit.FrontendContract;
import java.util.function.LongSupplier;

class PageTest extends FrontendContract {
    @Override
    protected Driver show(Arcade arcade, LongSupplier nanoClock) {
        return new PageDriver(new Page(arcade, nanoClock));
    }
}
