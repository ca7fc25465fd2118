package dev.snakekit.play.text;

import static dev.snakekit.play.text.Scenes.draw;
import static dev.snakekit.play.text.Scenes.field;
import static dev.snakekit.play.text.Scenes.scene;
import static dev.snakekit.play.text.Scenes.snake;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Bonus;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input.TooSmall;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.text.Display.Colours;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
    private static final Board BOARD = Board.walled(9, 4);
    static final List<Theme> COLOURFUL = List.of(Theme.DARK, Theme.LIGHT, Theme.HIGH_CONTRAST);
    private static final Cell HERE = new Cell(1, 1);

    @Test
    void aBoardInAscii() {
        Board board = BOARD.withWalls(List.of(new Cell(7, 1))).withPortals(Map.of(new Cell(5, 3), new Cell(0, 0)));
        Figure snake = snake(Direction.RIGHT, new Cell(3, 1), new Cell(2, 1), new Cell(2, 2));
        Field field = new Field(board, List.of(snake), List.of(new Cell(5, 1)), Optional.empty(), 0, HERE);
        assertThat(draw(scene(field, null), RecordingGrid.PLAIN, 20, 7)
                        .toString()
                        .lines()
                        .map(String::stripTrailing))
                .containsExactlyElementsOf("""
                        Score 7
                        ####################
                        # .   .   .   .   .#
                        #    []:>  @'  ##  #
                        # .  []   .   .   .#
                        #          ()      #
                        ####################
                        """.lines().toList());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void withoutColourEverythingHasItsOwnGlyphs(boolean unicode) {
        List<Field> fields = new ArrayList<>();
        fields.add(field(BOARD));
        fields.add(field(BOARD.withWalls(List.of(HERE))));
        fields.add(field(BOARD.withPortals(Map.of(HERE, new Cell(0, 0)))));
        fields.add(field(BOARD, Scenes.crashed(new Cell(0, 1), Direction.RIGHT)));
        fields.add(new Field(BOARD, List.of(), List.of(HERE), Optional.empty(), 0, HERE));
        for (int kind = 0; kind < 5; kind++) {
            fields.add(withBonus(kind, 70));
        }
        for (Direction heading : Direction.values()) {
            fields.add(field(BOARD, snake(heading, HERE)));
        }
        List<Field> versus = new ArrayList<>(fields.subList(0, 10));
        fields.add(field(BOARD, snake(Direction.RIGHT, new Cell(2, 1), HERE)));
        for (int player = 0; player < 4; player++) {
            versus.add(among(player, snake(Direction.RIGHT, new Cell(2, 1), HERE)));
            for (Direction heading : Direction.values()) {
                versus.add(among(player, snake(heading, HERE)));
            }
        }
        for (List<Field> game : List.of(fields, versus)) {
            assertThat(game.stream()
                            .map(field -> draw(scene(field, null), new Display(Colours.NONE, unicode), 20, 7))
                            .map(grid -> grid.row(3).substring(3, 5)))
                    .doesNotHaveDuplicates();
        }
    }

    private static Field among(int player, Figure snake) {
        Figure[] snakes = new Figure[4];
        Arrays.setAll(snakes, other -> other == player ? snake : snake(Direction.UP, new Cell(other, 3)));
        return field(BOARD, snakes);
    }

    private static Field withBonus(int kind, int ticksLeft) {
        return new Field(BOARD, List.of(), List.of(), Optional.of(new Bonus(HERE, kind, 2, ticksLeft)), 70, HERE);
    }

    @ParameterizedTest
    @FieldSource("COLOURFUL")
    void inHalfBlocksThingsDifferByBrightness(Theme theme) {
        assertApart(
                theme,
                ColourRole.FLOOR,
                ColourRole.WALL,
                ColourRole.PORTAL,
                ColourRole.FOOD,
                ColourRole.FIRST_SNAKE,
                ColourRole.HEAD);
        assertApart(
                theme,
                ColourRole.FLOOR,
                ColourRole.FIRST_SNAKE,
                ColourRole.SECOND_SNAKE,
                ColourRole.THIRD_SNAKE,
                ColourRole.FOURTH_SNAKE,
                ColourRole.HEAD);
        assertApart(
                theme,
                ColourRole.FLOOR,
                ColourRole.FOOD,
                ColourRole.CHERRIES,
                ColourRole.GRAPES,
                ColourRole.BANANA,
                ColourRole.GEM,
                ColourRole.STAR);
        assertApart(theme, ColourRole.WALL, ColourRole.CRASH, ColourRole.FIRST_SNAKE, ColourRole.HEAD);
    }

    @ParameterizedTest
    @FieldSource("COLOURFUL")
    void inHalfBlocksNoBonusHasTheColourOfAnythingElse(Theme theme) {
        List<ColourRole> others = List.of(
                ColourRole.FLOOR,
                ColourRole.WALL,
                ColourRole.PORTAL,
                ColourRole.FOOD,
                ColourRole.HEAD,
                ColourRole.FIRST_SNAKE,
                ColourRole.SECOND_SNAKE,
                ColourRole.THIRD_SNAKE,
                ColourRole.FOURTH_SNAKE);
        for (Colours colours : List.of(Colours.SIXTEEN, Colours.INDEXED, Colours.TRUE)) {
            TextPalette palette = new TextPalette(theme, new Display(colours, true));
            for (ColourRole bonus : List.of(
                    ColourRole.CHERRIES, ColourRole.GRAPES, ColourRole.BANANA, ColourRole.GEM, ColourRole.STAR)) {
                assertThat(others).as("%s in %s", bonus, colours).noneMatch(other -> palette.same(bonus, other));
            }
        }
    }

    @ParameterizedTest
    @FieldSource("dev.snakekit.play.scene.Theme#BUILT_IN")
    void everythingShowsOnTheLinuxConsoleWhichHasNoBrightBackgrounds(Theme theme) {
        TextPalette palette = new TextPalette(theme, new Display(Colours.SIXTEEN, false));
        int floor = palette.pen(ColourRole.FLOOR, ColourRole.FLOOR).background() % 8;
        assertThat(ColourRole.values())
                .filteredOn(role -> palette.pen(role, role).foreground() == floor)
                .isSubsetOf(
                        ColourRole.PAGE,
                        ColourRole.FLOOR,
                        ColourRole.CHEQUER,
                        ColourRole.DARKNESS,
                        ColourRole.PANEL,
                        ColourRole.BUTTON);
    }

    @ParameterizedTest
    @EnumSource(Theme.Part.class)
    void eachColourOfAThemeShows(Theme.Part part) {
        Arcade arcade =
                Arcade.builder().theme(Theme.DARK.with(part, 0x123456)).seed(1).build();

        assertThat(Stream.of(draw(arcade.scene(), RecordingGrid.FULL, 80, 24).pens)
                        .flatMap(Stream::of))
                .anyMatch(pen -> pen.foreground() == Pen.RGB + 0x123456 || pen.background() == Pen.RGB + 0x123456);
    }

    @Test
    void withNoStatusTheBoardHasEveryRow() {
        Field field = Scenes.field(BOARD);
        Scene bare = new Scene(Theme.DARK, field, Status.NONE, Optional.empty(), "", "", Motion.STILL);
        Region room = WideBoard.room(BOARD);
        RecordingGrid grid = Scenes.draw(bare, RecordingGrid.PLAIN, 80, room.height());
        assertThat(grid.row(0).strip()).isEqualTo("#".repeat(room.width()));
        assertThat(grid.row(room.height() - 1)).isEqualTo(grid.row(0));
    }

    /** By four steps of CIE lightness, of which black to white has a hundred. */
    private static void assertApart(Theme theme, ColourRole... roles) {
        for (ColourRole one : roles) {
            for (ColourRole other : roles) {
                double apart = 116 * Math.abs(Math.cbrt(luminance(one, theme)) - Math.cbrt(luminance(other, theme)));
                assertThat(one == other || apart >= 4)
                        .as("%s and %s are %.1f apart", one, other, apart)
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @FieldSource("dev.snakekit.play.scene.Theme#BUILT_IN")
    void textHasTheContrastThatWcagAsksFor(Theme theme) {
        for (ColourRole ground : List.of(ColourRole.PAGE, ColourRole.PANEL, ColourRole.BUTTON)) {
            for (ColourRole text : List.of(ColourRole.TEXT, ColourRole.QUIET, ColourRole.ACCENT, ColourRole.WARNING)) {
                double ratio = (luminance(text, theme) + 0.05) / (luminance(ground, theme) + 0.05);
                assertThat(Math.max(ratio, 1 / ratio))
                        .as(text + " on " + ground)
                        .isGreaterThan(4.5);
            }
        }
    }

    private static double luminance(ColourRole role, Theme theme) {
        double[] weights = {0.0722, 0.7152, 0.2126};
        double sum = 0;
        for (int channel = 0; channel < 3; channel++) {
            double value = ((role.rgb(theme) >> (8 * channel)) & 0xff) / 255.0;
            sum += weights[channel] * (value < 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4));
        }
        return sum;
    }

    @ParameterizedTest
    @CsvSource({"70, ========", "35, ====....", "1, =......."})
    void theBonusShowsItsTime(int ticksLeft, String gauge) {
        assertThat(draw(scene(withBonus(3, ticksLeft), null), RecordingGrid.PLAIN, 20, 7)
                        .row(0))
                .isEqualTo("Score 7  <> " + gauge);
    }

    @ParameterizedTest
    @CsvSource({"20, 16", "40, 30"})
    void edgesThatWrapDifferFromWallsByGlyph(int width, int height) {
        assertThat(draw(scene(field(Board.wrapping(width, height)), null), RecordingGrid.FULL, 80, 24)
                        .toString())
                .isNotEqualTo(draw(scene(field(Board.walled(width, height)), null), RecordingGrid.FULL, 80, 24)
                        .toString());
    }

    @ParameterizedTest
    @CsvSource({"0, 1, LEFT, X", "8, 1, RIGHT, X", "4, 0, UP, ><", "4, 3, DOWN, ><"})
    void aCrashIntoAnEdgeIsShownOnIt(int x, int y, Direction heading, String mark) {
        RecordingGrid grid =
                draw(scene(field(BOARD, Scenes.crashed(new Cell(x, y), heading)), null), RecordingGrid.PLAIN, 20, 7);
        Region found = grid.find(mark);
        assertThat(found.left()).isEqualTo(Math.max(0, 1 + 2 * (x + heading.dx())));
        assertThat(found.top()).isEqualTo(2 + y + heading.dy());
    }

    @ParameterizedTest
    @CsvSource({"20, 16", "30, 30", "40, 30", "78, 44", "151, 61", "1024, 1024"})
    void theseBoardsPlayIn80By24(int width, int height) {
        assertThat(new TextRenderer(RecordingGrid.FULL, 80, 24)
                        .shortfall(Scenes.scene(Scenes.field(Board.walled(width, height)), null)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "TRUE, true, 151, 61, 32, 14",
        "TRUE, true, 20, 16, 22, 10",
        "NONE, true, 30, 30, 32, 14",
        "TRUE, false, 12, 9, 26, 12"
    })
    void theSizeNeededIsTheLeastThatFits(
            Colours colours, boolean unicode, int width, int height, int columns, int rows) {
        Display display = new Display(colours, unicode);
        Board board = Board.walled(width, height);
        assertThat(new TextRenderer(display, 10, 5).shortfall(Scenes.scene(Scenes.field(board), null)))
                .contains(new TooSmall(columns, rows));
        assertThat(new TextRenderer(display, columns, rows).shortfall(Scenes.scene(Scenes.field(board), null)))
                .isEmpty();
        assertThat(new TextRenderer(display, columns - 1, rows).shortfall(Scenes.scene(Scenes.field(board), null)))
                .isPresent();
        assertThat(new TextRenderer(display, columns, rows - 1).shortfall(Scenes.scene(Scenes.field(board), null)))
                .isPresent();
    }

    @Test
    void halfBlocksPutTwoCellsInOneCharacter() {
        Figure snake = snake(Direction.UP, new Cell(4, 1), new Cell(4, 2));
        RecordingGrid grid = draw(scene(field(Board.walled(30, 30), snake), null), RecordingGrid.FULL, 32, 17);
        TextPalette palette = new TextPalette(Theme.DARK, RecordingGrid.FULL);
        assertThat(grid.glyphs[2][5]).isEqualTo("▀");
        assertThat(grid.pens[2][5].foreground()).isEqualTo(palette.colour(ColourRole.HEAD));
        assertThat(grid.pens[2][5].background())
                .isNotIn(palette.colour(ColourRole.HEAD), palette.colour(ColourRole.FLOOR));
    }

    @Test
    void theHeadHasAColourOfItsOwn() {
        Figure snake = snake(Direction.UP, HERE, HERE.towards(Direction.DOWN));
        RecordingGrid grid = draw(scene(field(BOARD, snake), null), RecordingGrid.FULL, 80, 24);
        Region head = grid.find("°°");
        assertThat(grid.pens[head.top()][head.left()].foreground())
                .isNotEqualTo(grid.pens[head.top() + 1][head.left()].foreground());
    }
}
