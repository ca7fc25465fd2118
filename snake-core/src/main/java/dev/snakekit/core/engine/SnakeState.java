package dev.snakekit.core.engine;

/** One snake: a {@link Body} that marks its cells in the {@link Grid}, with a heading, a score and an outcome. */
public final class SnakeState extends Body {
    private static final int MOST_STACKED = 1 << 30;

    private final Terrain terrain;
    private final Grid grid;
    private final byte[] codes;
    private final long steps;

    /** Two directions differ by this if the turn between them is ignored: that of turning back, or none. */
    private final int ignoredTurn;

    public final int number;

    private int player;
    private int score;
    int heading;
    int outcome;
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

    /** The heading before a plain move, in case that is taken back. */
    int headingBefore;

    SnakeState(EngineRules rules, Grid grid, int number) {
        this.terrain = rules.terrain();
        this.grid = grid;
        this.codes = grid.codes;
        this.steps = terrain.steps;
        this.ignoredTurn = rules.allowsTurningBack() ? -1 : 2;
        this.number = number;
        this.player = number % rules.players();
    }

    /** Whose it is: its own number, unless it is a double. */
    public int player() {
        return player;
    }

    void belongTo(int player) {
        this.player = player;
    }

    public int heading() {
        return heading;
    }

    public int score() {
        return score;
    }

    public void addPoints(int points) {
        score = (int) Math.max(0, Math.min((long) score + points, Integer.MAX_VALUE));
    }

    /** One of the {@link Outcomes}. */
    public int outcome() {
        return outcome;
    }

    public boolean isAlive() {
        return !Outcomes.isFatal(outcome);
    }

    public boolean hasWaited() {
        return waited;
    }

    /** What it last died of, even if a variant has brought it back to life. */
    public String cause() {
        return cause;
    }

    public boolean isOnGrid() {
        return onGrid;
    }

    /** The cell that it aimed at on the latest full tick, or was placed on since. */
    public int target() {
        return target;
    }

    void die(int outcome, String cause) {
        this.outcome = outcome;
        this.cause = cause;
    }

    private byte bodyCode() {
        return (byte) (Grid.BODY + player);
    }

    private byte headCode() {
        return (byte) (Grid.HEAD + player);
    }

    /** The heading after asking for that direction: turning back is ignored, unless a variant allows it. */
    int turned(int asked) {
        return (asked ^ heading) == ignoredTurn ? heading : asked;
    }

    /** The cell that the head would enter that way, through edges and portals. */
    int ahead(int direction) {
        return terrain.next(head(), direction);
    }

    boolean isEmpty(int cell) {
        return codes[cell] == Grid.EMPTY;
    }

    /** The plain move, to the empty cell {@linkplain #beside beside} the head. It leaves the outcome as it is. */
    void slideTo(int direction, int cell) {
        heading = direction;
        codes[head()] = bodyCode();
        codes[cell] = headCode();
        codes[slide(cell)] = Grid.EMPTY;
    }

    /** The next cell that way, which may be an edge or a portal. */
    int beside(int direction) {
        return head() + Terrain.step(steps, direction);
    }

    /** Whether that move leads onto a head. */
    boolean runsIntoHead(int asked) {
        return codes[ahead(turned(asked))] >= Grid.HEAD;
    }

    void takeBackPlainMove() {
        codes[head()] = Grid.EMPTY;
        slideBack(beside(heading ^ 2));
        codes[tail()] = bodyCode();
        codes[head()] = headCode();
        heading = headingBefore;
    }

    /** Takes the heading and the outcome that the referee has found. */
    void face() {
        heading = way;
        outcome = verdict;
        waited = false;
    }

    void stay() {
        outcome = Outcomes.MOVED;
        waited = true;
    }

    /** Whether its target is not next to the head, even across a wrapped edge. */
    boolean isJumping() {
        return target != beside(way) && target != terrain.adjacent(head(), way);
    }

    /** The first half of a move: the head's cell becomes body, and the tail leaves unless the snake is growing. */
    void moveTail() {
        grid.set(head(), bodyCode());
        if (stacked() > 0) {
            stack(-1);
            makeRoom(size() + 1);
            grid.segments++;
        } else {
            grid.vacate(removeTail());
        }
    }

    /** The second half of a move. */
    void moveHead() {
        addHead(target);
        grid.set(target, headCode());
    }

    public void grow(int segments) {
        stack(Math.min(segments, MOST_STACKED - stacked()));
    }

    public void shrink(int segments) {
        int unstacked = Math.min(segments, stacked());
        stack(-unstacked);
        for (int left = segments - unstacked; left > 0 && size() > 1; left--) {
            grid.vacate(removeTail());
            grid.segments--;
        }
    }

    /** Makes the tail the head, facing away from the body. */
    public void turnRound() {
        grid.set(head(), bodyCode());
        reverse();
        grid.set(head(), headCode());
        heading ^= 2;
        for (int direction = 0; direction < 4 && size() > 1; direction++) {
            heading = ahead(direction) == get(1) ? direction ^ 2 : heading;
        }
    }

    public boolean covers(int cell) {
        for (int segment = 0; onGrid && segment < size(); segment++) {
            if (get(segment) == cell) {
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
        outcome = Outcomes.MOVED;
        target = cell;
        clear(cell);
        grid.segments++;
        grid.set(cell, headCode());
    }

    /** Begins a game, with the body straight behind the head. */
    void reset(int head, int heading, int length) {
        score = 0;
        place(head, heading);
        makeRoom(length);
        grid.segments += length - 1;
        for (int left = length - 1, cell = head; left > 0; left--) {
            cell = terrain.adjacent(cell, heading ^ 2);
            addTail(cell);
            codes[cell] = bodyCode();
        }
    }

    /** Adds a segment behind the tail. */
    public void extend(int cell) {
        makeRoom(size() + 1);
        addTail(cell);
        grid.set(cell, bodyCode());
        grid.segments++;
    }

    /** Takes the snake off the grid; it still knows its body. */
    public void erase() {
        if (onGrid) {
            onGrid = false;
            grid.segments -= size();
            grid.vacate(head());
            for (int segment = 1; segment < size(); segment++) {
                grid.vacate(get(segment));
            }
        }
    }

    /** Shows the snake on the grid, after {@link #copyFrom}. */
    void draw() {
        for (int segment = onGrid ? size() - 1 : -1; segment >= 0; segment--) {
            grid.set(get(segment), segment == 0 ? headCode() : bodyCode());
        }
    }

    /** Copies all but the grid. */
    void copyFrom(SnakeState other) {
        super.copyFrom(other);
        player = other.player;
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
