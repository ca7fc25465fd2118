package dev.snakekit.play.pixel;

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
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Scenes made by hand. */
public final class Scenes {
    private Scenes() {}

    /** A snake that has just left this cell, and made these moves: U, R, D or L. */
    static Figure snake(Board board, int x, int y, String moves) {
        LinkedList<Cell> body = new LinkedList<>(List.of(new Cell(x, y)));
        Direction heading = Direction.RIGHT;
        for (char move : moves.toCharArray()) {
            heading = Direction.values()["URDL".indexOf(move)];
            body.addFirst(board.next(body.getFirst(), heading).orElseThrow());
        }
        Cell vacated = body.removeLast();
        return new Figure(0, Figure.Kind.SNAKE, List.copyOf(body), heading, List.of(vacated), true, Optional.empty());
    }

    static Field field(Board board, Figure... snakes) {
        Cell focus = snakes.length == 0 ? new Cell(0, 0) : snakes[0].body().get(0);
        return new Field(board, List.of(snakes), List.of(), Optional.empty(), 1, focus);
    }

    static Scene scene(Field field, double glide) {
        return scene(field, Optional.empty(), new Motion(glide, List.of(), 1, true));
    }

    static Scene scene(Field field, Panel panel) {
        return scene(field, Optional.of(panel), Motion.STILL);
    }

    private static Scene scene(Field field, Optional<Panel> panel, Motion motion) {
        Status status = new Status(List.of(new Status.Stat("Score", 0)), "", OptionalDouble.empty());
        return new Scene(Theme.DARK, field, status, panel, "", "", motion);
    }

    static PixelRenderer renderer(int width, int height, double scale) {
        return new PixelRenderer(new FakePainter()::textWidth, width, height, scale, false);
    }

    public static long unlike(int[] one, int[] other) {
        return IntStream.range(0, one.length)
                .filter(i -> Math.abs(brightness(one[i]) - brightness(other[i])) > 32)
                .count();
    }

    /** As in a greyscale picture, from 0 to 255. */
    public static double brightness(int colour) {
        return 0.3 * (colour >> 16 & 0xff) + 0.59 * (colour >> 8 & 0xff) + 0.11 * (colour & 0xff);
    }
}
