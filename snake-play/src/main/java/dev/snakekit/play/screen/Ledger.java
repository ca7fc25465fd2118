package dev.snakekit.play.screen;

import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.store.Store;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Keeps one game safe as it is played, and enters its score. */
final class Ledger {
    private static final long SAVE_EVERY = TimeUnit.SECONDS.toNanos(2);

    private final Plan plan;
    private final Dealer dealer;
    private final Match match;
    private final Store.Slot slot;
    private int bestOfOthers;
    private long sinceSave;
    private long savedTicks;
    private Optional<Replay> ended = Optional.empty();

    Ledger(Plan plan, Dealer dealer, Match match, Store.Slot slot) {
        this.plan = plan;
        this.dealer = dealer;
        this.match = match;
        this.slot = slot;
        this.savedTicks = match.game().ticks();
        this.bestOfOthers = storedBest();
    }

    /** The rounds of a match share one save. */
    Ledger followedBy(Match round) {
        return new Ledger(plan, dealer, round, slot);
    }

    private int storedBest() {
        return match.lineup().isVersus()
                ? 0
                : plan.store().bestScore(match.game().rules(), match.lineup().notes());
    }

    /** The best score under these rules, this game's included if it counts. */
    int best() {
        boolean counts = !match.lineup().isVersus()
                && !match.wasAssisted()
                && match.game().rules().speed() instanceof SpeedCurve;
        return counts ? Math.max(bestOfOthers, match.game().snake().score()) : bestOfOthers;
    }

    boolean isNewBest() {
        return best() > bestOfOthers;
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
        if (plan.keepsSaves() && !match.isOver() && match.game().ticks() > savedTicks) {
            slot.save(match.replay());
            savedTicks = match.game().ticks();
        }
        sinceSave = 0;
    }

    private void finish() {
        Replay replay = match.replay();
        ended = Optional.of(replay);
        // Another program may have set one meanwhile.
        bestOfOthers = storedBest();
        if (match.lineup().hasNextRound()) {
            if (plan.keepsSaves()) {
                slot.save(dealer.nextRound(match).replay());
            }
        } else if (replay.score(0) > 0) {
            slot.finish(replay);
        } else {
            slot.delete();
        }
    }

    /** The game, once, after it has ended. */
    Optional<Replay> takeEnded() {
        Optional<Replay> taken = ended;
        ended = Optional.empty();
        return taken;
    }

    /** This program stops playing the game; unless it is over, it can be continued. */
    void close() {
        save();
        slot.release();
    }
}
