package dev.snakekit.core;

import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.engine.PlayableCells;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds starts on a level that has too few: as long as its first, on cells that its snake can reach. */
final class FurtherStarts {
    /** The free cells that a start should have ahead of it. */
    private static final int RUN = 4;

    private final Board board;
    private final List<Start> starts;
    private final PlayableCells playable;
    private Set<Integer> covered;

    private FurtherStarts(Board board, List<Start> given) {
        this.board = board;
        this.starts = new ArrayList<>(given);
        this.covered = Starts.cover(board, given);
        this.playable = new PlayableCells(board.terrain, Starts.heads(board, given));
    }

    /** The given starts, of which there is one at least, and more for that many players. Throws if none fits. */
    static List<Start> addTo(List<Start> given, Board board, int players) {
        FurtherStarts search = new FurtherStarts(board, given);
        while (search.starts.size() < players) {
            search.starts.add(search.opposite()
                    .or(search::best)
                    .orElseThrow(() -> new IllegalArgumentException(
                            "the level has room for " + search.starts.size() + " of " + players + " players")));
            search.covered = Starts.cover(board, search.starts);
        }
        return search.starts;
    }

    /** The latest start seen upside down, which is as good as it on a symmetrical level. */
    private Optional<Start> opposite() {
        Start last = starts.get(starts.size() - 1);
        Cell head = new Cell(
                board.width() - 1 - last.head().x(),
                board.height() - 1 - last.head().y());
        return Optional.of(new Start(head, last.heading().opposite(), last.length()))
                .filter(start -> run(start) == RUN && distance(head) > RUN && !facesAnother(start));
    }

    private boolean facesAnother(Start start) {
        return starts.stream()
                .anyMatch(other -> start.heading().dx() == 0
                        ? other.head().x() == start.head().x()
                        : other.head().y() == start.head().y());
    }

    private Optional<Start> best() {
        Optional<Start> best = Optional.empty();
        long most = Long.MIN_VALUE;
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                for (Direction heading : Direction.values()) {
                    Start start =
                            new Start(new Cell(x, y), heading, starts.get(0).length());
                    if (merit(start, RUN) > most) {
                        int run = run(start);
                        if (run > 0 && merit(start, run) > most) {
                            most = merit(start, run);
                            best = Optional.of(start);
                        }
                    }
                }
            }
        }
        return best;
    }

    /** Room ahead counts first, then being far enough from the others, and then being near the middle. */
    private long merit(Start start, int run) {
        long scale = 4L * Board.MAX_SIDE;
        int apart = Math.min(distance(start.head()), (board.width() + board.height()) / 3);
        int offCentre = Math.abs(2 * start.head().x() + 1 - board.width())
                + Math.abs(2 * start.head().y() + 1 - board.height());
        return (run * scale + apart) * scale - offCentre;
    }

    private int distance(Cell cell) {
        int nearest = Integer.MAX_VALUE;
        for (Start other : starts) {
            nearest = Math.min(
                    nearest,
                    Math.abs(other.head().x() - cell.x())
                            + Math.abs(other.head().y() - cell.y()));
        }
        return nearest;
    }

    /** The free cells ahead, up to {@link #RUN}; 0 if its body does not fit. */
    private int run(Start start) {
        int head = board.index(start.head());
        if (!playable.contains(head) || freeCells(head, start.heading().opposite(), start.length()) < start.length()) {
            return 0;
        }
        return freeCells(head, start.heading(), RUN + 1) - 1;
    }

    /** How many lie in a line from that one on, up to {@code most}. */
    private int freeCells(int from, Direction way, int most) {
        int count = 0;
        int cell = from;
        while (count < most
                && board.terrain.get(cell) == Grid.EMPTY
                && !covered.contains(cell)
                && (count == 0 || cell != from)) {
            count++;
            cell = board.terrain.adjacent(cell, way.ordinal());
        }
        return count;
    }
}
