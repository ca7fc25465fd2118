package dev.snakekit.play.session;

import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.replay.RulesDescription;
import dev.snakekit.play.data.Saves;
import dev.snakekit.play.data.StoredGame;
import dev.snakekit.play.data.Task;
import dev.snakekit.play.match.Match;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps one game safe as it is played, and enters its score. */
public final class Autosave {
    private static final long SAVE_EVERY = TimeUnit.SECONDS.toNanos(2);

    private final ArcadeConfig config;
    private final MatchFactory matches;
    private final Tasks tasks;
    private final Match match;
    private final Saves.Slot slot;
    private @Nullable Task<?> bestSearch;
    private boolean isBestKnown;
    private int bestOfOthers;
    private long sinceSave;
    private long savedTicks;
    private Optional<Replay> ended = Optional.empty();

    Autosave(ArcadeConfig config, MatchFactory matches, Tasks tasks, Match match, Saves.Slot slot) {
        this.config = config;
        this.matches = matches;
        this.tasks = tasks;
        this.match = match;
        this.slot = slot;
        this.savedTicks = match.game().ticks();
        this.bestOfOthers = config.bestScore(match);
        findBest(Optional.empty());
    }

    /** The rounds of a match share one save. */
    Autosave followedBy(Match round) {
        return new Autosave(config, matches, tasks, round, slot);
    }

    /** Looks up the best stored score, other than the one with that key. */
    private void findBest(Optional<String> own) {
        stopSearch();
        if (!match.lineup().isVersus() && match.lineup().stage().isEmpty()) {
            var table = config.store()
                    .scores()
                    .table(match.game().rules(), match.lineup().notes(), 2);
            bestSearch = tasks.start(table, found -> {
                isBestKnown = true;
                bestOfOthers = found.stream()
                        .flatMap(List::stream)
                        .filter(game -> !own.equals(Optional.of(game.key())))
                        .mapToInt(StoredGame::score)
                        .reduce(config.bestScore(match), Math::max);
            });
        }
    }

    private void stopSearch() {
        if (bestSearch != null) {
            bestSearch.cancel();
        }
    }

    /** The best score under these rules, this game's included if it counts. */
    public int best() {
        boolean counts = !match.lineup().isVersus()
                && !match.wasAssisted()
                && !match.hasFailed()
                && RulesDescription.isComplete(match.game().rules());
        return counts ? Math.max(bestOfOthers, match.game().snake().score()) : bestOfOthers;
    }

    /** The best score under these rules before this game, once the store has said. */
    public OptionalInt earlierBest() {
        return isBestKnown ? OptionalInt.of(bestOfOthers) : OptionalInt.empty();
    }

    public boolean isNewBest() {
        return isBestKnown && best() > bestOfOthers;
    }

    public void played(long nanos) {
        sinceSave += nanos;
        if (match.isOver()) {
            finish();
        } else if (sinceSave >= SAVE_EVERY) {
            save();
        }
    }

    /** Whether leaving the game saves it. A new solo game is not worth a save before its first meal. */
    public boolean isKept() {
        boolean begun = savedTicks > 0
                || match.game().foodEaten() > 0
                || match.game().snake().score() > 0;
        return config.keepsSaves() && (begun || match.lineup().isVersus());
    }

    public void save() {
        if (isKept() && !match.isOver() && match.game().ticks() > savedTicks) {
            slot.save(match.replay());
            savedTicks = match.game().ticks();
        }
        sinceSave = 0;
    }

    private void finish() {
        Replay replay = match.replay();
        ended = Optional.of(replay);
        if (match.hasFailed()) {
            // The last save stays, for when the variant has been mended.
            return;
        }
        if (match.lineup().hasNextRound()) {
            if (config.keepsSaves()) {
                slot.save(matches.nextRound(match).replay());
            }
        } else if (match.lineup().stage().isPresent()) {
            slot.delete(match.winner().isPresent() ? config.store().levelWins().add(replay) : Optional.empty());
        } else {
            Optional<String> score =
                    replay.score(0) > 0 ? config.store().scores().add(replay) : Optional.empty();
            slot.delete(score);
            // Another program may have set a best score meanwhile.
            findBest(score);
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
        stopSearch();
    }
}
