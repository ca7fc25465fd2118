package dev.snakekit.play.text;

import static dev.snakekit.play.text.Scenes.draw;
import static dev.snakekit.play.text.Scenes.field;
import static dev.snakekit.play.text.Scenes.scene;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.view.TextWidth;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class PanelProperties {
    private static final Field FIELD = field(Board.walled(20, 16));

    @Provide
    Arbitrary<String> awkward() {
        return Arbitraries.of(
                        "a",
                        " ",
                        "maze",
                        "迷路",
                        "e\u0301",
                        "\u0301",
                        "x\u0316\u0317",
                        "🐍",
                        "\033[2J",
                        "\u009b",
                        "\n",
                        "\t",
                        "\u202e",
                        "\u200d",
                        "\ud83d",
                        "❤\ufe0f",
                        "한")
                .list()
                .ofMaxSize(40)
                .map(parts -> String.join("", parts));
    }

    private static Panel panel(String text, Menu.Layout layout) {
        List<Block> blocks = List.of(
                new Block.Text(text),
                new Block.Stats(List.of(new Status.Stat("Name", text))),
                new Block.Table(List.of(List.of(text, text))),
                new Block.Legend(List.of(new Block.Legend.Entry(Icon.GEM, text, text))));
        Menu menu = new Menu(layout, List.of(new Menu.Item(text, text, false), new Menu.Item("Level", text, true)), 1);
        return new Panel(text, blocks, menu, Optional.of(field(Board.wrapping(151, 61))), text);
    }

    private static Scene everywhere(String text, Menu.Layout layout) {
        Status status = new Status(List.of(new Status.Stat(text, text)), text, OptionalDouble.of(0.5));
        return new Scene(Theme.LIGHT, FIELD, status, Optional.of(panel(text, layout)), text, text, Motion.STILL);
    }

    @Property(seed = "1", tries = 300)
    void anyTextAtAnySizeLeavesNoTraceOfTheFrameBefore(
            @ForAll("awkward") String before,
            @ForAll("awkward") String text,
            @ForAll Menu.Layout layout,
            @ForAll Display.Colours colours,
            @ForAll boolean unicode,
            @ForAll @IntRange(max = 100) int columns,
            @ForAll @IntRange(max = 30) int rows) {
        Display display = new Display(colours, unicode);
        TextRenderer renderer = new TextRenderer(display, columns, rows);
        RecordingGrid grid = new RecordingGrid(columns, rows);
        renderer.draw(everywhere(before, layout), grid);
        renderer.draw(scene(FIELD, null), grid);
        renderer.draw(everywhere(text, layout), grid);
        assertThat(grid.toString())
                .isEqualTo(
                        draw(everywhere(text, layout), display, columns, rows).toString());
        for (int row = 0; row < rows; row++) {
            assertThat(TextWidth.of(grid.row(row))).isEqualTo(columns);
        }
        assertThat(unicode || grid.toString().chars().allMatch(character -> character < 127))
                .isTrue();
    }

    @Property(seed = "1", tries = 200)
    void noTextBreaksTheOutline(@ForAll("awkward") String text, @ForAll Menu.Layout layout) {
        RecordingGrid grid = draw(scene(FIELD, panel(text, layout)), RecordingGrid.FULL, 100, 50);
        Region corner = grid.find("╭");
        Region opposite = grid.find("╯");
        for (int row = corner.top() + 1; row < opposite.top(); row++) {
            assertThat(grid.glyphs[row][corner.left()] + grid.glyphs[row][opposite.left()])
                    .as("row %d of%n%s", row, grid)
                    .isEqualTo("││");
        }
    }

    @Example
    void wideAndCombiningCharactersTakeTheirOwnColumns() {
        TextCanvas canvas = new TextCanvas(8, 1);
        Pen pen = new Pen(1, 2, false, false);
        canvas.clear(pen);
        canvas.write(0, 0, PrintableText.printable("迷x\u0316e\u0301🐍\033", RecordingGrid.FULL), pen);
        RecordingGrid grid = new RecordingGrid(8, 1);
        canvas.flush(grid);
        assertThat(Arrays.asList(grid.glyphs[0])).containsExactly("迷", "", "x\u0316", "é", "🐍", "", "?", " ");
        assertThat(PrintableText.printable("Café 迷 – x", RecordingGrid.PLAIN)).isEqualTo("Cafe ? - x");
    }

    @Example
    void aPanelWidensToKeepItsFiguresOnOneLine() {
        List<Status.Stat> wins = Stream.of("Player 1", "Player 2", "Player 3", "Player 4")
                .map(name -> new Status.Stat(name, 0))
                .toList();
        Menu menu = new Menu(Menu.Layout.BUTTONS, List.of(new Menu.Item("Play", "Enter", false)), 0);
        Panel panel = new Panel("First to 3", List.of(new Block.Stats(wins)), menu, Optional.empty(), "");
        assertThat(draw(scene(FIELD, panel), RecordingGrid.FULL, 80, 24).toString())
                .contains("Player 1   Player 2   Player 3   Player 4");
    }

    @Property(seed = "1", tries = 50)
    void noPanelHidesANotice(@ForAll @IntRange(min = 3, max = 21) int height, @ForAll Menu.Layout layout) {
        Scene under = scene(field(Board.walled(6, height)), panel("Text", layout));
        Scene scene = new Scene(
                Theme.DARK, under.field(), under.status(), under.panel(), "", "The folder is read-only.", Motion.STILL);
        assertThat(draw(scene, RecordingGrid.FULL, 80, 24).toString()).contains("The folder is read-only.");
    }

    @Property(tries = 320)
    void theEndPanelLeavesTheCrashInSight(@ForAll @IntRange(max = 19) int x, @ForAll @IntRange(max = 15) int y) {
        List<Block> blocks = List.of(
                new Block.Text("You ran into your own body."),
                new Block.Stats(List.of(new Status.Stat("Score", 12), new Status.Stat("Length", 15))),
                new Block.Text("New best! Congratulations.", true));
        Menu menu = new Menu(
                Menu.Layout.BUTTONS,
                List.of(new Menu.Item("Play again", "Enter", false), new Menu.Item("Menu", "Esc", false)),
                0);
        Field field = field(FIELD.board(), Scenes.crashed(new Cell(x, y), Direction.UP));
        RecordingGrid grid = draw(
                scene(field, new Panel("Game over", blocks, menu, Optional.empty(), "Seed 1")),
                RecordingGrid.FULL,
                80,
                24);
        assertThat(grid.toString()).contains("><", "°°", "Game over", "Play again", "Seed 1");
    }
}
