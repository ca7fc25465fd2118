package dev.snakekit.play.text;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.scene.Theme;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Scenes made by hand, and drawn. */
final class Scenes {
    private Scenes() {}

    static Figure snake(Direction heading, Cell... body) {
        return new Figure(0, Figure.Kind.SNAKE, List.of(body), heading, List.of(), false, Optional.empty());
    }

    static Figure crashed(Cell head, Direction heading) {
        return new Figure(
                0, Figure.Kind.SNAKE, List.of(head), heading, List.of(), false, Optional.of(head.towards(heading)));
    }

    static Field field(Board board, Figure... snakes) {
        Cell focus = snakes.length == 0
                ? new Cell(0, 0)
                : snakes[0].crash().orElse(snakes[0].body().get(0));
        List<Figure> seated = IntStream.range(0, snakes.length)
                .mapToObj(i -> snakes[i].kind() == Figure.Kind.SNAKE ? snakes[i].as(i, Figure.Kind.SNAKE) : snakes[i])
                .toList();
        return new Field(board, seated, List.of(), Optional.empty(), 70, focus);
    }

    static Scene scene(Field field, Panel panel) {
        Status status = new Status(List.of(new Status.Stat("Score", 7)), "", OptionalDouble.empty());
        return new Scene(Theme.DARK, field, status, Optional.ofNullable(panel), "", "", Motion.STILL);
    }

    static RecordingGrid draw(Scene scene, Display display, int columns, int rows) {
        RecordingGrid grid = new RecordingGrid(columns, rows);
        new TextRenderer(display, columns, rows).draw(scene, grid);
        return grid;
    }
}
