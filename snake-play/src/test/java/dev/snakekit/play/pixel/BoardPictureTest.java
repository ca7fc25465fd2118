package dev.snakekit.play.pixel;

import static dev.snakekit.play.pixel.Scenes.brightness;
import static dev.snakekit.play.pixel.Scenes.field;
import static dev.snakekit.play.pixel.Scenes.scene;
import static dev.snakekit.play.pixel.Scenes.snake;
import static dev.snakekit.play.pixel.Scenes.unlike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Bonus;
import dev.snakekit.core.Cell;
import dev.snakekit.play.pixel.board.PixelPalette;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.scene.Theme;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardPictureTest {
    private static final PixelPalette.BoardColours COLOURS = new PixelPalette(Theme.DARK).board;

    @ParameterizedTest
    @CsvSource({
        "20, 16, 780, 700, 1", "20, 16, 977, 875, 1.25", "16, 20, 301, 1203, 1.5", "20, 16, 1601, 333, 2",
        "2, 2, 640, 480, 1", "151, 61, 900, 900, 1.25", "1024, 1024, 500, 400, 1", "3, 40, 400, 400, 1"
    })
    void theWholeBoardShowsWithSquareCellsAndAllFourEdges(int columns, int rows, int width, int height, double scale) {
        Picture picture = Scenes.renderer(width, height, scale).render(scene(field(Board.walled(columns, rows)), 1));

        Rect floor = floorOf(picture);
        assertThat((double) floor.width() * rows / columns).isEqualTo(floor.height());
        assertThat(Math.max((double) floor.width() / width, (double) floor.height() / height))
                .isGreaterThan(0.5);
        int x = (int) floor.centreX();
        int y = (int) floor.centreY();
        assertThat(List.of(
                        at(picture, floor.left() - 1, y), at(picture, floor.right(), y),
                        at(picture, x, floor.top() - 1), at(picture, x, floor.bottom())))
                .containsOnly(COLOURS.wall());
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.25, 1.5, 2})
    void theSnakeHasNoSeams(double scale) {
        Board board = Board.walled(30, 5);
        Picture picture = Scenes.renderer((int) (701 * scale), (int) (300 * scale), scale)
                .render(scene(field(board, snake(board, 0, 2, "R".repeat(28))), 0.37));

        Rect floor = floorOf(picture);
        int cell = floor.width() / 30;
        for (int y : new int[] {(int) floor.centreY(), (int) floor.centreY() - cell / 4}) {
            assertThat(IntStream.range(6 * cell, 23 * cell)
                            .map(x -> at(picture, floor.left() + x, y))
                            .distinct())
                    .hasSize(1)
                    .doesNotContain(COLOURS.floor(), COLOURS.otherFloor());
        }
    }

    @ParameterizedTest
    @CsvSource({"RRRRRRRRRRRD", "RDRDRDRDRDRD", "DRRRRRRRRRRR", "RRRRRRRRRRRRRRRR", "RRD"})
    void aTickEndsWhereTheNextBegins(String moves) {
        Board board = Board.wrapping(14, 9).withPortals(Map.of(new Cell(11, 1), new Cell(4, 4)));
        Cell second = board.next(
                        new Cell(0, 0),
                        snake(board, 0, 0, moves.substring(0, 1)).heading())
                .orElseThrow();
        Field before = field(board, snake(board, 0, 0, moves.substring(0, moves.length() - 1)));
        Field after = field(board, snake(board, second.x(), second.y(), moves.substring(1)));

        int[] end = Scenes.renderer(600, 460, 1).render(scene(before, 1)).pixels();
        int[] start = Scenes.renderer(600, 460, 1).render(scene(after, 0)).pixels();
        int[] halfWay = Scenes.renderer(600, 460, 1).render(scene(after, 0.5)).pixels();

        // Only the tip of the snout may go, where it pokes over the edge that the head is about to cross.
        assertThat(unlike(end, start)).isLessThan(unlike(end, halfWay) / 8);
    }

    @Test
    void aHeadHalfWayThroughAnEdgeShowsOnBothSides() {
        Board board = Board.wrapping(10, 3);
        Picture picture = Scenes.renderer(600, 300, 1).render(scene(field(board, snake(board, 9, 1, "R")), 0.5));

        Rect floor = floorOf(picture);
        int y = (int) floor.centreY();
        assertThat(brightness(at(picture, floor.left() + 2, y))).isGreaterThan(120);
        assertThat(brightness(at(picture, floor.right() - 3, y))).isGreaterThan(120);
        assertThat(at(picture, floor.right(), y)).isEqualTo(COLOURS.window());
        assertThat(at(picture, floor.left() - 1, y)).isEqualTo(COLOURS.window());
    }

    @Test
    void aFrameOfALongSnakePaintsOnlyItsEnds() {
        Board board = Board.walled(100, 60);
        String lap = "R".repeat(98) + "D" + "L".repeat(98) + "D";
        PixelRenderer renderer = Scenes.renderer(1200, 800, 1);
        renderer.render(scene(field(board, snake(board, 0, 0, lap.repeat(25))), 1));
        Field next = field(board, snake(board, 1, 0, lap.repeat(25).substring(1) + "R"));

        List<Box> changes = renderer.render(scene(next, 0.5)).changes();

        assertThat(changes.stream().mapToInt(box -> box.width() * box.height()).sum())
                .isBetween(1, 1200 * 800 / 100);
        assertThat(renderer.render(scene(next, 0.5)).changes()).isEmpty();
    }

    @Test
    void withNoStatusTheBoardTakesItsRoom() {
        Scene usual = scene(field(Board.walled(10, 10)), 1);
        Scene bare = new Scene(usual.theme(), usual.field(), Status.NONE, usual.panel(), "", "", usual.motion());
        PixelRenderer renderer = Scenes.renderer(800, 600, 1);
        int height = floorOf(renderer.render(usual)).height();

        Picture picture = renderer.render(bare);

        assertThat(floorOf(picture).height()).isGreaterThan(height);
        assertThat(picture.labels()).isEmpty();
    }

    @Test
    void theBonusTimerRunsDown() {
        Board board = Board.walled(5, 5);
        long[] lit = IntStream.of(70, 45, 20)
                .mapToObj(left -> Optional.of(new Bonus(new Cell(2, 2), 0, 2, left)))
                .map(bonus -> scene(new Field(board, List.of(), List.of(), bonus, 70, new Cell(0, 0)), 1))
                .map(scene -> Scenes.renderer(300, 300, 1).render(scene).pixels())
                .mapToLong(pixels -> Arrays.stream(pixels)
                        .filter(pixel -> pixel == new PixelPalette(Theme.DARK).panel.text())
                        .count())
                .toArray();

        assertThat((double) lit[1] / lit[0]).isBetween(0.6, 0.7);
        assertThat((double) lit[2] / lit[0]).isBetween(0.25, 0.35);
    }

    private static int at(Picture picture, int x, int y) {
        return picture.pixels()[y * picture.width() + x];
    }

    /** Around all runs of the floor's colours; a lone pixel could be the soft edge of something else. */
    private static Rect floorOf(Picture picture) {
        int[] pixels = picture.pixels();
        return IntStream.range(0, pixels.length - 3)
                .filter(i -> isFloor(pixels[i]) && isFloor(pixels[i + 1]) && isFloor(pixels[i + 2]))
                .mapToObj(i -> new Rect(0, 0, 3, 1).moved(i % picture.width(), i / picture.width()))
                .reduce(Rect::union)
                .orElseThrow();
    }

    private static boolean isFloor(int pixel) {
        return pixel == COLOURS.floor() || pixel == COLOURS.otherFloor();
    }
}
