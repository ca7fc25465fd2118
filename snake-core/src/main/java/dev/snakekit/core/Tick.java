package dev.snakekit.core;

import static dev.snakekit.core.GameState.withoutFirst;

import dev.snakekit.core.EventLog.EventType;
import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.variant.ItemKind;
import org.jspecify.annotations.Nullable;

/** Plays a tick, in the phases of {@code docs/rules.md}. All snakes finish one phase before the next begins. */
final class Tick {
    private final GameState state;
    private final Referee referee;
    private final GameEnd end;
    private final @Nullable VariantCalls variants;
    private final long everyVariant;

    Tick(GameState state) {
        this.state = state;
        this.referee = state.referee;
        this.end = state.end;
        this.everyVariant = (1L << state.rules.variants().size()) - 1;
        this.variants = state.variants;
    }

    /** Takes a move for each living player. */
    void play(Direction[] moves) {
        int unmoved = state.ticks < state.plainUntil ? tryPlainMoves(moves) : ask(moves);
        if (unmoved == 0) {
            state.ticks++;
        } else {
            playInFull(unmoved);
        }
    }

    /** Notes the move that each snake is asked for, and returns the set of the living. */
    private int ask(Direction[] moves) {
        for (int rest = state.alive; rest != 0; rest = withoutFirst(rest)) {
            Snake snake = state.first(rest);
            snake.asked = moves[snake.player].ordinal();
        }
        return state.alive;
    }

    /**
     * The shortcut: each snake with an empty cell ahead simply moves there. Returns the set of snakes that still
     * need a full tick. All moves are taken back if one of those runs into another snake, as the order of moving could
     * then matter, or if there are variants, which must see every snake's move in a full tick.
     */
    private int tryPlainMoves(Direction[] moves) {
        int unmoved = 0;
        for (int rest = state.alive; rest != 0; rest = withoutFirst(rest)) {
            Snake snake = state.first(rest);
            snake.asked = moves[snake.number].ordinal();
            snake.remember();
            unmoved |= snake.tryPlainMove(snake.asked) ? 0 : Integer.lowestOneBit(rest);
        }
        for (int rest = unmoved; rest != 0; rest = withoutFirst(rest)) {
            if (variants != null || state.first(rest).runsIntoAnother()) {
                takeBack(state.alive & ~unmoved);
                return state.alive;
            }
        }
        return unmoved;
    }

    /** From the last to the first, as one may have followed the tail of another. */
    private void takeBack(int moved) {
        for (int rest = moved; rest != 0; rest -= Integer.highestOneBit(rest)) {
            state.first(Integer.highestOneBit(rest)).takeBackPlainMove();
        }
    }

    /** Takes the set of snakes that have yet to move. */
    void playInFull(int snakes) {
        long tick = state.ticks + 1;
        state.events.begin(tick);
        try {
            referee.begin();
            for (int rest = snakes; rest != 0; rest = withoutFirst(rest)) {
                referee.turnAndAim(state.first(rest));
            }
            int moving = referee.judge(snakes);
            state.ticks = tick;
            for (int rest = moving; rest != 0; rest = withoutFirst(rest)) {
                state.first(rest).face();
                eat(state.first(rest));
                state.first(rest).moveTail();
            }
            for (int rest = moving; rest != 0; rest = withoutFirst(rest)) {
                moveHead(state.first(rest));
            }
            if (variants != null) {
                for (int rest = moving; rest != 0; rest = withoutFirst(rest)) {
                    variants.entered(state.first(rest));
                }
                variants.ticked();
            }
            if (tick == state.bonus.expires()) {
                state.removeBonus();
            }
            if (state.food.missing() > 0) {
                placeMissingFood();
            }
            if (state.bonus.isDue(tick)) {
                placeBonus();
            }
            end.check();
            scheduleFullTick();
        } catch (Exception | LinkageError | AssertionError | StackOverflowError thrown) {
            if (variants == null) {
                throw thrown;
            }
            state.ticks = tick;
            end.byFault(VariantCalls.blame(state, thrown));
        }
    }

    /** Completes a position whose snakes have just been laid out. */
    void setUp() {
        if (variants == null) {
            finishSetUp();
            return;
        }
        try {
            variants.setUp();
            finishSetUp();
        } catch (Exception | LinkageError | AssertionError | StackOverflowError thrown) {
            state.events.begin(EventLog.NO_TICK);
            end.byFault(VariantCalls.blame(state, thrown));
        }
    }

    void finishSetUp() {
        placeMissingFood();
        end.check();
        scheduleFullTick();
        state.events.begin(EventLog.NO_TICK);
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
        if (snake.isJumping()) {
            state.events.add(EventType.WARPED, snake.number, snake.body.head(), snake.target);
        }
        snake.moveHead();
    }

    private void placeMissingFood() {
        // A variant may take each food away again, so there is one try for each that is missing.
        int tries = state.food.missing();
        while (state.food.missing() > 0 && tries > 0) {
            tries = placeFood() ? tries - 1 : 0;
        }
    }

    /** Says whether there was room. */
    private boolean placeFood() {
        int cell = state.drawFreeCell();
        cell = cell == Grid.NONE ? state.removeBonus() : cell;
        cell = cell == Grid.NONE && state.food.isOut() ? cellAmongItems() : cell;
        if (cell == Grid.NONE) {
            return false;
        }
        state.addFood(cell);
        if (variants != null) {
            variants.foodPlaced(cell);
        }
        return true;
    }

    /**
     * A cell for the only food when no reachable one is empty: on a passable item, or else behind solid ones. Items may
     * go again, so this is better than ending the game.
     */
    private int cellAmongItems() {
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

    private void placeBonus() {
        int cell = state.drawFreeCell();
        state.bonus.place(cell);
        if (cell != Grid.NONE) {
            state.events.add(EventType.PLACED, EventLog.bonus(state.bonus.kind()), cell, 0);
        }
    }

    /** Sets the last tick that the shortcut may play, before a bonus, a variant or the time limit needs a full one. */
    private void scheduleFullTick() {
        boolean plain = (variants == null || areVariantsAsleep())
                && state.rules.allowsShortcut
                && !state.over
                && state.food.missing() <= 0
                && !state.grid.isIndexed()
                && ((variants == null && state.rules.growth() <= 1) || !isAnySnakeHeldUp());
        long next = Math.min(state.wakeTick, Math.min(state.bonus.nextChange(), state.rules.lastTick));
        state.plainUntil = plain ? next - 1 : 0;
        state.sleeping = 0;
        state.wakeTick = Long.MAX_VALUE;
        state.plainAloneUntil = state.players == 1 ? state.plainUntil : 0;
    }

    /** Items and doubles also rule the shortcut out: it does not move doubles, nor show an item that a tail leaves. */
    private boolean areVariantsAsleep() {
        return state.sleeping == everyVariant && state.grid.items.total() == 0 && state.doubles == 0;
    }

    /** Whether a snake has just waited, or has stacked segments that keep its tail in place. */
    private boolean isAnySnakeHeldUp() {
        for (int rest = state.alive; rest != 0; rest = withoutFirst(rest)) {
            if (state.first(rest).stacked() > 0 || state.first(rest).waited) {
                return true;
            }
        }
        return false;
    }
}
