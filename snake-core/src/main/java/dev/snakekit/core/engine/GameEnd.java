package dev.snakekit.core.engine;

import static dev.snakekit.core.engine.GameState.withoutFirst;

/** Whether a game is over, why, and who has won. */
public final class GameEnd {
    /** In place of a winner: survival and scores decide, as no variant has named one. */
    public static final int BY_THE_RULES = -2;

    // Why a game can end. The public Ending describes each.
    public static final String DEATH = "death";
    public static final String BOARD_FULL = "board-full";
    public static final String NO_ROOM = "no-room";
    public static final String GOAL = "goal";
    public static final String TIME_UP = "time-up";
    public static final String FAULT = "fault";

    private final GameState state;
    private final int everyone;

    private int winner;

    /** Empty while the game runs, and if deaths alone have ended it. */
    private String reason = "";

    private String detail = "";

    GameEnd(GameState state) {
        this.state = state;
        this.everyone = (1 << state.players) - 1;
    }

    void reset() {
        state.over = false;
        if (!reason.isEmpty()) {
            reason = "";
            detail = "";
        }
    }

    /** The first ending of a game holds. */
    public void end(String reason, int winner) {
        if (!state.over) {
            state.over = true;
            this.reason = reason;
            this.winner = winner;
        }
    }

    void byFault(String detail) {
        state.over = false;
        end(FAULT, Grid.NONE);
        this.detail = detail;
        state.shortcut.scheduleFullTick();
    }

    /** The last phase of a tick. */
    void check() {
        int living = state.alive & everyone;
        if (state.food.isOut() && living != 0 && !state.over && isBoardFull()) {
            for (int rest = state.alive; rest != 0; rest = withoutFirst(rest)) {
                state.first(rest).outcome = Outcomes.FILLED_BOARD;
            }
            end(BOARD_FULL, BY_THE_RULES);
        } else if (state.rules.goal() > 0 && bestScore(living) >= state.rules.goal()) {
            end(GOAL, BY_THE_RULES);
        } else if (Integer.bitCount(living) < Math.min(2, state.players)) {
            winner = state.over ? winner : BY_THE_RULES;
            state.over = true;
        } else if (state.food.isOut()) {
            end(NO_ROOM, BY_THE_RULES);
        } else if (state.ticks >= state.rules.lastTick()) {
            end(TIME_UP, BY_THE_RULES);
        }
    }

    /** Asked when no food could be placed. A board that solid items have closed is not full. */
    private boolean isBoardFull() {
        int covered = state.occupied() - state.grid.items.total();
        return !state.grid.items.hasSolid() && covered >= state.rules.playable().count();
    }

    /** Why a game that is over ended. */
    public String reason() {
        return reason.isEmpty() ? DEATH : reason;
    }

    public String detail() {
        return detail;
    }

    /** The player who has won, or {@link Grid#NONE}. */
    public int winner() {
        return !state.over ? Grid.NONE : winner == BY_THE_RULES ? winnerByTheRules() : winner;
    }

    private int winnerByTheRules() {
        int living = state.alive & everyone;
        boolean full = reason.equals(BOARD_FULL);
        if (state.players == 1) {
            return full || reason.equals(GOAL) ? 0 : Grid.NONE;
        }
        int contenders = living == 0 || (full && Integer.bitCount(living) > 1) ? everyone : living;
        int leaders = 0;
        for (int rest = contenders; rest != 0; rest = withoutFirst(rest)) {
            leaders |= state.first(rest).score() == bestScore(contenders) ? Integer.lowestOneBit(rest) : 0;
        }
        return withoutFirst(leaders) == 0 ? state.first(leaders).player() : Grid.NONE;
    }

    private int bestScore(int set) {
        int best = -1;
        for (int rest = set; rest != 0; rest = withoutFirst(rest)) {
            best = Math.max(best, state.first(rest).score());
        }
        return best;
    }

    void copyFrom(GameEnd other) {
        reset();
        state.over = other.state.over;
        winner = other.winner;
        if (!other.reason.isEmpty()) {
            reason = other.reason;
            detail = other.detail;
        }
    }
}
