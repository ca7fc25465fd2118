package dev.snakekit.core;

import static dev.snakekit.core.GameState.withoutFirst;

import dev.snakekit.core.EventLog.EventType;
import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.variant.ItemKind;

/** Plays a tick, in the phases of {@code docs/rules.md}. All snakes finish one phase before the next begins. */
final class Tick {
    private final GameState state;
    private final Referee referee;
    private final VariantCalls variants;

    Tick(GameState state) {
        this.state = state;
        this.referee = state.referee;
        this.variants = state.variants;
    }

    /**
     * The shortcut, for a tick on which each snake moves to an empty cell and nothing else happens. If one cannot, the
     * others' moves are taken back. Says whether the tick has been played.
     */
    boolean tryPlain(Direction[] moves) {
        if (state.ticks >= state.plainUntil) {
            return false;
        }
        for (int rest = state.alive; rest != 0; rest = withoutFirst(rest)) {
            Snake snake = state.first(rest);
            if (!snake.tryPlainMove(moves[snake.player])) {
                takeBack(state.alive & ~rest);
                return false;
            }
        }
        state.ticks++;
        return true;
    }

    /** From the last to the first, as one may have followed the tail of another. */
    private void takeBack(int moved) {
        for (int rest = moved; rest != 0; rest -= Integer.highestOneBit(rest)) {
            state.first(Integer.highestOneBit(rest)).takeBackPlainMove();
        }
    }

    /** Takes a move for each player. */
    void play(Direction[] moves) {
        long tick = state.ticks + 1;
        state.events.begin(tick);
        try {
            for (int rest = state.alive; rest != 0; rest = withoutFirst(rest)) {
                turnAndAim(state.first(rest), moves);
            }
            int moving = referee.judge();
            state.ticks = tick;
            for (int rest = moving; rest != 0; rest = withoutFirst(rest)) {
                eat(state.first(rest));
                state.first(rest).moveTail();
            }
            for (int rest = moving; rest != 0; rest = withoutFirst(rest)) {
                moveHead(state.first(rest));
            }
            for (int rest = variants.isEmpty() ? 0 : moving; rest != 0; rest = withoutFirst(rest)) {
                variants.entered(state.first(rest));
            }
            variants.ticked();
            finish();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
            state.ticks = tick;
            blameVariant(thrown);
        }
    }

    /** Completes a position whose snakes have just been laid out. */
    void setUp() {
        try {
            variants.setUp();
            finish();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
            blameVariant(thrown);
        }
        state.events.begin(-1);
    }

    /** The last phases of a tick. */
    void finish() {
        place();
        referee.checkForTheEnd();
        scheduleFullTick();
    }

    private void blameVariant(Throwable thrown) {
        if (variants.isEmpty()) {
            throw new IllegalStateException(thrown);
        }
        state.fault = variants.blame(thrown);
        state.ending = Ending.FAULT;
        state.winner = Grid.NONE;
    }

    private void turnAndAim(Snake snake, Direction[] moves) {
        snake.way = variants.way(snake, moves[snake.player]);
        snake.target = variants.target(snake, snake.way);
    }

    private void eat(Snake snake) {
        if (snake.has(Outcome.ATE)) {
            state.food.eat(snake.target);
            snake.stack(state.rules.growth());
            state.snakes[snake.player].addPoints(state.rules.pointsPerFood());
            state.events.add(EventType.ATE, snake.number, snake.target, EventLog.FOOD);
        } else if (snake.has(Outcome.ATE_BONUS)) {
            state.bonus.remove();
            state.snakes[snake.player].addPoints(state.rules.bonusPoints(state.bonus.kind()));
            state.events.add(EventType.ATE, snake.number, snake.target, EventLog.bonus(state.bonus.kind()));
        }
    }

    private void moveHead(Snake snake) {
        int from = snake.body.head();
        if (snake.target != state.terrain.adjacent(from, snake.way)) {
            state.events.add(EventType.WARPED, snake.number, from, snake.target);
        }
        snake.moveHead();
    }

    private void place() {
        if (state.ticks == state.bonus.expires()) {
            state.removeBonus();
        }
        for (int missing = state.food.missing(); missing > 0 && state.food.missing() > 0; missing--) {
            int cell = cellForFood();
            if (cell == Grid.NONE) {
                break;
            }
            state.addFood(cell);
            variants.foodPlaced(cell, 0);
        }
        if (state.bonus.isDue(state.ticks)) {
            int cell = state.drawFreeCell();
            state.bonus.place(cell);
            if (cell != Grid.NONE) {
                state.events.add(EventType.PLACED, EventLog.bonus(state.bonus.kind()), cell, 0);
            }
        }
    }

    private int cellForFood() {
        int cell = state.drawFreeCell();
        cell = cell == Grid.NONE ? state.removeBonus() : cell;
        return cell == Grid.NONE && state.food.isOut() && state.grid.items.total() > 0 ? lastResort() : cell;
    }

    /** Items may go again, so the last food lies on one that is passable, or behind solid ones, rather than nowhere. */
    private int lastResort() {
        for (int kind = 0; kind < state.rules.itemKinds().size(); kind++) {
            boolean passable = state.rules.itemKinds().get(kind).role() == ItemKind.Role.PASSABLE;
            for (int item = 0; passable && item < state.grid.items.count(kind); item++) {
                int cell = state.grid.items.cell(kind, item);
                if (state.grid.get(cell) == Grid.ITEM && state.rules.playable.contains(cell)) {
                    return cell;
                }
            }
        }
        return state.grid.drawFree(state.random, state.occupied());
    }

    /** Says for how long the shortcut may stand in for a tick. */
    private void scheduleFullTick() {
        boolean plain = state.rules.allowsShortcut
                && state.ending == null
                && state.food.missing() == 0
                && !state.grid.isIndexed();
        for (int rest = state.rules.growth() > 1 ? state.alive : 0; rest != 0; rest = withoutFirst(rest)) {
            plain &= state.first(rest).stacked() == 0;
        }
        state.plainUntil = plain ? Math.min(state.bonus.nextChange(), state.rules.lastTick) - 1 : 0;
    }
}
