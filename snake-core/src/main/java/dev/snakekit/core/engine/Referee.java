package dev.snakekit.core.engine;

import static dev.snakekit.core.engine.GameState.withoutFirst;

/**
 * Says where each head goes, who waits and who dies. Nothing that a variant can read changes until all snakes are
 * judged, so their order cannot matter and {@link #isSafe} gets the same answers.
 */
public final class Referee {
    private final GameState state;
    private final Grid grid;
    private final boolean solidTail;

    /** The set of snakes that have something on their target. */
    private int obstructed;

    /** Those that a variant makes wait. */
    private int waiting;

    /** Those that a variant refuses entry, which kills them. */
    private int refused;

    /** Of the refused, those that die before they can be in anybody's way. */
    private int vanishing;

    /** A bit for each target, by the low bits of its index: if no two share a bit, no two share a cell. */
    private long targets;

    Referee(GameState state) {
        this.state = state;
        this.grid = state.grid;
        this.solidTail = state.rules.solidTail();
    }

    void turnAndAim(int snakes) {
        obstructed = 0;
        waiting = 0;
        refused = 0;
        vanishing = 0;
        targets = 0;
        for (int rest = snakes; rest != 0; rest = withoutFirst(rest)) {
            turnAndAim(state.first(rest));
        }
    }

    private void turnAndAim(SnakeState snake) {
        int way = way(snake, state.snakes[snake.player()].asked);
        int target = target(snake, way);
        snake.way = way;
        snake.target = target;
        snake.verdict = Outcomes.MOVED;
        obstructed |= Integer.signum(grid.get(target)) << snake.number;
        targets |= 1L << target;
        if (state.variants != null) {
            heed(state.variants, snake, state.variants.entry(snake.number, target, way));
        }
    }

    private int way(SnakeState snake, int asked) {
        return snake.turned(state.variants == null ? asked : state.variants.steer(snake.number, asked));
    }

    private int target(SnakeState snake, int way) {
        int cell = snake.ahead(way);
        return state.variants == null || state.terrain.get(cell) == Grid.WALL
                ? cell
                : state.variants.aim(snake.number, cell);
    }

    private void heed(Hooks variants, SnakeState snake, int entry) {
        if (entry == Hooks.WAIT) {
            waiting |= state.withPartners(1 << snake.number);
        } else if (entry != Hooks.ENTER) {
            snake.cause = variants.refusal();
            refused |= 1 << snake.number;
            vanishing |= entry == Hooks.VANISH ? 1 << snake.number : 0;
        }
    }

    /** Judges a set of snakes that have aimed, and takes the dead out of play. Returns the set that moves. */
    int judge(int snakes) {
        // Only these can die. If two targets may be the same cell, that is all of them.
        int doubtful = Long.bitCount(targets) == Integer.bitCount(snakes) ? obstructed | refused : snakes;
        if ((doubtful | waiting) == 0) {
            return snakes;
        }
        int dead = dying(doubtful, snakes);
        for (int spared = spared(dead); spared != 0; spared = spared(dead)) {
            // A snake that waits keeps its tail, so those behind it are judged again.
            waiting |= spared;
            dead = dying(doubtful, snakes);
        }
        for (int rest = waiting; rest != 0; rest = withoutFirst(rest)) {
            state.first(rest).stay();
        }
        for (int rest = dead; rest != 0; rest = withoutFirst(rest)) {
            crash(state.first(rest));
        }
        state.removeDead(dead);
        return snakes & state.alive & ~waiting;
    }

    private int dying(int doubtful, int snakes) {
        int dead = 0;
        for (int rest = doubtful & ~waiting; rest != 0; rest = withoutFirst(rest)) {
            SnakeState snake = state.first(rest);
            snake.verdict = outcome(snake, snakes);
            dead |= Outcomes.isFatal(snake.verdict) ? 1 << snake.number : 0;
        }
        return dead;
    }

    private int spared(int dead) {
        int spared = 0;
        for (int rest = dead; state.variants != null && rest != 0; rest = withoutFirst(rest)) {
            spared |= state.variants.spares(state.first(rest).number)
                    ? state.withPartners(Integer.lowestOneBit(rest))
                    : 0;
        }
        return spared;
    }

