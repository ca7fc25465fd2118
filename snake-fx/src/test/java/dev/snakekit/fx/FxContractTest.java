package dev.snakekit.fx;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.testkit.Driver;
import dev.snakekit.play.testkit.FrontendContract;
import java.util.function.LongSupplier;

class FxContractTest extends FrontendContract {
    @Override
    protected Driver show(Arcade arcade, LongSupplier nanoClock) {
        return new FxDriver(arcade, nanoClock);
    }
}
