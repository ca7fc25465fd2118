package dev.snakekit.tui;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalRectangle;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.virtual.DefaultVirtualTerminal;
import dev.snakekit.play.Arcade;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SnakeScreenTest {
    private final DefaultVirtualTerminal terminal = new DefaultVirtualTerminal(new TerminalSize(100, 24));
    private Screen screen;

    @BeforeEach
    void start() throws IOException {
        screen = new TerminalScreen(terminal);
        screen.startScreen();
    }

    @Test
    void playReturnsTheScreenWithTheHostsKeysAndCursor() throws IOException {
        screen.setCursorPosition(new TerminalPosition(3, 4));
        terminal.addInput(new KeyStroke(KeyType.Escape));
        terminal.addInput(new KeyStroke('q', false, false));
        terminal.addInput(new KeyStroke('x', false, false));
        Arcade arcade = Arcade.builder().canQuit(true).build();
        new SnakeScreen(screen, arcade).play();
        assertThat(arcade.isFinished()).isTrue();
        assertThat(terminal.toString()).contains("Score 0");
        assertThat(screen.getCursorPosition()).isEqualTo(new TerminalPosition(3, 4));
        assertThat(screen.pollInput().getCharacter()).isEqualTo('x');
    }

    @Test
    void aBurstOfInputIsAllHandledBeforeTheNextFrame() throws IOException {
        Arcade arcade = Arcade.builder().build();
        int[] refreshes = {0};
        Screen counting = new TerminalScreen(terminal) {
            @Override
            public void refresh(RefreshType type) {
                if (++refreshes[0] == 2) {
                    arcade.close();
                }
            }
        };
        for (int i = 0; i < 1000; i++) {
            terminal.addInput(new KeyStroke('x', false, false));
        }
        new SnakeScreen(counting, arcade).play();
        assertThat(terminal.pollInput()).isNull();
    }

    @Test
    @Timeout(30)
    void anotherThreadWakesALoopThatDoesNotPoll() throws IOException {
        Arcade arcade = Arcade.builder().build();
        Screen closedFromElsewhere = new TerminalScreen(terminal) {
            @Override
            public void refresh(RefreshType type) {
                Thread loop = Thread.currentThread();
                new Thread(() -> {
                            while (loop.getState() == Thread.State.RUNNABLE) {
                                Thread.onSpinWait();
                            }
                            arcade.close();
                        })
                        .start();
            }
        };
        new SnakeScreen(closedFromElsewhere, arcade).play(Long.MAX_VALUE, stroke -> false);
        assertThat(Thread.interrupted()).isFalse();
        assertThat(arcade.isFinished()).isTrue();
    }

    @Test
    void twoSitSideBySideAndLeaveTheRestAlone() throws IOException {
        screen.newTextGraphics().putString(0, 0, "h".repeat(100));
        Arcade left = Arcade.builder().build();
        Arcade right = Arcade.builder().build();
        List<SnakeScreen> games = List.of(new SnakeScreen(screen, left), new SnakeScreen(screen, right));
        games.get(0).place(new TerminalRectangle(0, 1, 50, 23));
        games.get(1).place(new TerminalRectangle(50, 1, 50, 23));
        for (SnakeScreen game : games) {
            game.draw(0);
            game.handle(0, new MouseAction(MouseActionType.CLICK_DOWN, 1, new TerminalPosition(51, 2)));
            game.handle(0, new MouseAction(MouseActionType.CLICK_RELEASE, 0, new TerminalPosition(51, 2)));
            game.draw(0);
        }
        screen.refresh();
        assertThat(left.scene().panel()).isPresent();
        assertThat(right.scene().panel()).isEmpty();
        assertThat(terminal.toString()).contains("h".repeat(100)).containsPattern("Score 0.*Score 0");
    }
}
