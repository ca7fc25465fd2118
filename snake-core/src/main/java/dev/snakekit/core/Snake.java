package dev.snakekit.core;

import dev.snakekit.core.engine.Body;
import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.engine.Terrain;
import java.util.List;

/**
 * One snake of a game: a live, read-only view that changes as the game is stepped, on the game's thread. A dead snake
 * keeps the body it had before its fatal move, and the heading of that move.
 */
public final class Snake {
    private final Board board;
    private final Terrain terrain;
    private final Grid grid;
    private final byte[] codes;
    private final int[] steps;
    private final byte headCode;
    private final byte bodyCode;

    final int player;
    final Body body;

    private int score;

    // Ordinals, as they index arrays and are stored on every tick.
    private int outcome;
    int heading;

    /** Of several snakes, the dead are taken off the grid. */
    boolean onGrid;

    /** The cell that the head is entering on this tick. */
    int target;

    /** The cell that the tail left on the latest plain move. */
    private int vacated;

    Snake(Rules rules, Grid grid, int player) {
        this.board = rules.board();
        this.terrain = board.terrain;
        this.grid = grid;
        this.codes = grid.codes();
        this.steps = terrain.steps();
        this.player = player;
        this.headCode = (byte) (Grid.HEAD + player);
        this.bodyCode = (byte) (Grid.BODY + player);
        int cells = board.width() * board.height();
        // On a huge board, room for each snake to cover all of it would take tens of megabytes.
        this.body = new Body(Math.min(cells, Math.max(1 << 16, cells / rules.players())));
    }

    /** The cell of the head. */
    public Cell head() {
        return board.cell(body.head());
    }

    /** The cell of the last segment, which is the head at length 1. */
    public Cell tail() {
        return board.cell(body.tail());
    }

    /** An immutable snapshot of every segment, head first. */
    public List<Cell> body() {
        Cell[] cells = new Cell[length()];
        for (int segment = 0; segment < cells.length; segment++) {
            cells[segment] = board.cell(body.get(segment));
        }
        return List.of(cells);
    }

    /** The number of segments, head included. */
    public int length() {
        return body.size();
    }

    /** The way the head faces. */
    public Direction heading() {
        return Direction.of(heading);
    }

    /** Its points so far. */
    public int score() {
        return score;
    }

    /** What its latest tick did; {@link Outcome#MOVED} before the first. */
    public Outcome outcome() {
        return Outcome.of(outcome);
    }

    /** Whether it has not died. */
    public boolean isAlive() {
        return !Outcome.isFatal(outcome);
    }

    void setOutcome(Outcome outcome) {
        this.outcome = outcome.ordinal();
    }

    boolean has(Outcome outcome) {
        return this.outcome == outcome.ordinal();
    }

    void addPoints(int points) {
        score = (int) Math.min((long) score + points, Integer.MAX_VALUE);
    }

    /** The heading after asking for {@code move}: turning back is ignored. */
    int turned(Direction move) {
        int asked = move.ordinal();
        return (asked ^ heading) == 2 ? heading : asked;
    }

    /** The cell that the head would enter that way, through edges and portals. */
    int ahead(int direction) {
        return terrain.next(body.head(), direction);
    }

    /** Makes the move if it leads to an empty cell next to the head, and says whether it did. */
    boolean tryPlainMove(Direction move) {
        int direction = turned(move);
        int head = body.head();
        int ahead = head + steps[direction];
        if (codes[ahead] != Grid.EMPTY) {
            return false;
        }
        heading = direction;
        setOutcome(Outcome.MOVED);
        codes[head] = bodyCode;
        codes[ahead] = headCode;
        vacated = body.slide(ahead);
        codes[vacated] = Grid.EMPTY;
        return true;
    }

    /** The snake keeps its new heading, which asking for the same move again does not change. */
    void takeBackPlainMove() {
        extend(vacated);
        codes[body.removeHead()] = Grid.EMPTY;
        codes[body.head()] = headCode;
    }

    /** The first half of a move: the head's cell becomes body and, unless the snake grows, the tail's is freed. */
    void leave(boolean growing) {
        grid.set(body.head(), bodyCode);
        if (growing) {
            body.makeRoom();
        } else {
            grid.set(body.removeTail(), Grid.EMPTY);
        }
    }

    /** The second half of a move. */
    void enter(int cell) {
        body.addHead(cell);
        grid.set(cell, headCode);
    }

    /** Begins anew as one segment, on a grid that no longer shows its old body. */
    void reset(int cell, int heading) {
        this.heading = heading;
        score = 0;
        onGrid = true;
        setOutcome(Outcome.MOVED);
        body.clear();
        enter(cell);
    }

    /** Begins anew, with the body straight behind the head. */
    void reset(int head, int heading, int length) {
        reset(head, heading);
        for (int segment = 1, cell = head; segment < length; segment++) {
            cell = terrain.adjacent(cell, heading ^ 2);
            extend(cell);
        }
    }

    /** Adds a segment behind the tail. */
    void extend(int cell) {
        body.addTail(cell);
        grid.set(cell, bodyCode);
    }

    /** Takes the snake off the grid; it still knows its body. */
    void erase() {
        paint(Grid.EMPTY, Grid.EMPTY);
        onGrid = false;
    }

    /** Shows the snake on the grid, after {@link #copyFrom}. */
    void draw() {
        paint(bodyCode, headCode);
    }

    private void paint(byte onBody, byte onHead) {
        if (onGrid) {
            for (int segment = body.size() - 1; segment > 0; segment--) {
                grid.set(body.get(segment), onBody);
            }
            grid.set(body.head(), onHead);
        }
    }

    /** Copies all but the grid. */
    void copyFrom(Snake other) {
        body.copyFrom(other.body);
        heading = other.heading;
        score = other.score;
        outcome = other.outcome;
        onGrid = other.onGrid;
    }
}
