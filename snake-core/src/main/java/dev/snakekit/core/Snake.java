package dev.snakekit.core;

import dev.snakekit.core.engine.Body;
import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.engine.Terrain;
import dev.snakekit.core.text.PlainText;
import java.util.List;
import java.util.Objects;

/**
 * One snake of a game: a live, read-only view that changes as the game is stepped, on the game's thread. A dead snake
 * keeps the body it had before its fatal move, and the heading of that move.
 */
public final class Snake {
    private static final int MOST_STACKED = 1 << 30;

    private final Board board;
    private final Terrain terrain;
    private final Grid grid;
    private final byte[] codes;
    private final int[] steps;

    /** Two directions differ by this if the turn between them is ignored: that of turning back, or none. */
    private final int ignoredTurn;

    final int number;
    final Body body;

    int player;
    private byte headCode;
    private byte bodyCode;
    private int score;

    // Directions and outcomes are kept as ordinals, as they index arrays and are stored on every tick.
    private int outcome;
    int heading;

    boolean waited;
    String cause = "";

    /** Of several players, the dead are taken off the grid. */
    boolean onGrid;

    /** The direction that its player has asked for on this tick. */
    int asked;

    // The move of this tick: its direction, the cell that it leads to, and the outcome that it would have.
    int way;
    int target;
    int verdict;

    // What a plain move changes, in case it is taken back.
    private int vacated;
    private int headingBefore;
    private int outcomeBefore;

    Snake(Rules rules, Grid grid, int number) {
        this.board = rules.board();
        this.terrain = board.terrain;
        this.grid = grid;
        this.codes = grid.codes();
        this.steps = terrain.steps();
        this.ignoredTurn = rules.variantSet.allowsTurningBack ? -1 : 2;
        this.number = number;
        int cells = board.width() * board.height();
        // On a huge board, room for each snake to cover all of it would take tens of megabytes.
        this.body = new Body(Math.min(cells, Math.max(1 << 16, cells / rules.players())));
        belongTo(number % rules.players());
    }

