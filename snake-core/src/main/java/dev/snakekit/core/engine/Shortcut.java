package dev.snakekit.core.engine;

import static dev.snakekit.core.engine.GameState.withoutFirst;

import org.jspecify.annotations.Nullable;

/**
 * The one shortcut past a full {@link Tick}. On nearly every tick nothing dies, is eaten or is placed, and a snake with
 * an empty cell ahead simply moves there. That leaves its outcome as it is, so the move after a meal is played in full.
 */
public final class Shortcut {
    private final GameState state;

    /** False if one snake could follow the solid tail of another. */
    private final boolean allowed;

    private final long everyVariant;

    /** A bit for each variant that has asked to sleep during this full tick. */
    private long sleeping;

    /** The earliest tick that one of them has asked to be woken for. */
    private long wakeTick = Long.MAX_VALUE;

    Shortcut(GameState state) {
        this.state = state;
        this.allowed = state.players == 1 || !state.rules.solidTail();
        this.everyVariant = (1L << state.rules.variants()) - 1;
    }

    /** Plays the tick if the game has one player, whose snake this is, and the move is plain. Says whether it did. */
    public static boolean tryAlone(GameState state, SnakeState snake, int asked) {
        int way = snake.turned(asked);
        int ahead = snake.beside(way);
        if (state.ticks >= state.plainAloneUntil || !snake.isEmpty(ahead)) {
            return false;
        }
        state.ticks++;
        snake.slideTo(way, ahead);
        return true;
    }

    /** Takes a direction for each living player. Returns the set of snakes that need a full tick, if any do. */
    int tryAll(Enum<?>[] moves) {
        if (state.ticks >= state.plainUntil) {
            return state.alive;
        }
        int unmoved = 0;
        for (int player = 0; player < moves.length; player++) {
            SnakeState snake = state.snakes[player];
            if (snake.isAlive() && !tryUndoably(snake, moves[player])) {
                unmoved |= 1 << player;
            }
        }
        if (unmoved == 0) {
            state.ticks++;
        } else if (mustTakeBack(unmoved, moves)) {
            takeBack(state.alive & ~unmoved);
            return state.alive;
        }
        return unmoved;
    }

    /** One of several snakes makes its move if it is plain, and keeps what is needed to take it back. */
    private static boolean tryUndoably(SnakeState snake, @Nullable Enum<?> move) {
        if (move == null || snake.outcome != Outcomes.MOVED) {
            return false;
        }
        int way = snake.turned(move.ordinal());
        int ahead = snake.beside(way);
        if (!snake.isEmpty(ahead)) {
            return false;
        }
        snake.headingBefore = snake.heading;
        snake.slideTo(way, ahead);
        return true;
    }

    /**
     * Variants must see every move of a full tick, the loser of two heads does not move, and a step that lacks a move
     * is refused with nothing changed.
     */
    private boolean mustTakeBack(int unmoved, Enum<?>[] moves) {
        for (int rest = unmoved; rest != 0; rest = withoutFirst(rest)) {
            SnakeState snake = state.first(rest);
            Enum<?> move = moves[snake.number];
            if (move == null || snake.runsIntoHead(move.ordinal())) {
                return true;
            }
        }
        return state.variants != null;
    }

    /** From the last to the first, as one may have followed the tail of another. */
    private void takeBack(int moved) {
        for (int rest = moved; rest != 0; rest -= Integer.highestOneBit(rest)) {
            state.first(Integer.highestOneBit(rest)).takeBackPlainMove();
        }
    }

    /** Notes that the variant in that position needs no call before that tick. */
    public void sleepUntil(int variant, long tick) {
        sleeping |= 1L << variant;
        wakeTick = Math.min(wakeTick, tick);
    }

    /** Sets the last tick that the shortcut may play, before a bonus, a variant or the time limit needs a full one. */
    void scheduleFullTick() {
        boolean plain = !state.over
                && allowed
                && (state.variants == null || areVariantsAsleep())
                && state.food.missing() <= 0
                && !state.grid.isIndexed()
                && ((state.variants == null && state.rules.growth() <= 1) || !isAnySnakeHeldUp());
        state.plainUntil =
                plain ? Math.min(wakeTick, Math.min(state.bonus.nextChange(), state.rules.lastTick())) - 1 : 0;
        state.plainAloneUntil = state.players == 1 && state.snakes[0].outcome == Outcomes.MOVED ? state.plainUntil : 0;
        sleeping = 0;
        wakeTick = Long.MAX_VALUE;
    }

    /** The shortcut would erase an item under a tail, and it moves no double, so those rule it out too. */
    private boolean areVariantsAsleep() {
        return sleeping == everyVariant && state.grid.items.total() == 0 && state.doubles == 0;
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
