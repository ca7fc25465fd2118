package dev.snakekit.web;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.testkit.Driver;
import dev.snakekit.play.testkit.FrontendContract;
import java.util.function.LongSupplier;

class WebContractTest extends FrontendContract {
    @Override
    protected Driver show(Arcade arcade, LongSupplier nanoClock) {
        return new WebDriver(arcade, nanoClock);
    }
}
