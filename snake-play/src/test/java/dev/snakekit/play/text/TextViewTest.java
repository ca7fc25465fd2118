package dev.snakekit.play.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Cell;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.input.Input.Key;
import dev.snakekit.play.text.Display.Colours;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextViewTest {
    private final Arcade arcade = Arcade.builder().seed(1).canQuit(true).build();
    private final TextView view = new TextView(arcade, RecordingGrid.FULL);
    private RecordingGrid grid;
    private long now;

    @BeforeEach
    void open() {
        resize(80, 24);
    }

    @ParameterizedTest
    @CsvSource({"80, 0", "0, 0", "21, 24", "40, 9"})
    void shrinkingPausesAndGrowingRedrawsWhole(int columns, int rows) {
        send(Key.RIGHT);
        Cell head = head();
        resize(columns, rows);
        if (rows > 0) {
            assertThat(grid.toString()).contains("22x10");
        }
        for (int i = 0; i < 10; i++) {
            send(new Input.Typed('p'));
            tick();
        }
        resize(80, 24);
        assertThat(grid.puts).isEqualTo(80 * 24);
        assertThat(grid.toString()).contains("Paused");
        assertThat(head()).isEqualTo(head);
    }

    @Test
    void theMenuWorksWhereTheBoardDoesNotFit() {
        resize(40, 8);
        send(Key.ESCAPE);
        assertThat(grid.toString()).contains("New game").doesNotContain("Quit");
        send(Key.END);
        click(grid.find("Quit"));
        assertThat(arcade.isFinished()).isTrue();
    }

    @Test
    void hoveringOverAScrolledMenuDoesNotMoveIt() {
        resize(60, 10);
        send(Key.ESCAPE);
        send(Key.END);
        Region help = grid.find("Help");
        view.move(now, help.left(), help.top());
        view.draw(now, grid);
        assertThat(grid.find("► Help").top()).isEqualTo(help.top());
    }

    @Test
    void arrowsStayUnderTheMouseAndThePreviewFollows() {
        send(Key.ESCAPE);
        click(grid.find("Custom game"));
        int row = grid.find("Preset").top();
        click(grid.find("›").at(grid.find("›").left(), row));
        assertThat(grid.row(row)).contains("pocket");
        click(grid.find("‹").at(grid.find("‹").left(), row));
        assertThat(grid.row(row)).contains("classic");
        assertThat(grid.toString()).contains("▄".repeat(42));
        send(Key.ESCAPE);
        click(grid.find("Help"));
        Region next = grid.find("›");
        click(next);
        click(next);
        assertThat(grid.toString()).contains("Help: food");
    }

    @Test
    void aTickPutsThreeCellsAndAStillFrameNone() {
        send(Key.RIGHT);
        tick();
        grid.puts = 0;
        view.draw(now, grid);
        assertThat(grid.puts).isZero();
        tick();
        assertThat(grid.puts).isEqualTo(3 * 2);
    }

    @ParameterizedTest
    @CsvSource({
        "TERM=xterm-256color COLORTERM=truecolor LANG=en_GB.UTF-8, TRUE, true",
        "TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1, NONE, false",
        "TERM=tmux-256color NO_COLOR= LC_CTYPE=UTF-8, INDEXED, true",
        "TERM=xterm-kitty LC_ALL= LANG=C.utf8, INDEXED, true",
        "TERM=xterm LC_ALL=C LANG=en_GB.UTF-8, SIXTEEN, false",
        "TERM=linux LANG=en_GB.UTF-8, SIXTEEN, false",
        "TERM=screen.xterm-256color COLORTERM=truecolor, INDEXED, false",
        "TERM=xterm STY=1.pts-0 COLORTERM=truecolor, INDEXED, false",
        "OS=Windows_NT, TRUE, true",
        "TERM=vt220, NONE, false"
    })
    void theEnvironmentSaysWhatCanBeShown(String variables, Colours colours, boolean unicode) {
        Map<String, String> environment = Arrays.stream(variables.split(" "))
                .map(variable -> variable.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        assertThat(Display.of(environment)).isEqualTo(new Display(colours, unicode));
    }

    @ParameterizedTest
    @CsvSource({"NONE, -1", "SIXTEEN, 15", "INDEXED, 255"})
    void noColourIsUsedThatTheDisplayLacks(Colours colours, int highest) {
        TextView limited = new TextView(arcade, new Display(colours, true));
        limited.resize(100, 30);
        send(Key.ESCAPE);
        limited.draw(
                now,
                (column, row, glyph, width, pen) ->
                        assertThat(Math.max(pen.foreground(), pen.background())).isLessThanOrEqualTo(highest));
    }

    private Cell head() {
        return arcade.scene().field().snakes().get(0).body().get(0);
    }

    private void resize(int columns, int rows) {
        grid = new RecordingGrid(columns, rows);
        view.resize(columns, rows);
        view.draw(now, grid);
    }

    private void send(Input input) {
        arcade.input(now, input);
        view.draw(now, grid);
    }

    private void click(Region place) {
        view.press(place.left(), place.top());
        view.release(now, place.left(), place.top());
        view.draw(now, grid);
    }

    private void tick() {
        now += Duration.ofMillis(150).toNanos();
        view.draw(now, grid);
    }
}
