package dev.snakekit.core.bot.autopilot;

import dev.snakekit.core.Snake;
import dev.snakekit.core.bot.search.BreadthFirstSearch;
import dev.snakekit.core.bot.search.IntList;
import dev.snakekit.core.bot.search.SearchGrid;
import java.util.function.IntPredicate;

/**
 * Looks for a way out: a path from the head into a cell that the body has left by then. From there a snake can follow
 * itself for as long as it does not grow. Where the shortest way arrives too soon, it is stretched with detours.
 *
 * <p>It knows cells and not headings, so at a portal, or for a snake of one or two segments, a way may turn back.
 */
final class EscapeSearch {
    /** Spare steps in a stretched way, since each food that turns up on it holds the tail back by one. */
    private static final int SLACK = 6;

    private final SearchGrid grid;
    private final BreadthFirstSearch search;
    private final boolean[] onWay;

    /** The cells of the way that stretching has yet to pass, the next one last. */
    private final IntList ahead = new IntList();

    private final IntList way = new IntList();
    private boolean stretched;
    private boolean slack;

    EscapeSearch(BreadthFirstSearch search) {
        this.grid = search.grid;
        this.search = search;
        this.onWay = new boolean[grid.size()];
    }

    /** Whether a snake that the grid holds has a way out. */
    boolean exists(Snake snake) {
        int head = grid.head(snake);
        search.reset();
        search.seedAhead(snake, 0);
        int opening = SearchGrid.WALL;
        int beforeOpening = BreadthFirstSearch.DONE;
        for (int cell = search.next(); cell != BreadthFirstSearch.DONE; cell = search.next()) {
            if (grid.opensAt(cell) > 0 || search.tick(cell) > grid.opensAt(head)) {
                return walk(head, search.parent(cell), cell);
            }
            for (int direction = 0; direction < 4; direction++) {
                int next = grid.next(cell, direction);
                if (next != SearchGrid.WALL
                        && grid.opensAt(next) > 0
                        && (opening == SearchGrid.WALL || grid.opensAt(next) <= grid.opensAt(opening))) {
                    opening = next;
                    beforeOpening = cell;
                }
            }
        }
        return opening != SearchGrid.WALL
                && grid.opensAt(opening) <= search.taken() + 1
                && walk(head, beforeOpening, opening);
    }

    /** The ticks that the way last found takes. */
    int ticks() {
        return way.size();
    }

    /** Replaces {@code cells} with that way, the next cell last. */
    void copyWayTo(IntList cells) {
        cells.clear();
        for (int i = way.size() - 1; i >= 0; i--) {
            cells.add(way.get(i));
        }
    }

    /** Whether it needed detours. */
    boolean isStretched() {
        return stretched;
    }

    /** Whether it needed none, or has steps to spare. */
    boolean hasSlack() {
        return slack;
    }

    /** Whether it has such a cell. */
    boolean passes(IntPredicate cell) {
        for (int i = 0; i < way.size(); i++) {
            if (cell.test(way.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** How many cells the last search reached. */
    int room() {
        return search.taken();
    }

    /**
     * Follows the search's path to a cell of the body, with detours until that is free on arrival; false if it is not.
     */
    private boolean walk(int head, int beforeOpening, int opening) {
        way.clear();
        push(opening);
        for (int cell = beforeOpening; cell != BreadthFirstSearch.DONE; cell = search.parent(cell)) {
            push(cell);
        }
        stretched = ahead.size() < grid.opensAt(opening);
        int wanted = grid.opensAt(opening) + (stretched ? SLACK : 0);
        for (int from = head; ahead.size() > 0; ) {
            if (way.size() + ahead.size() >= wanted || !addDetour(from, ahead.last())) {
                from = ahead.removeLast();
                way.add(from);
            }
        }
        for (int i = 0; i < way.size(); i++) {
            onWay[way.get(i)] = false;
        }
        slack = way.size() >= wanted;
        return way.size() >= grid.opensAt(opening);
    }

    /** Replaces a step with three sides of a square. */
    private boolean addDetour(int from, int to) {
        for (int side = 0; side < 4; side++) {
            int first = grid.next(from, side);
            for (int turn = 1; turn <= 3 && isVacant(first); turn += 2) {
                int second = grid.next(first, (side + turn) % 4);
                if (isVacant(second) && second != first && grid.next(second, (side + 2) % 4) == to) {
                    push(second);
                    push(first);
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isVacant(int cell) {
        return grid.isVacant(cell) && !onWay[cell];
    }

    private void push(int cell) {
        ahead.add(cell);
        onWay[cell] = true;
    }
}
