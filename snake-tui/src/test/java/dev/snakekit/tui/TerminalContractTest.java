package dev.snakekit.tui;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.input.InputDecoder;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.testkit.Driver;
import dev.snakekit.play.testkit.FrontendContract;
import dev.snakekit.play.text.Display;
import dev.snakekit.play.text.TextView;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/** The contract from the bytes that a terminal sends to the bytes that it is sent. */
class TerminalContractTest extends FrontendContract {
    static List<KeyStroke> decode(String bytes) {
        InputDecoder decoder = Reports.decoder(new ByteArrayInputStream(bytes.getBytes(UTF_8)));
        List<KeyStroke> strokes = new ArrayList<>();
        try {
            for (KeyStroke stroke = decoder.getNextCharacter(true);
                    stroke.getKeyType() != KeyType.EOF;
                    stroke = decoder.getNextCharacter(true)) {
                strokes.add(stroke);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return strokes;
    }

    @Override
    protected Driver show(Arcade arcade, LongSupplier nanoClock) {
        Driver driver = new Bytes(arcade, nanoClock);
        driver.resize(Driver.WIDTH, Driver.HEIGHT);
        return driver;
    }

    private static final class Bytes implements Driver {
        private final LongSupplier clock;
        private final TextView view;
        private final Strokes strokes;
        private final AnsiGrid grid = new AnsiGrid();
        private Vt terminal;

        Bytes(Arcade arcade, LongSupplier clock) {
            this.clock = clock;
            view = new TextView(arcade, new Display(Display.Colours.TRUE, true));
            strokes = new Strokes(arcade, view);
        }

        private void send(String bytes) {
            decode(bytes).forEach(stroke -> strokes.handle(clock.getAsLong(), stroke));
            frame();
        }

        @Override
        public void press(Input.Key key) {
            send(
                    switch (key) {
                        case UP -> "\033[A";
                        case RIGHT -> "\033[C";
                        case DOWN -> "\033OB";
                        case LEFT -> "\033[D";
                        case ENTER -> "\n";
                        case ESCAPE -> "\033";
                        case DELETE -> "\177";
                        case HOME -> "\033[H";
                        case END -> "\033[4~";
                        case PAGE_UP -> "\033[5~";
                        case PAGE_DOWN -> "\033[6~";
                        case F11 -> "\033[23~";
                    });
        }

        @Override
        public void type(char character) {
            send(String.valueOf(character));
        }

        @Override
        public void mouse(Mouse action, int x, int y) {
            int code = action == Mouse.MOVE ? 35 : action == Mouse.DRAG ? 32 : 0;
            send("\033[<" + code + ";" + (x / 10 + 1) + ";" + (y / 20 + 1) + (action == Mouse.RELEASE ? "m" : "M"));
        }

        @Override
        public void loseFocus() {
            send("\033[O");
        }

        @Override
        public void resize(int width, int height) {
            terminal = new Vt(width / 10, height / 20);
            view.resize(width / 10, height / 20);
            grid.reset(width / 10);
        }

        @Override
        public void frame() {
            view.draw(clock.getAsLong(), grid);
            terminal.receive(grid.drain());
        }

        @Override
        public Object picture() {
            return terminal.picture();
        }

        @Override
        public void close() {}
    }
}
