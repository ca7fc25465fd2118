package dev.snakekit.swing;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.testkit.Driver;
import dev.snakekit.play.testkit.FrontendContract;
import java.util.function.LongSupplier;

class SwingContractTest extends FrontendContract {
    @Override
    protected Driver show(Arcade arcade, LongSupplier nanoClock) {
        return new SwingDriver(arcade, nanoClock, 1);
    }
}
