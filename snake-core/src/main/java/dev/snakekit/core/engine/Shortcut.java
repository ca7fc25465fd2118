package dev.snakekit.core.engine;

import static dev.snakekit.core.engine.GameState.withoutFirst;

/**
 * The one shortcut past a full {@link Tick}. On nearly every tick nothing dies, is eaten or is placed, and a snake with
 * an empty cell ahead simply moves there.
 */
public final class Shortcut {
    private final GameState state;
    private final SnakeState first;

    /** False if one snake could follow the solid tail of another. */
    private final boolean allowed;

    private final long everyVariant;

    /** Until this many ticks are played, moves to empty cells change nothing else. */
    private long plainUntil;

    /** {@link #plainUntil} if there is one player, and otherwise 0, so that a lone step needs only one test. */
    private long plainAloneUntil;

    /** A bit for each variant that has asked to sleep during this full tick. */
    private long sleeping;

    /** The earliest tick that one of them has asked to be woken for. */
    private long wakeTick = Long.MAX_VALUE;

    Shortcut(GameState state) {
        this.state = state;
        this.first = state.snakes[0];
        this.allowed = state.players == 1 || !state.rules.solidTail();
        this.everyVariant = (1L << state.rules.variants()) - 1;
    }

    /** Plays the tick if the game has one player, whose move is plain. Says whether it did. */
    public boolean tryAlone(int asked) {
        if (state.ticks < plainAloneUntil && first.tryPlainMove(asked)) {
            state.ticks++;
            return true;
        }
        return false;
    }

    /** Takes a direction for each living player. Returns the set of snakes that need a full tick, if any do. */
    int tryAll(Enum<?>[] moves) {
        if (state.ticks >= plainUntil) {
            return ask(moves);
        }
        int unmoved = 0;
        for (int rest = state.alive; rest != 0; rest = withoutFirst(rest)) {
            SnakeState snake = state.first(rest);
            snake.asked = moves[Integer.numberOfTrailingZeros(rest)].ordinal();
            snake.remember();
            unmoved |= snake.tryPlainMove(snake.asked) ? 0 : Integer.lowestOneBit(rest);
        }
        if (unmoved == 0) {
            state.ticks++;
        } else if (state.variants != null || isAnyHeadMet(unmoved)) {
            // Variants must see every move of a full tick, and the loser of two heads does not move.
            takeBack(state.alive & ~unmoved);
            return state.alive;
        }
        return unmoved;
    }

    private int ask(Enum<?>[] moves) {
        for (int rest = state.alive; rest != 0; rest = withoutFirst(rest)) {
            SnakeState snake = state.first(rest);
            snake.asked = moves[snake.player()].ordinal();
        }
        return state.alive;
    }

    private boolean isAnyHeadMet(int snakes) {
        for (int rest = snakes; rest != 0; rest = withoutFirst(rest)) {
            if (state.first(rest).runsIntoHead()) {
                return true;
            }
        }
        return false;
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
        plainUntil = plain ? Math.min(wakeTick, Math.min(state.bonus.nextChange(), state.rules.lastTick())) - 1 : 0;
        plainAloneUntil = state.players == 1 ? plainUntil : 0;
        sleeping = 0;
        wakeTick = Long.MAX_VALUE;
    }

    /** Items and doubles also rule the shortcut out: it does not move doubles, nor show an item that a tail leaves. */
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

    void copyFrom(Shortcut other) {
        plainUntil = other.plainUntil;
        plainAloneUntil = other.plainAloneUntil;
    }
}
