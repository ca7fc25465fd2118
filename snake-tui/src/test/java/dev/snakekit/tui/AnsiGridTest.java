package dev.snakekit.tui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.text.Display;
import dev.snakekit.play.text.Pen;
import dev.snakekit.play.text.TextView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnsiGridTest {
    private static final int TICKS = 400;

    @ParameterizedTest
    @CsvSource({
        "TRUE, true, 42, 19",
        "TRUE, true, 22, 10",
        "INDEXED, true, 80, 24",
        "SIXTEEN, true, 80, 24",
        "NONE, false, 80, 24"
    })
    void aGameLooksRightInFewBytes(Display.Colours colours, boolean unicode, int columns, int rows) {
        Arcade arcade = Arcade.builder().seed(1).demo(true).build();
        TextView view = new TextView(arcade, new Display(colours, unicode));
        AnsiGrid grid = new AnsiGrid();
        Vt meant = new Vt(columns, rows);
        Vt shown = new Vt(columns, rows);
        view.resize(columns, rows);
        grid.reset(columns);
        int bytes = 0;
        long now = 0;
        for (int tick = 0; tick <= TICKS; tick++) {
            view.draw(now, (column, row, glyph, width, pen) -> {
                grid.put(column, row, glyph, width, pen);
                meant.put(column, row, glyph, width, pen);
            });
            String frame = grid.drain();
            shown.receive(frame);
            assertThat(shown.picture()).isEqualTo(meant.picture());
            bytes += tick == 0 ? 0 : frame.getBytes(UTF_8).length;
            now = arcade.nextWake().orElseThrow();
        }
        assertThat(bytes / TICKS).isBetween(10, 60);
    }

    @Test
    void aCharacterOfDoubtfulWidthCannotShiftTheNext() {
        AnsiGrid grid = new AnsiGrid();
        grid.reset(80);
        Pen pen = new Pen(Pen.DEFAULT, Pen.DEFAULT, false, false);
        grid.put(0, 0, "🐍", 2, pen);
        grid.put(2, 0, "x", 1, pen);
        assertThat(grid.drain()).endsWith("🐍\033[1;3Hx");
    }
}
