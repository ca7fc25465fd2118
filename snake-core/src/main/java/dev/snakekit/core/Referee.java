package dev.snakekit.core;

import static dev.snakekit.core.GameState.withoutFirst;

import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.variant.Entry;
import dev.snakekit.core.variant.Entry.Verdict;
import java.util.OptionalInt;

/** Says who waits, who dies and who wins. It judges all snakes before any moves, so their order cannot matter. */
final class Referee {
    private final GameState state;
    private final Grid grid;
    private final VariantCalls variants;
    private final boolean solidTail;

    // The sets of snakes that the variants have picked out on this tick.
    private int waiting;
    private int refused;
    private int vanishing;

    Referee(GameState state) {
        this.state = state;
        this.grid = state.grid;
        this.variants = state.variants;
        this.solidTail = state.rules.solidTail();
    }

    /** Gives each living snake its outcome, once all have aimed, and removes the dead. Returns the set that moves. */
    int judge() {
        if (!variants.isEmpty()) {
            askVariants();
        }
        int meeting = meeting();
        int dead = dying(meeting);
        for (int spared = spared(dead); spared != 0; spared = spared(dead)) {
            // A snake that waits keeps its tail, so those behind it are judged again.
            waiting |= spared;
            dead = dying(meeting);
        }
        for (int rest = state.alive; rest != 0; rest = withoutFirst(rest)) {
            conclude(state.first(rest), meeting, dead);
        }
        if (dead != 0) {
            state.removeDead(dead, true);
        }
        return state.alive & ~waiting;
    }

    private void askVariants() {
        waiting = 0;
        refused = 0;
        vanishing = 0;
        for (int rest = state.alive; rest != 0; rest = withoutFirst(rest)) {
            Snake snake = state.first(rest);
            Entry entry = variants.entry(snake, snake.target, snake.way);
            if (entry.verdict() == Verdict.WAIT) {
                waiting |= state.withPartners(1 << snake.number);
            } else if (entry.verdict() != Verdict.ENTER) {
                snake.cause = entry.cause();
                refused |= 1 << snake.number;
                vanishing |= entry.verdict() == Verdict.VANISH ? 1 << snake.number : 0;
            }
        }
    }

    /** The snakes that may meet something. Each of the others has an empty cell to itself. */
    private int meeting() {
        int meeting = refused;
        // A bit for each target, by the low bits of its index: if no two share a bit, no two share a cell.
        long targets = 0;
        for (int rest = state.alive; rest != 0; rest = withoutFirst(rest)) {
            Snake snake = state.first(rest);
            meeting |= Integer.signum(grid.get(snake.target)) << snake.number;
            targets |= 1L << snake.target;
        }
        return Long.bitCount(targets) == Integer.bitCount(state.alive) ? meeting : state.alive;
    }

    private int dying(int meeting) {
        int dead = 0;
        for (int rest = meeting & ~waiting; rest != 0; rest = withoutFirst(rest)) {
            Snake snake = state.first(rest);
            snake.verdict = outcome(snake).ordinal();
            dead |= Outcome.isFatal(snake.verdict) ? 1 << snake.number : 0;
        }
        return dead;
    }

    private int spared(int dead) {
        int spared = 0;
        for (int rest = variants.isEmpty() ? 0 : dead; rest != 0; rest = withoutFirst(rest)) {
            spared |= variants.spares(state.first(rest)) ? Integer.lowestOneBit(rest) : 0;
        }
        return state.withPartners(spared);
    }

    private void conclude(Snake snake, int meeting, int dead) {
        snake.waited = isIn(waiting, snake);
        snake.heading = snake.waited ? snake.heading : snake.way;
        snake.setOutcome(isIn(meeting & ~waiting, snake) ? Outcome.of(snake.verdict) : Outcome.MOVED);
        if (isIn(dead & ~refused, snake)) {
            snake.cause = snake.has(Outcome.HIT_WALL) ? solidItemAt(snake.target) : "";
        }
    }

