package dev.snakekit.core;

import static dev.snakekit.core.GameState.withoutFirst;

/** Plays a tick, in the phases of {@code docs/rules.md}. All snakes finish one phase before the next begins. */
final class Tick {
    private final GameState state;
    private final Referee referee;

    Tick(GameState state) {
        this.state = state;
        this.referee = new Referee(state);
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
        int meeting = turnAndAim(moves);
        state.ticks++;
        removeDead(referee.judge(meeting));
        moveTails();
        eat(meeting & state.alive);
        moveHeads();
        finish();
    }

    /** The last phases of a tick, which also complete a position that has just been set up. */
    void finish() {
        place();
        checkForTheEnd();
        scheduleFullTick();
    }

    /** Returns the set of snakes that may meet something. The others have an empty cell to themselves. */
    private int turnAndAim(Direction[] moves) {
        int meeting = 0;
        // A bit for each target, by the low bits of its index: if no two share a bit, no two share a cell.
        long targets = 0;
        for (int rest = state.alive; rest != 0; rest = withoutFirst(rest)) {
            Snake snake = state.first(rest);
            snake.heading = snake.turned(moves[snake.player]);
            snake.target = snake.ahead(snake.heading);
            snake.setOutcome(Outcome.MOVED);
            meeting |= Integer.signum(state.grid.get(snake.target)) << snake.player;
            targets |= 1L << snake.target;
        }
        return Long.bitCount(targets) == Integer.bitCount(state.alive) ? meeting : state.alive;
    }

    /** A lone snake stays where it died. */
    private void removeDead(int dead) {
        state.alive &= ~dead;
        for (int rest = state.snakes.length > 1 ? dead : 0; rest != 0; rest = withoutFirst(rest)) {
            state.first(rest).erase();
        }
    }

    private void moveTails() {
        for (int rest = state.alive; rest != 0; rest = withoutFirst(rest)) {
            Snake snake = state.first(rest);
            snake.leave(snake.has(Outcome.ATE));
        }
    }

    private void eat(int snakes) {
        for (int rest = snakes; rest != 0; rest = withoutFirst(rest)) {
            Snake snake = state.first(rest);
            if (snake.has(Outcome.ATE)) {
                state.food.eat(snake.target);
                snake.addPoints(state.rules.pointsPerFood());
            } else if (snake.has(Outcome.ATE_BONUS)) {
                state.bonus.remove();
                snake.addPoints(state.bonusPoints());
            }
        }
    }

    private void moveHeads() {
        for (int rest = state.alive; rest != 0; rest = withoutFirst(rest)) {
            Snake snake = state.first(rest);
            snake.enter(snake.target);
        }
    }

    private void place() {
        if (state.ticks == state.bonus.expires()) {
            state.bonus.remove();
        }
        boolean room = true;
        while (room && state.food.isShort()) {
            room = state.food.place(state.occupied());
        }
        if (state.bonus.isDue(state.ticks)) {
            state.bonus.place(state.occupied());
        }
    }

    /** Food takes any playable cell that no snake covers, so if none could be placed the board is full. */
    private void checkForTheEnd() {
        boolean full = state.food.count() == 0;
        for (int rest = full ? state.alive : 0; rest != 0; rest = withoutFirst(rest)) {
            state.first(rest).setOutcome(Outcome.FILLED_BOARD);
        }
        state.over = full || Integer.bitCount(state.alive) < Math.min(2, state.snakes.length);
    }

    /** Says how long the shortcut may stand in for a tick. In it a snake could follow a solid tail of another. */
    private void scheduleFullTick() {
        boolean plain = (state.snakes.length == 1 || !state.rules.solidTail())
                && !state.over
                && !state.food.isShort()
                && !state.grid.isIndexed();
        state.plainUntil = plain ? state.bonus.nextChange() - 1 : 0;
    }
}