    private void crash(SnakeState snake) {
        snake.face();
        if (state.variants != null && !isIn(refused, snake)) {
            snake.cause = snake.outcome == Outcomes.HIT_WALL ? state.variants.solidItemAt(snake.target) : "";
        }
        state.events.add(EventLog.Type.DIED, snake.number, snake.target, snake.verdict);
    }

    private int outcome(SnakeState snake, int snakes) {
        int cell = snake.target;
        if (grid.isWall(cell) || isIn(refused, snake)) {
            return Outcomes.HIT_WALL;
        }
        int gone = vanishing & ~waiting;
        if (grid.get(cell) >= Grid.BODY) {
            SnakeState owner = state.snakeAt(cell);
            // One that is not among these snakes has made its move already, in the shortcut.
            boolean leaves = isLeaving(owner, cell) && isIn(snakes, owner) && !keepsTail(owner);
            if (!isIn(gone, owner) && (!leaves || areSwapping(snake, owner))) {
                return owner.player() == snake.player() ? Outcomes.HIT_SELF : Outcomes.HIT_SNAKE;
            }
        }
        for (int rest = snakes & ~(1 << snake.number | waiting | gone); rest != 0; rest = withoutFirst(rest)) {
            SnakeState rival = state.first(rest);
            if (rival.target == cell && rival.size() + rival.stacked() >= snake.size() + snake.stacked()) {
                return Outcomes.HIT_SNAKE;
            }
        }
        return grid.isFood(cell) ? Outcomes.ATE : grid.get(cell) == Grid.BONUS ? Outcomes.ATE_BONUS : Outcomes.MOVED;
    }

    private static boolean isIn(int set, SnakeState snake) {
        return (set >> snake.number & 1) != 0;
    }

    /** Whether {@code cell} is that snake's tail, and may be followed unless this tick keeps it. */
    private boolean isLeaving(SnakeState snake, int cell) {
        return cell == snake.tail() && !solidTail && snake.stacked() == 0;
    }

    private boolean keepsTail(SnakeState snake) {
        return isIn(waiting, snake) || (grid.isFood(snake.target) && state.rules.growth() > 0);
    }

    private static boolean areSwapping(SnakeState one, SnakeState other) {
        return one != other && one.target == other.head() && other.target == one.head();
    }

    /** Whether that player lives and would make the move and survive it, unless another head enters the same cell. */
    public boolean isSafe(int player, int asked) {
        int partnersTarget = Grid.NONE;
        try {
            for (int rest = state.withPartners(1 << player); rest != 0; rest = withoutFirst(rest)) {
                SnakeState snake = state.first(rest);
                if (!snake.isAlive()) {
                    return false;
                }
                int way = way(snake, asked);
                int cell = target(snake, way);
                if (cell == partnersTarget || !mayEnter(snake, cell, way)) {
                    return false;
                }
                partnersTarget = cell;
            }
            return true;
        } catch (Exception | LinkageError | AssertionError | StackOverflowError thrown) {
            // The same fault of a variant would end the game.
            return false;
        }
    }

    /** A bit for each direction that {@link #isSafe}. */
    public int safeMoves(int player) {
        SnakeState snake = state.snakes[player];
        int leaving = isLeaving(snake, snake.tail()) ? snake.tail() : Grid.NONE;
        int around = state.variants == null && snake.isAlive() ? grid.openAround(snake.head(), leaving) : Grid.NONE;
        if (around != Grid.NONE) {
            // Turning back is going straight on.
            int back = snake.heading ^ 2;
            return (around & ~(1 << back)) | ((around >> snake.heading & 1) << back);
        }
        int safe = 0;
        for (int asked = 0; asked < 4; asked++) {
            safe |= isSafe(player, asked) ? 1 << asked : 0;
        }
        return safe;
    }

    private boolean mayEnter(SnakeState snake, int cell, int way) {
        return !grid.isWall(cell)
                && (grid.get(cell) < Grid.BODY || isLeaving(snake, cell))
                && (state.variants == null || state.variants.entry(snake.number, cell, way) == Hooks.ENTER);
    }
}
