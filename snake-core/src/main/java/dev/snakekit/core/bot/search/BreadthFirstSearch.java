package dev.snakekit.core.bot.search;

import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import java.util.Arrays;

/**
 * A breadth-first search of a {@link SearchGrid} that enters a cell only once its snake has left it. Several seeds race
 * each other: a cell belongs to the first to reach it, and to the one seeded first in a tie.
 */
public final class BreadthFirstSearch {
    public static final int DONE = -1;

    /** The side of a passage that a path keeps to. That leaves the other side free for the way back. */
    public enum Lane {
        ANY,
        RIGHT,
        LEFT
    }

    private static final int UNSEEN = -1;

    public final SearchGrid grid;
    private final int[] queue;
    private final int[] ticks;
    private final int[] parents;
    private final byte[] owners;
    private int taken;
    private int found;
    private Lane lane = Lane.ANY;

    public BreadthFirstSearch(SearchGrid grid) {
        this.grid = grid;
        this.queue = new int[grid.size()];
        this.ticks = new int[grid.size()];
        this.parents = new int[grid.size()];
        this.owners = new byte[grid.size()];
        Arrays.fill(ticks, UNSEEN);
    }

    /** Forgets the last search, in time proportional to its size and not the board's. */
    public void reset() {
        for (int i = 0; i < found; i++) {
            ticks[queue[i]] = UNSEEN;
        }
        taken = 0;
        found = 0;
        lane = Lane.ANY;
    }

    /** Starts from {@code cell}, entered on the next tick, if that is possible. */
    public void seed(int cell, int owner) {
        visit(cell, DONE, 1, owner);
    }

    /** Starts from each cell that a head can enter on the next tick. */
    public void seedAhead(Snake snake, int owner) {
        for (int turn = 3; turn <= 5; turn++) {
            seed(grid.next(grid.head(snake), (snake.heading().ordinal() + turn) % 4), owner);
        }
    }

    /** The next cell, nearest first, or {@link #DONE}. */
    public int next() {
        if (taken == found) {
            return DONE;
        }
        int cell = queue[taken++];
        for (int direction = 0; direction < 4; direction++) {
            int next = grid.next(cell, direction);
            if (lane == Lane.ANY || !isWrongLane(next, direction)) {
                visit(next, cell, ticks[cell] + 1, owners[cell]);
            }
        }
        return cell;
    }

    private boolean isWrongLane(int cell, int direction) {
        int side = (direction + (lane == Lane.RIGHT ? 1 : 3)) % 4;
        return cell != SearchGrid.WALL
                && grid.isSolid(grid.next(cell, side ^ 2))
                && !grid.isSolid(grid.next(cell, side));
    }

    private void visit(int cell, int parent, int tick, int owner) {
        if (cell != SearchGrid.WALL && ticks[cell] == UNSEEN && grid.opensAt(cell) <= tick) {
            ticks[cell] = tick;
            parents[cell] = parent;
            owners[cell] = (byte) owner;
            queue[found++] = cell;
        }
    }

    /** How many cells, up to {@code enough}, a head can reach after entering {@code cell} on the next tick. */
    public int room(int cell, int enough) {
        reset();
        seed(cell, 0);
        return room(enough);
    }

    /** How many cells, up to {@code enough}, the seeds can reach. */
    public int room(int enough) {
        while (taken < Math.min(enough, found)) {
            next();
        }
        return taken;
    }

    /** Fills {@code moves} with the shortest way to something that reads as food, if the nearest cells have any. */
    public boolean findFood(GameView game, int player, int mostCells, Lane lane, IntList moves) {
        Snake snake = game.snake(player);
        moves.clear();
        reset();
        this.lane = lane;
        for (Direction move : Moves.safe(game, player)) {
            seed(grid.next(snake, move), move.ordinal());
        }
        for (int cell = next(); cell != DONE && taken <= mostCells; cell = next()) {
            if (grid.holds(game, cell, Content.FOOD)) {
                for (; parents[cell] != DONE; cell = parents[cell]) {
                    int move = 0;
                    while (grid.next(parents[cell], move) != cell) {
                        move++;
                    }
                    moves.add(move);
                }
                moves.add(owners[cell]);
                moves.reverse();
                return true;
            }
        }
        return false;
    }

    /** How many cells {@link #next()} has given. */
    public int taken() {
        return taken;
    }

    /** When a cell that was found is entered. */
    public int tick(int cell) {
        return ticks[cell];
    }

    /** The cell before it on its path, or {@link #DONE} for a seed. */
    public int parent(int cell) {
        return parents[cell];
    }

    public int owner(int cell) {
        return owners[cell];
    }
}
