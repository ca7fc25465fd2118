package dev.snakekit.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Direction;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.scene.Phase;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;

class SnakePageTest {
    private long now;
    private final Arcade arcade = Arcade.builder().seed(1).build();
    private final WebDriver driver = new WebDriver(arcade, () -> now);

    @Test
    void theBrowserKeepsItsShortcutsAndTab() {
        assertThat(driver.press("Tab")).isFalse();
        assertThat(driver.page.send("keydown", KeyboardEvent.class, Map.of("getKey", "w", "isCtrlKey", true)))
                .isFalse();
        assertThat(arcade.phase()).isEqualTo(Phase.READY);
        assertThat(driver.press("ArrowDown")).as("which would scroll").isTrue();
        assertThat(driver.press(" ")).as("which would scroll").isTrue();
    }

    @Test
    void aHiddenPagePauses() {
        driver.press("ArrowRight");
        driver.page.hidden = true;
        driver.page.send("visibilitychange", Event.class, Map.of());
        assertThat(arcade.phase()).isEqualTo(Phase.PAUSED);
    }

    @Test
    void aSecondThumbSwipesWhileTheFirstRests() {
        driver.press("ArrowRight");
        driver.point("pointerdown", 1, 50, 400);
        driver.point("pointerdown", 2, 700, 300);
        driver.point("pointermove", 1, 51, 400);
        driver.point("pointermove", 2, 700, 250);
        driver.point("pointerup", 2, 700, 250);
        driver.point("pointerup", 1, 51, 400);
        now = arcade.nextWake().orElseThrow();
        driver.frame();
        assertThat(arcade.phase()).isEqualTo(Phase.PLAYING);
        assertThat(arcade.game().snake().heading()).isEqualTo(Direction.UP);
    }

    @Test
    void pausingAndResumingWithinOneRefreshAsksForOneFrame() {
        driver.press("ArrowRight");
        now = arcade.nextWake().orElseThrow();
        driver.frame();
        for (int press = 0; press < 5; press++) {
            driver.press("p");
        }
        assertThat(driver.page.refreshes).hasSize(1);
    }
}
