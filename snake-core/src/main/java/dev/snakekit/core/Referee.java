package dev.snakekit.core;

import static dev.snakekit.core.GameState.withoutFirst;

import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.variant.Entry;
import dev.snakekit.core.variant.Entry.Verdict;
import dev.snakekit.core.variant.ItemKind;
import org.jspecify.annotations.Nullable;

/**
 * Says where each head goes, who waits and who dies. Nothing that a variant can read changes until all snakes are
 * judged, so their order cannot matter and {@link #isSafe} gets the same answers.
 */
final class Referee {
    private final GameState state;
    private final Grid grid;
    private final @Nullable VariantCalls variants;
    private final boolean solidTail;

    // Sets of snakes on this tick. The first have something on their target. Variants make the others wait, refuse
    // them entry, which kills, or have them vanish: die before they can be in anybody's way.
    private int meeting;
    private int waiting;
    private int refused;
    private int vanishing;

    /** A bit for each target, by the low bits of its index: if no two share a bit, no two share a cell. */
    private long targets;

    Referee(GameState state) {
        this.state = state;
        this.grid = state.grid;
        this.variants = state.variants;
        this.solidTail = state.rules.solidTail();
    }

    void begin() {
        meeting = 0;
        waiting = 0;
        refused = 0;
        vanishing = 0;
        targets = 0;
    }

    void turnAndAim(Snake snake) {
        int way = way(snake, state.snakes[snake.player].asked);
        int target = target(snake, way);
        snake.way = way;
        snake.target = target;
        snake.verdict = Outcome.MOVED.ordinal();
        meeting |= Integer.signum(grid.get(target)) << snake.number;
        targets |= 1L << target;
        if (variants != null) {
            Entry entry = variants.entry(snake.number, target, Direction.of(way));
            if (entry.verdict() != Verdict.ENTER) {
                pickOut(snake, entry);
            }
        }
    }

    private int way(Snake snake, int asked) {
        int way = variants == null
                ? asked
                : variants.steer(snake.number, Direction.of(asked)).ordinal();
        return snake.turned(way);
    }

    private int target(Snake snake, int way) {
        int cell = snake.ahead(way);
        return variants == null || state.terrain.get(cell) == Grid.WALL ? cell : variants.aim(snake.number, cell);
    }

    private void pickOut(Snake snake, Entry entry) {
        if (entry.verdict() == Verdict.WAIT) {
            waiting |= state.withPartners(1 << snake.number);
        } else {
            snake.cause = entry.cause();
            refused |= 1 << snake.number;
            vanishing |= entry.verdict() == Verdict.VANISH ? 1 << snake.number : 0;
        }
    }

    /** Judges a set of snakes that have aimed, and takes the dead out of play. Returns the set that moves. */
    int judge(int snakes) {
        // Only these can die. If two targets may be the same cell, that is all of them.
        int doubtful = Long.bitCount(targets) == Integer.bitCount(snakes) ? meeting | refused : snakes;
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
            Snake snake = state.first(rest);
            snake.verdict = outcome(snake, snakes).ordinal();
            dead |= Outcome.isFatal(snake.verdict) ? 1 << snake.number : 0;
        }
        return dead;
    }

    private int spared(int dead) {
        int spared = 0;
        for (int rest = dead; variants != null && rest != 0; rest = withoutFirst(rest)) {
            spared |= variants.spares(state.first(rest).number) ? state.withPartners(Integer.lowestOneBit(rest)) : 0;
        }
        return spared;
    }

    private void crash(Snake snake) {
        snake.face();
        if (variants != null && !isIn(refused, snake)) {
            snake.cause = snake.has(Outcome.HIT_WALL) ? solidItemAt(snake.target) : "";
        }
        state.events.add(EventLog.EventType.DIED, snake.number, snake.target, snake.verdict);
    }

    private String solidItemAt(int cell) {
        for (int kind = 0; kind < state.rules.itemKinds().size(); kind++) {
            ItemKind item = state.rules.itemKinds().get(kind);
            if (item.role() == ItemKind.Role.SOLID && grid.items.find(kind, cell) != Grid.NONE) {
                return item.name();
            }
        }
        return "";
    }

    private Outcome outcome(Snake snake, int snakes) {
        int cell = snake.target;
        if (grid.isWall(cell) || isIn(refused, snake)) {
            return Outcome.HIT_WALL;
        }
        int gone = vanishing & ~waiting;
        if (grid.get(cell) >= Grid.BODY) {
            Snake owner = state.ownerOfEnd(cell);
            if (!isIn(gone, owner) && (!isLeaving(owner, cell) || keepsTail(owner) || areSwapping(snake, owner))) {
                return owner.player == snake.player ? Outcome.HIT_SELF : Outcome.HIT_SNAKE;
            }
        }
        for (int rest = snakes & ~(1 << snake.number | waiting | gone); rest != 0; rest = withoutFirst(rest)) {
            Snake rival = state.first(rest);
            if (rival.target == cell && rival.length() + rival.stacked() >= snake.length() + snake.stacked()) {
                return Outcome.HIT_SNAKE;
            }
        }
        return grid.isFood(cell) ? Outcome.ATE : grid.get(cell) == Grid.BONUS ? Outcome.ATE_BONUS : Outcome.MOVED;
    }

    private static boolean isIn(int set, Snake snake) {
        return (set >> snake.number & 1) != 0;
    }

    /** Whether {@code cell} is that snake's tail, and may be followed unless this tick keeps it. */
    private boolean isLeaving(Snake snake, int cell) {
        return cell == snake.body.tail() && !solidTail && snake.stacked() == 0;
    }

    private boolean keepsTail(Snake snake) {
        return isIn(waiting, snake) || (grid.isFood(snake.target) && state.rules.growth() > 0);
    }

    private static boolean areSwapping(Snake one, Snake other) {
        return one != other && one.target == other.body.head() && other.target == one.body.head();
    }

    /** Whether that player lives and would make the move and survive it, unless another head enters the same cell. */
    boolean isSafe(int player, int asked) {
        int partnersTarget = Grid.NONE;
        try {
            for (int rest = state.withPartners(1 << player); rest != 0; rest = withoutFirst(rest)) {
                Snake snake = state.first(rest);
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
    int safeMoves(int player) {
        Snake snake = state.snakes[player];
        int around =
                variants == null && snake.isAlive() ? grid.openAround(snake.body.head(), snake.body.tail()) : Grid.NONE;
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

    private boolean mayEnter(Snake snake, int cell, int way) {
        return !grid.isWall(cell)
                && (grid.get(cell) < Grid.BODY || isLeaving(snake, cell))
                && (variants == null
                        || variants.entry(snake.number, cell, Direction.of(way)).verdict() == Verdict.ENTER);
    }
}
