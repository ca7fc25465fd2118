package dev.snakekit.play.screen;

import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.store.Store;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Keeps one game safe as it is played, enters its score, and tells the host. */
final class Ledger {
    private static final long SAVE_EVERY = TimeUnit.SECONDS.toNanos(2);

    private final Plan plan;
    private final Match match;
    private final Store.Slot slot;
    private final int bestBefore;
    private long sinceSave;
    private long savedTicks;
    private boolean closed;

    Ledger(Plan plan, Match match, Store.Slot slot) {
        this.plan = plan;
        this.match = match;
        this.slot = slot;
        this.savedTicks = match.game().ticks();
        List<Store.Entry> scores = match.lineup().isVersus()
                ? List.of()
                : plan.store().scores(match.game().rules(), match.lineup().notes());
        this.bestBefore = scores.isEmpty() ? 0 : scores.get(0).replay().score(0);
    }

    /** The best score under these rules, this game's included if it counts. */
    int best() {
        return counts() ? Math.max(bestBefore, match.game().snake().score()) : bestBefore;
    }

    boolean isNewBest() {
        return best() > bestBefore;
    }

    /** Only a person's own solo play, at a built-in speed, enters a table. */
    boolean counts() {
        return !match.lineup().isVersus()
                && !match.wasAssisted()
                && match.game().rules().speed() instanceof SpeedCurve;
    }

    void played(long nanos) {
        sinceSave += nanos;
        if (match.isOver()) {
            finish();
        } else if (sinceSave >= SAVE_EVERY) {
            save();
        }
    }

    void save() {
        if (!closed && !plan.demo() && match.game().ticks() > savedTicks) {
            slot.save(match.replay());
            savedTicks = match.game().ticks();
        }
        sinceSave = 0;
    }

    private void finish() {
        Replay replay = match.replay();
        if (counts() && replay.score(0) > 0) {
            plan.store().addScore(replay);
        }
        slot.delete();
        closed = true;
        plan.onGameOver().accept(replay);
    }

    /** This program stops playing the game; unless it is over, it can be continued. */
    void close() {
        save();
        if (!closed) {
            slot.release();
        }
        closed = true;
    }
}