    private String solidItemAt(int cell) {
        for (int kind = 0; kind < state.rules.itemKinds().size(); kind++) {
            if (VariantSet.code(state.rules.itemKinds().get(kind)) == Grid.WALL
                    && grid.items.find(kind, cell) != Grid.NONE) {
                return state.rules.itemKinds().get(kind).name();
            }
        }
        return "";
    }

    private Outcome outcome(Snake snake) {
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
        for (int rest = state.alive & ~(1 << snake.number | waiting | gone); rest != 0; rest = withoutFirst(rest)) {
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
    boolean isSafe(int player, Direction move) {
        int firstTarget = Grid.NONE;
        try {
            for (int rest = state.withPartners(1 << player); rest != 0; rest = withoutFirst(rest)) {
                Snake snake = state.first(rest);
                if (!snake.isAlive()) {
                    return false;
                }
                int way = variants.way(snake, move);
                int cell = variants.target(snake, way);
                if (cell == firstTarget
                        || grid.isWall(cell)
                        || (grid.get(cell) >= Grid.BODY && !isLeaving(snake, cell))
                        || variants.entry(snake, cell, way).verdict() != Verdict.ENTER) {
                    return false;
                }
                firstTarget = cell;
            }
            return true;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
            // The same fault of a variant would end the game.
            return false;
        }
    }

    /** Food takes any playable cell that is free, so if none could be placed the board is full. */
    void checkForTheEnd() {
        int living = state.alive & ((1 << state.rules.players()) - 1);
        if (state.food.isOut() && state.ending == null) {
            boolean full =
                    !grid.items.hasSolid() && state.occupied() - grid.items.total() >= state.rules.playableCount();
            for (int rest = full ? state.alive : 0; rest != 0; rest = withoutFirst(rest)) {
                state.first(rest).setOutcome(Outcome.FILLED_BOARD);
            }
            if (full && living != 0) {
                state.end(Ending.BOARD_FULL, GameState.BY_THE_RULES);
            }
        }
        if (state.rules.goalScore > 0 && bestScore(living) >= state.rules.goalScore) {
            state.end(Ending.GOAL, GameState.BY_THE_RULES);
        } else if (Integer.bitCount(living) < Math.min(2, state.rules.players())) {
            state.end(Ending.DEATH, GameState.BY_THE_RULES);
        } else if (state.food.isOut()) {
            state.end(Ending.NO_ROOM, GameState.BY_THE_RULES);
        } else if (state.ticks >= state.rules.lastTick) {
            state.end(Ending.TIME_UP, GameState.BY_THE_RULES);
        }
    }

    /** The winner of a game that ended for that reason. */
    OptionalInt winner(String reason) {
        if (state.winner != GameState.BY_THE_RULES) {
            return state.winner == Grid.NONE ? OptionalInt.empty() : OptionalInt.of(state.winner);
        }
        int everyone = (1 << state.rules.players()) - 1;
        int living = state.alive & everyone;
        boolean full = reason.equals(Ending.BOARD_FULL);
        if (state.rules.players() == 1) {
            return full || reason.equals(Ending.GOAL) ? OptionalInt.of(0) : OptionalInt.empty();
        }
        int contenders = living == 0 || (full && Integer.bitCount(living) > 1) ? everyone : living;
        int leaders = 0;
        for (int rest = contenders; rest != 0; rest = withoutFirst(rest)) {
            leaders |= state.first(rest).score() == bestScore(contenders) ? Integer.lowestOneBit(rest) : 0;
        }
        return withoutFirst(leaders) == 0 ? OptionalInt.of(state.first(leaders).player) : OptionalInt.empty();
    }

    private int bestScore(int set) {
        int best = -1;
        for (int rest = set; rest != 0; rest = withoutFirst(rest)) {
            best = Math.max(best, state.first(rest).score());
        }
        return best;
    }
}
