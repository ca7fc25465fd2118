package dev.snakekit.core;

import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.engine.PlayableCells;
import dev.snakekit.core.engine.Seats;
import dev.snakekit.core.engine.StartDraw;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lays starts out on a board, and checks that they fit it. */
final class Starts {
    /** A lone start that is relative to the board, so that it survives a change of size. */
    enum Placement {
        LEFT_OF_CENTRE,
        CENTRE,
        CORNER;

        Start on(Board board) {
            int length = usualLength(board);
            return switch (this) {
                case LEFT_OF_CENTRE -> fromTheLeft(board, board.height() / 2, length);
                case CENTRE -> new Start(new Cell(board.width() / 2, board.height() / 2), Direction.RIGHT, 1);
                case CORNER -> new Start(new Cell(length - 1, 0), Direction.RIGHT, length);
            };
        }
    }

    private Starts() {}

    static int usualLength(Board board) {
        return Math.min(3, board.width() - 1);
    }

    private static Start fromTheLeft(Board board, int row, int length) {
        return new Start(new Cell(Math.max(length - 1, board.width() / 4), row), Direction.RIGHT, length);
    }

    /**
     * A row each, from the left and the right in turn, so that a pair is the same seen upside down. Of three or more,
     * all heads are on one colour of the chessboard: two on different colours could never enter the same cell.
     */
    static List<Start> spread(Board board, int players, int length) {
        if (players > board.height()) {
            throw new IllegalArgumentException(players + " players do not fit a board of " + board.height() + " rows");
        }
        List<Start> starts = new ArrayList<>();
        for (int player = 0; player < players; player++) {
            int inset = (2 * Math.min(player, players - 1 - player) + 1) * board.height() / (2 * players);
            int row = 2 * player < players ? inset : board.height() - 1 - inset;
            int fromEdge = fromTheLeft(board, row, length).head().x();
            Direction heading = player % 2 == 0 ? Direction.RIGHT : Direction.LEFT;
            Cell head = new Cell(player % 2 == 0 ? fromEdge : board.width() - 1 - fromEdge, row);
            Cell first = starts.isEmpty() ? head : starts.get(0).head();
            boolean otherColour = (head.x() + head.y() + first.x() + first.y()) % 2 != 0;
            boolean shift = players > 2 && otherColour && fromEdge + 1 < board.width();
            starts.add(new Start(shift ? head.towards(heading) : head, heading, length));
        }
        return starts;
    }

    /** With no starts, {@code random} says how one is drawn. Throws if it fits nowhere. */
    static Seats seats(
            Board board, PlayableCells playable, List<Start> starts, boolean dealt, @Nullable RandomStart random) {
        List<Seats.Seat> fixed = starts.stream()
                .map(start -> new Seats.Seat(
                        board.index(start.head()), start.heading().ordinal(), start.length()))
                .toList();
        return new Seats(fixed, dealt, starts.isEmpty() && random != null ? drawFor(board, playable, random) : null);
    }

    private static StartDraw drawFor(Board board, PlayableCells playable, RandomStart start) {
        int[] headings = start.headings().stream().mapToInt(Direction::ordinal).toArray();
        StartDraw draw = new StartDraw(board.terrain, playable, start.length(), start.margin(), headings);
        if (!draw.fits()) {
            throw new IllegalArgumentException("a random start of length " + start.length() + " with a margin of "
                    + start.margin() + " does not fit the " + board + " board");
        }
        return draw;
    }

    static int[] heads(Board board, List<Start> starts) {
        return starts.stream().mapToInt(start -> board.index(start.head())).toArray();
    }

    /** The cells that the snakes cover. Throws if one does not fit the board, or two overlap. */
    static Set<Integer> cover(Board board, List<Start> starts) {
        Set<Integer> covered = new HashSet<>();
        for (Start start : starts) {
            int head = board.index(start.head(), "start");
            if (board.terrain.get(head) != Grid.EMPTY) {
                throw refusal(start, board.terrain.get(head) == Grid.WALL ? "is on a wall" : "is on a portal");
            }
            for (int segment = 0, cell = head; segment < start.length(); segment++) {
                if (board.terrain.get(cell) != Grid.EMPTY || (segment > 0 && cell == head)) {
                    throw refusal(start, "has no room behind it for a body of length " + start.length());
                }
                if (!covered.add(cell)) {
                    throw refusal(start, "overlaps another snake at " + board.cell(cell));
                }
                cell = board.terrain.adjacent(cell, start.heading().opposite().ordinal());
            }
        }
        return covered;
    }

    private static IllegalArgumentException refusal(Start start, String why) {
        return new IllegalArgumentException("the start at " + start.head() + " " + why);
    }
}