    /** Whose it is. That is its own number, unless it is a double that a variant has added. */
    public int player() {
        return player;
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

    /** The {@linkplain Board#index(int, int) index} of a segment's cell, from the head's 0. Allocates nothing. */
    public int segment(int segment) {
        return body.get(Objects.checkIndex(segment, length()));
    }

    /** The number of cells that it covers, head included. */
    public int length() {
        return body.size();
    }

    /** The growth still to come: its tail stays for that many moves. It counts as length when heads meet. */
    public int stacked() {
        return body.stacked();
    }

    /** The way the head faces. */
    public Direction heading() {
        return Direction.of(heading);
    }

    /** Its points so far. Those of a double go to its player's snake. */
    public int score() {
        return score;
    }

    /** What its latest tick did; {@link Outcome#MOVED} before the first, and if it {@link #hasWaited() waited}. */
    public Outcome outcome() {
        return Outcome.of(outcome);
    }

    /** Whether a variant kept it where it was on the latest tick. */
    public boolean hasWaited() {
        return waited;
    }

    /** Whether it has not died. */
    public boolean isAlive() {
        return !Outcome.isFatal(outcome);
    }

    /** The item that it died on, or a variant's word for its death; otherwise empty. */
    public String cause() {
        return isAlive() ? "" : lastCause();
    }

    /** It outlasts a variant's bringing the snake back to life. */
    String lastCause() {
        return PlainText.of(cause, 40);
    }

    void belongTo(int player) {
        this.player = player;
        headCode = (byte) (Grid.HEAD + player);
        bodyCode = (byte) (Grid.BODY + player);
    }

    void setOutcome(Outcome outcome) {
        this.outcome = outcome.ordinal();
    }

    boolean has(Outcome outcome) {
        return this.outcome == outcome.ordinal();
    }

    void die(Outcome outcome, String cause) {
        this.cause = Objects.requireNonNull(cause, "cause");
        setOutcome(outcome);
    }

    void addPoints(int points) {
        score = (int) Math.max(0, Math.min((long) score + points, Integer.MAX_VALUE));
    }

    /** The heading after asking for that direction: turning back is ignored, unless a variant allows it. */
    int turned(int asked) {
        return (asked ^ heading) == ignoredTurn ? heading : asked;
    }

    /** The cell that the head would enter that way, through edges and portals. */
    int ahead(int direction) {
        return terrain.next(body.head(), direction);
    }

    /** Makes the move if it leads to an empty cell next to the head, and says whether it did. */
    boolean tryPlainMove(int asked) {
        int direction = turned(asked);
        int head = body.head();
        int ahead = head + steps[direction];
        if (codes[ahead] != Grid.EMPTY) {
            return false;
        }
        heading = direction;
        setOutcome(Outcome.MOVED);
        codes[head] = bodyCode;
        codes[ahead] = headCode;
        codes[body.slide(ahead)] = Grid.EMPTY;
        return true;
    }

    /** Whether the move that was asked for leads onto another player's snake. */
    boolean runsIntoAnother() {
        byte met = codes[ahead(turned(asked))];
        return met >= Grid.BODY && met % Grid.BODY != player;
    }

    void remember() {
        vacated = body.tail();
        headingBefore = heading;
        outcomeBefore = outcome;
    }

    /** Goes back to where {@link #remember} was called. */
    void takeBackPlainMove() {
        heading = headingBefore;
        outcome = outcomeBefore;
        extend(vacated);
        codes[body.removeHead()] = Grid.EMPTY;
        codes[body.head()] = headCode;
    }

    /** Takes the heading and the outcome that the referee has found. */
    void face() {
        heading = way;
        outcome = verdict;
        waited = false;
    }

    void stay() {
        setOutcome(Outcome.MOVED);
        waited = true;
    }

    /** Whether its target is not next to the head, even across a wrapped edge. */
    boolean isJumping() {
        return target != body.head() + steps[way] && target != terrain.adjacent(body.head(), way);
    }

    /** The first half of a move: the head's cell becomes body, and the tail leaves unless the snake is growing. */
    void moveTail() {
        grid.set(body.head(), bodyCode);
        if (body.stacked() > 0) {
            body.stack(-1);
            body.makeRoom();
        } else {
            grid.vacate(body.removeTail());
        }
    }

    /** The second half of a move. */
    void moveHead() {
        body.addHead(target);
        grid.set(target, headCode);
    }

    void stack(int segments) {
        body.stack(Math.min(segments, MOST_STACKED - body.stacked()));
    }

    void shrink(int segments) {
        int unstacked = Math.min(segments, body.stacked());
        body.stack(-unstacked);
        for (int left = segments - unstacked; left > 0 && length() > 1; left--) {
            grid.vacate(body.removeTail());
        }
    }

    void reverse() {
        grid.set(body.head(), bodyCode);
        body.reverse();
        grid.set(body.head(), headCode);
        heading ^= 2;
        for (int direction = 0; direction < 4 && length() > 1; direction++) {
            heading = ahead(direction) == body.get(1) ? direction ^ 2 : heading;
        }
    }

    boolean covers(int cell) {
        for (int segment = 0; onGrid && segment < length(); segment++) {
            if (body.get(segment) == cell) {
                return true;
            }
        }
        return false;
    }

    /** Makes it a living head on that cell, on a grid that no longer shows its old body. */
    void place(int cell, int heading) {
        this.heading = heading;
        onGrid = true;
        waited = false;
        setOutcome(Outcome.MOVED);
        body.clear();
        target = cell;
        moveHead();
    }

    /** Begins a game, with the body straight behind the head. */
    void reset(int head, int heading, int length) {
        score = 0;
        place(head, heading);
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
        for (int segment = onGrid ? length() - 1 : -1; segment >= 0; segment--) {
            grid.vacate(body.get(segment));
        }
        onGrid = false;
    }

    /** Shows the snake on the grid, after {@link #copyFrom}. */
    void draw() {
        for (int segment = onGrid ? length() - 1 : -1; segment >= 0; segment--) {
            grid.set(body.get(segment), segment == 0 ? headCode : bodyCode);
        }
    }

    /** Copies all but the grid. */
    void copyFrom(Snake other) {
        body.copyFrom(other.body);
        if (player != other.player) {
            belongTo(other.player);
        }
        heading = other.heading;
        target = other.target;
        score = other.score;
        outcome = other.outcome;
        waited = other.waited;
        onGrid = other.onGrid;
        if (!isAlive()) {
            cause = other.cause;
        }
    }
}
