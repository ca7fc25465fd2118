package dev.snakekit.play.text;

import static dev.snakekit.play.text.Scenes.draw;
import static dev.snakekit.play.text.Scenes.field;
import static dev.snakekit.play.text.Scenes.scene;
import static dev.snakekit.play.text.Scenes.snake;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.ItemLayer;
import dev.snakekit.play.scene.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BigBoardTest {
    private static List<String> lines(Field field, int columns, int rows) {
        return draw(scene(field, null), RecordingGrid.PLAIN, columns, rows)
                .toString()
                .lines()
                .map(String::stripTrailing)
                .toList();
    }

    @Test
    void theCameraShowsNearEdgesAndPointsToFood() {
        Figure snake = snake(Direction.RIGHT, new Cell(50, 1), new Cell(49, 1));
        Field field = new Field(
                Board.walled(151, 61), List.of(snake), List.of(new Cell(50, 40)), Optional.empty(), 1, new Cell(50, 1));

        assertThat(lines(field, 32, 14)).containsExactlyElementsOf("""
                Score 7
                ################################
                |   .       .       .       .  |
                |            []:>              |
                :                              :
                :                              :
                :   .       .       .       .  :
                :                              :
                :                              :
                :                              :
                :   .       .       .       .  :
                :                              :
                :                              :
                .........----..v@v..............
                """.lines().toList());
    }

    @Test
    void theViewRunsOnOverAWrappedEdge() {
        Figure snake = snake(Direction.RIGHT, new Cell(0, 30), new Cell(150, 30), new Cell(149, 30));

        assertThat(lines(field(Board.wrapping(151, 61), snake), 80, 24)).anyMatch(line -> line.contains("[][]:>"));
    }

    @Test
    void twoPeopleEachGetAHalf() {
        Field one = field(
                Board.walled(151, 61), snake(Direction.UP, new Cell(140, 50)), snake(Direction.DOWN, new Cell(20, 9)));
        Field two = new Field(
                one.board(),
                one.snakes(),
                List.of(),
                Optional.empty(),
                1,
                one.focus(),
                ItemLayer.NONE,
                List.of(),
                new Viewpoint(List.of(1, 0), 0));
        RecordingGrid grid = draw(scene(two, null), RecordingGrid.PLAIN, 80, 24);

        assertThat(grid.find("ov").left()).isBetween(15, 25);
        assertThat(grid.find("^").left()).isBetween(55, 65);
    }

    @Test
    void inHalfBlocksNeighbouringCoilsDiffer() {
        List<Cell> body = new ArrayList<>();
        IntStream.range(0, 8).forEach(x -> body.add(new Cell(x, 1)));
        IntStream.range(0, 8).forEach(x -> body.add(new Cell(7 - x, 2)));
        Field field = field(Board.walled(30, 30), snake(Direction.LEFT, body.toArray(Cell[]::new)));

        Pen both = draw(scene(field, null), RecordingGrid.FULL, 32, 17).pens[2][5];

        assertThat(both.reverse()).isFalse();
        assertThat(both.foreground()).isNotEqualTo(both.background());
    }

    @Test
    void aCrashLeavesTheWinnerWhole() {
        Figure winner = snake(Direction.RIGHT, new Cell(3, 1), new Cell(2, 1), new Cell(1, 1));
        List<String> lines =
                lines(field(Board.walled(9, 4), winner, Scenes.crashed(new Cell(2, 2), Direction.UP)), 20, 7);

        assertThat(lines.get(3)).contains("[][] >");
        assertThat(lines.get(4)).contains("><");
    }
}
