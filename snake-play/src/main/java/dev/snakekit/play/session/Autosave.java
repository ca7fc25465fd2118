package dev.snakekit.play.session;

import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.store.Store;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Keeps one game safe as it is played, and enters its score. */
public final class Autosave {
    private static final long SAVE_EVERY = TimeUnit.SECONDS.toNanos(2);

    private final ArcadeConfig config;
    private final MatchFactory matches;
    private final Match match;
    private final Store.Slot slot;
    private int bestOfOthers;
    private long sinceSave;
    private long savedTicks;
    private Optional<Replay> ended = Optional.empty();

    Autosave(ArcadeConfig config, MatchFactory matches, Match match, Store.Slot slot) {
        this.config = config;
        this.matches = matches;
        this.match = match;
        this.slot = slot;
        this.savedTicks = match.game().ticks();
        this.bestOfOthers = storedBest();
    }

    /** The rounds of a match share one save. */
    Autosave followedBy(Match round) {
        return new Autosave(config, matches, round, slot);
    }

    private int storedBest() {
        return match.lineup().isVersus()
                ? 0
                : config.store().bestScore(match.game().rules(), match.lineup().notes());
    }

    /** The best score under these rules, this game's included if it counts. */
    public int best() {
        boolean counts = !match.lineup().isVersus()
                && !match.wasAssisted()
                && match.game().rules().speed() instanceof SpeedCurve;
        return counts ? Math.max(bestOfOthers, match.game().snake().score()) : bestOfOthers;
    }

    public boolean isNewBest() {
        return best() > bestOfOthers;
    }

    public void played(long nanos) {
        sinceSave += nanos;
        if (match.isOver()) {
            finish();
        } else if (sinceSave >= SAVE_EVERY) {
            save();
        }
    }

    public void save() {
        if (config.keepsSaves() && !match.isOver() && match.game().ticks() > savedTicks) {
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
            if (config.keepsSaves()) {
                slot.save(matches.nextRound(match).replay());
            }
        } else if (replay.score(0) > 0) {
            slot.finish(replay);
        } else {
            slot.delete();
        }
    }

    /** The game, once, after it has ended. */
    public Optional<Replay> takeEnded() {
        Optional<Replay> taken = ended;
        ended = Optional.empty();
        return taken;
    }

    /** This program stops playing the game; unless it is over, it can be continued. */
    public void close() {
        save();
        slot.release();
    }
}
