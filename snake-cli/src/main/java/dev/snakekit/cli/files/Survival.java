package dev.snakekit.cli.files;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Start;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;

/** Whether a snake that is alone and does not grow can reach a loop that is long enough to circle for ever. */
final class Survival {
    /** A start passes if the search is still undecided after this many moves. */
    private static final int MOST_MOVES = 100_000;

    private record Step(Cell cell, Iterator<Direction> untried) {
        Step(Cell cell, Direction heading) {
            this(cell, EnumSet.complementOf(EnumSet.of(heading.opposite())).iterator());
        }
    }

    private Survival() {}

    /** Tries every path, depth first, until one comes back to a cell that the tail has left. */
    static boolean isPossible(Board board, Start start) {
        Map<Cell, Integer> enteredAt = new HashMap<>();
        Cell segment = start.head();
        for (int tick = 0; tick > -start.length(); tick--) {
            enteredAt.put(segment, tick);
            segment = board.next(segment, start.heading().opposite()).orElse(segment);
        }
        Deque<Step> path = new ArrayDeque<>();
        path.push(new Step(start.head(), start.heading()));
        for (int moves = 0; moves < MOST_MOVES && !path.isEmpty(); moves++) {
            Step step = path.element();
            if (!step.untried().hasNext()) {
                enteredAt.remove(path.pop().cell());
                continue;
            }
            Direction move = step.untried().next();
            Cell next = board.next(step.cell(), move).orElse(null);
            if (next != null) {
                Integer earlier = enteredAt.putIfAbsent(next, path.size());
                if (earlier == null) {
                    path.push(new Step(next, move));
                } else if (path.size() - earlier >= start.length()) {
                    return true;
                }
            }
        }
        return !path.isEmpty();
    }
}
