package dev.snakekit.core;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lays starts out on a board, and checks that they fit it. */
final class Starts {
    static final int NO_ROOM = -1;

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

    /** A row each, from the left and the right in turn, so that a pair is the same seen upside down. */
    static List<Start> spread(Board board, int players, int length) {
        if (players > board.height()) {
            throw new IllegalArgumentException(players + " players do not fit a board of " + board.height() + " rows");
        }
        List<Start> starts = new ArrayList<>();
        for (int player = 0; player < players; player++) {
            int inset = (2 * Math.min(player, players - 1 - player) + 1) * board.height() / (2 * players);
            int row = 2 * player < players ? inset : board.height() - 1 - inset;
            Start left = fromTheLeft(board, row, length);
            Cell mirrored = new Cell(board.width() - 1 - left.head().x(), row);
            starts.add(player % 2 == 0 ? left : new Start(mirrored, Direction.LEFT, length));
        }
        return starts;
    }

    /** The last cell of a straight body behind {@code head}, or {@link #NO_ROOM} if that is not all floor. */
    static int tail(Board board, int head, int heading, int length) {
        int cell = head;
        for (int segment = 1; segment < length; segment++) {
            cell = board.adjacent(cell, -heading);
            if (board.terrain[cell] != Grid.EMPTY || cell == head) {
                return NO_ROOM;
            }
        }
        return cell;
    }

    /** The cells that the snakes cover. Throws if one does not fit the board, or two overlap. */
    static Set<Integer> cover(Board board, List<Start> starts) {
        Set<Integer> covered = new HashSet<>();
        for (Start start : starts) {
            board.requireOnBoard(start.head(), "start");
            int cell = board.index(start.head());
            int heading = board.step(start.heading());
            if (board.terrain[cell] != Grid.EMPTY) {
                throw refusal(start, board.terrain[cell] == Grid.WALL ? "is on a wall" : "is on a portal");
            }
            if (tail(board, cell, heading, start.length()) == NO_ROOM) {
                throw refusal(start, "has no room behind it for a body of length " + start.length());
            }
            for (int segment = 0; segment < start.length(); segment++, cell = board.adjacent(cell, -heading)) {
                if (!covered.add(cell)) {
                    throw refusal(start, "overlaps another snake at " + board.cell(cell));
                }
            }
        }
        return covered;
    }

    private static IllegalArgumentException refusal(Start start, String why) {
        return new IllegalArgumentException("the start at " + start.head() + " " + why);
    }
}
