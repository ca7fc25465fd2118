package dev.snakekit.bench.frame;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.scene.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** The frames of a snake of fixed length that winds round a board for ever, eating as it goes. */
final class Lap {
    /** A tick of 100 ms on a 60 Hz screen. */
    private static final int FRAMES_PER_TICK = 6;

    private static final int TICKS_PER_FOOD = 20;
    private static final int FRAMES_PER_EFFECT = 33;

    private final Board board;
    private final int length;
    private final List<Cell> route = new ArrayList<>();
    private Field field;
    private int frame;

    Lap(int width, int height, int length) {
        this.board = Board.walled(width, height);
        this.length = length;
        int columns = width / 2 * 2;
        for (int x = 0; x < columns; x++) {
            for (int y = 1; y < height; y++) {
                route.add(new Cell(x, x % 2 == 0 ? y : height - y));
            }
        }
        for (int x = columns - 1; x >= 0; x--) {
            route.add(new Cell(x, 0));
        }
        this.field = fieldAt(0);
    }

    Scene next() {
        int tick = frame / FRAMES_PER_TICK;
        if (frame % FRAMES_PER_TICK == 0) {
            field = fieldAt(tick);
        }
        int eaten = tick / TICKS_PER_FOOD;
        double sinceBite = (double) (frame % (TICKS_PER_FOOD * FRAMES_PER_TICK)) / FRAMES_PER_EFFECT;
        List<Motion.Effect> effects = sinceBite < 1
                ? List.of(new Motion.Effect(Icon.FOOD, at(eaten * TICKS_PER_FOOD), 1, sinceBite))
                : List.of();
        Motion motion = new Motion((double) (frame++ % FRAMES_PER_TICK) / FRAMES_PER_TICK, effects, 1, true);
        List<Status.Stat> stats = List.of(new Status.Stat("Score", eaten), new Status.Stat("Length", length));
        Status status = new Status(stats, "P pauses", OptionalDouble.empty());
        return new Scene(Theme.DARK, field, status, Optional.empty(), "", "", motion);
    }

    private Field fieldAt(int tick) {
        List<Cell> body = new ArrayList<>(length);
        for (int i = 0; i < length; i++) {
            body.add(at(tick - i));
        }
        Direction heading = Direction.UP;
        for (Direction way : Direction.values()) {
            heading = at(tick - 1).towards(way).equals(at(tick)) ? way : heading;
        }
        Figure snake = new Figure(body, heading, Optional.of(at(tick - length)), true, Optional.empty());
        Cell food = at((tick / TICKS_PER_FOOD + 1) * TICKS_PER_FOOD);
        return new Field(board, List.of(snake), List.of(food), Optional.empty(), 1, at(tick));
    }

    private Cell at(int step) {
        return route.get(Math.floorMod(step, route.size()));
    }

    @Override
    public String toString() {
        return board.width() + "x" + board.height() + ", " + length + " segments";
    }
}
