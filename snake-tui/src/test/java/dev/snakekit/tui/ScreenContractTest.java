package dev.snakekit.tui;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.virtual.DefaultVirtualTerminal;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.testkit.Driver;
import dev.snakekit.play.testkit.FrontendContract;
import dev.snakekit.play.text.Display;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/** The contract on a screen that a host owns. */
class ScreenContractTest extends FrontendContract {
    @Override
    protected Driver show(Arcade arcade, LongSupplier nanoClock) {
        try {
            return new Host(arcade, nanoClock);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Host implements Driver {
        private final DefaultVirtualTerminal terminal = new DefaultVirtualTerminal(new TerminalSize(80, 24));
        private final Screen screen = new TerminalScreen(terminal);
        private final LongSupplier clock;
        private final SnakeScreen snake;
        private boolean woken;

        Host(Arcade arcade, LongSupplier clock) throws IOException {
            this.clock = clock;
            snake = new SnakeScreen(screen, arcade, new Display(Display.Colours.INDEXED, true));
            arcade.onWake(() -> woken = true);
        }

        private void send(KeyStroke stroke) {
            snake.handle(clock.getAsLong(), stroke);
            frame();
        }

        @Override
        public void press(Input.Key key) {
            send(new KeyStroke(
                    switch (key) {
                        case UP -> KeyType.ArrowUp;
                        case RIGHT -> KeyType.ArrowRight;
                        case DOWN -> KeyType.ArrowDown;
                        case LEFT -> KeyType.ArrowLeft;
                        case ENTER -> KeyType.Enter;
                        case ESCAPE -> KeyType.Escape;
                        case DELETE -> KeyType.Delete;
                        case HOME -> KeyType.Home;
                        case END -> KeyType.End;
                        case PAGE_UP -> KeyType.PageUp;
                        case PAGE_DOWN -> KeyType.PageDown;
                        case F11 -> KeyType.F11;
                    }));
        }

        @Override
        public void type(char character) {
            send(new KeyStroke(character, false, false));
        }

        @Override
        public void mouse(Mouse action, int x, int y) {
            MouseActionType type = switch (action) {
                case MOVE -> MouseActionType.MOVE;
                case PRESS -> MouseActionType.CLICK_DOWN;
                case DRAG -> MouseActionType.DRAG;
                case RELEASE -> MouseActionType.CLICK_RELEASE;
            };
            int button = action == Mouse.PRESS || action == Mouse.DRAG ? 1 : 0;
            send(new MouseAction(type, button, new TerminalPosition(x / 10, y / 20)));
        }

        @Override
        public void loseFocus() {
            snake.loseFocus(clock.getAsLong());
        }

        @Override
        public void resize(int width, int height) {
            terminal.setTerminalSize(new TerminalSize(width / 10, height / 20));
            screen.doResizeIfNecessary();
        }

        @Override
        public void frame() {
            woken = false;
            snake.draw(clock.getAsLong());
        }

        @Override
        public void awaitWake() {
            if (woken) {
                frame();
            }
        }

        @Override
        public Object picture() {
            List<TextCharacter> characters = new ArrayList<>();
            for (int row = 0; row < screen.getTerminalSize().getRows(); row++) {
                for (int column = 0; column < screen.getTerminalSize().getColumns(); column++) {
                    characters.add(screen.getBackCharacter(column, row));
                }
            }
            return characters;
        }

        @Override
        public void close() {
            terminal.close();
        }
    }
}
