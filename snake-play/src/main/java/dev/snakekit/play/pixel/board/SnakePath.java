package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.scene.Figure;
import java.util.List;

/** The cells that a snake touches during one tick, head first, and the way it went into each. */
final class SnakePath {
    private static final Direction[] DIRECTIONS = Direction.values();

    final Figure figure;
    final SnakeColours colours;
    private final boolean faded;
    private final List<Cell> body;
    private final Direction[] entries;

    SnakePath(Board board, Figure figure, PixelPalette palette, int player, boolean hasRivals) {
        this.figure = figure;
        this.faded = hasRivals && figure.crash().isPresent();
        this.colours = palette.snake(player, faded);
        this.body = figure.body();
        this.entries = new Direction[body.size() + (figure.vacated().isPresent() ? 1 : 0)];
        Direction onward = figure.heading();
        Cell to = cell(0);
        for (int i = 0; i < entries.length - 1; i++) {
            Cell from = cell(i + 1);
            onward = way(board, from, to, onward);
            entries[i] = onward;
            to = from;
        }
        entries[entries.length - 1] = onward;
    }

    /** On a wrapping board two cells wide both ways lead to the same cell, so the way the snake went next decides. */
    private static Direction way(Board board, Cell from, Cell to, Direction onward) {
        boolean ambiguous = board.wraps() && Math.min(board.width(), board.height()) == 2;
        if (ambiguous && leads(board, from, onward, to)) {
            return onward;
        }
        for (Direction direction : DIRECTIONS) {
            if (to.x() - from.x() == direction.dx() && to.y() - from.y() == direction.dy()) {
                return direction == onward.opposite() ? onward : direction;
            }
        }
        for (Direction direction : DIRECTIONS) {
            if (direction != onward.opposite() && leads(board, from, direction, to)) {
                return direction;
            }
        }
        return onward;
    }

    private static boolean leads(Board board, Cell from, Direction direction, Cell to) {
        return to.equals(board.next(from, direction).orElse(null));
    }

    /** Whether it died among several snakes. It then blocks nothing, so it is drawn faded and under the others. */
    boolean isFaded() {
        return faded;
    }

    int size() {
        return entries.length;
    }

    Cell cell(int index) {
        return index < body.size() ? body.get(index) : figure.vacated().orElseThrow();
    }

    Direction in(int index) {
        return entries[index];
    }

    Direction out(int index) {
        return entries[Math.max(index - 1, 0)];
    }

    /** Where the head is, as a position between indices. */
    double head(double glide) {
        return figure.moved() && size() > 1 ? 1 - glide : 0;
    }

    double tail(double glide) {
        return body.size() - 1 + (figure.vacated().isPresent() ? 1 - glide : 0);
    }

    /** The first index that looks the same all through the tick. */
    int firstSettled() {
        return Math.min(BodySegment.SETTLED + 1, size());
    }

    /** One past the last such index. */
    int endOfSettled() {
        return Math.max(firstSettled(), body.size() - BodySegment.SETTLED);
    }
}
