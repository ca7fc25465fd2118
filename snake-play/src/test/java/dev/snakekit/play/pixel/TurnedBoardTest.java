package dev.snakekit.play.pixel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Phase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnedBoardTest {
    private static Phone upright() {
        Rules rules = Rules.builder()
                .board(Board.walled(40, 20))
                .start(new Cell(10, 10), Direction.RIGHT, 3)
                .build();
        return new Phone(Arcade.builder().rules(rules).seed(1), 390, 844);
    }

    private static Direction heading(Phone phone) {
        return phone.pass(400).arcade.game().snake().heading();
    }

    @Test
    void swipesAndKeysSteerByWhatIsSeen() {
        Phone phone = upright();
        assertThat(heading(phone.swipe(Direction.LEFT))).isEqualTo(Direction.DOWN);
        assertThat(heading(phone.swipe(Direction.DOWN))).isEqualTo(Direction.RIGHT);
        phone.view.input(Input.Key.RIGHT);
        assertThat(heading(phone)).isEqualTo(Direction.UP);
    }

    @Test
    void turningThePhonePausesButResizingDoesNot() {
        Phone phone = upright().swipe(Direction.DOWN).pass(300);
        assertThat(phone.hold(390, 760).arcade.phase()).isEqualTo(Phase.PLAYING);
        assertThat(phone.hold(844, 390).arcade.phase()).isEqualTo(Phase.PAUSED);
        phone.tap("Resume").pass(1200);
        assertThat(heading(phone.swipe(Direction.DOWN))).isEqualTo(Direction.DOWN);
    }

    @ParameterizedTest
    @CsvSource({
        "390, 844, 20, 16, true",
        "390, 844, 16, 20, false",
        "390, 844, 30, 30, false",
        "844, 390, 20, 16, false",
        "844, 390, 12, 30, true",
        "1280, 720, 12, 30, false",
        "960, 1080, 20, 16, false"
    })
    void aBoardTurnsOnlyWhereThatHelps(int width, int height, int columns, int rows, boolean turns) {
        assertThat(new BoardTurning(width, height).test(Board.walled(columns, rows)))
                .isEqualTo(turns);
    }

    /** The larger boards need a camera, whose view, rails and sign to the food must turn too. */
    @ParameterizedTest
    @CsvSource({"24, 13, false", "24, 13, true", "200, 91, false", "200, 91, true"})
    void itLooksLikeTheSameGameWrittenOnItsSide(int columns, int rows, boolean wraps) {
        List<Cell> walls = List.of(new Cell(1, 1), new Cell(2, 1), new Cell(2, 2));
        Cell portal = new Cell(9, 0);
        Cell food = new Cell(columns / 2, rows / 2);
        Board wide = Board.walled(columns, rows)
                .withWrap(wraps)
                .withWalls(walls)
                .withPortals(Map.of(portal, new Cell(9, 8)));
        Board tall = Board.walled(rows, columns)
                .withWrap(wraps)
                .withWalls(walls.stream().map(wall -> turned(wall, rows)).toList())
                .withPortals(Map.of(turned(portal, rows), turned(new Cell(9, 8), rows)));
        Field onItsSide = new Field(
                wide, List.of(Scenes.snake(wide, 0, 4, "RRRDDRRRRUR")), List.of(food), Optional.empty(), 1, food);
        Field asWritten = new Field(
                tall,
                List.of(Scenes.snake(tall, rows - 5, 0, "DDDLLDDDDRD")),
                List.of(turned(food, rows)),
                Optional.empty(),
                1,
                food);
        assertThat(Scenes.unlike(pixels(onItsSide), pixels(asWritten))).isLessThan(40);
    }

    private static Cell turned(Cell cell, int rows) {
        return new Cell(rows - 1 - cell.y(), cell.x());
    }

    private static int[] pixels(Field field) {
        return Scenes.renderer(390, 844, 1).render(Scenes.scene(field, 0.25)).pixels();
    }
}
