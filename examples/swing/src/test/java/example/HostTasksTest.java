package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.Arcade;
import java.awt.EventQueue;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JButton;
import org.junit.jupiter.api.Test;

class HostTasksTest {
    private static final long FRAME = 16_000_000;

    @Test
    void theButtonsWorkTheGame() throws Exception {
        List<String> labels = new ArrayList<>();
        EventQueue.invokeAndWait(() -> {
            Controls controls = new Controls();
            for (JButton button : List.of(controls.start, controls.pause, controls.restart)) {
                button.doClick(0);
                labels.add(controls.label.getText());
            }
        });
        assertEquals(List.of("PLAYING", "PAUSED", "READY"), labels);
    }

    @Test
    void theLoadingScreenPlaysByItself() {
        Arcade arcade = Recipes.loadingScreen();
        arcade.advance(0);
        arcade.advance(10 * FRAME);
        assertEquals(1, arcade.game().ticks());
        assertTrue(arcade.scene().status().stats().isEmpty());
    }

    @Test
    void theBotSteersItsSnake() {
        Arcade arcade = Recipes.duel(() -> (game, player) -> Direction.UP);
        arcade.start();
        arcade.advance(0);
        arcade.advance(10 * FRAME);
        assertEquals(Direction.UP, arcade.game().snake(1).heading());
    }

    @Test
    void twoKeysInOneFrameOfAnOwnLoopMakeAUTurn() {
        OwnLoop loop = new OwnLoop();
        Cell head = loop.game.snake().head();
        loop.onKey(Direction.UP);
        loop.onKey(Direction.LEFT);
        for (int frame = 0; frame < 20; frame++) {
            loop.onFrame(FRAME);
        }
        assertEquals(new Cell(head.x() - 1, head.y() - 1), loop.game.snake().head());
    }
}
