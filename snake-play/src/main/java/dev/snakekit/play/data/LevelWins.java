package dev.snakekit.play.data;

import dev.snakekit.core.Level;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.campaign.Campaign;
import dev.snakekit.play.campaign.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The quickest win of each campaign level, which is all that is stored of a player's progress. No call waits. */
public final class LevelWins {
    private final ReplayFolder files;

    public LevelWins(ReplayFolder files) {
        this.files = files;
    }

    /** Keeps a game that was won, unless the autopilot helped, and returns its key. */
    public Optional<String> add(Replay won) {
        if (!Scores.counts(won)) {
            return Optional.empty();
        }
        String key = files.newKey(folder(won.rules()) + "/" + won.ticks() + "-");
        files.put(key, won);
        files.backend.write(() -> prune(won.rules()));
        return Optional.of(key);
    }

    /** Deletes the wins that are slower than one that has been written. */
    private void prune(Rules rules) throws IOException {
        List<StoredGame> written = wins(rules).await().stream()
                .filter(game -> files.isWritten(game.key()))
                .toList();
        for (int place = 1; place < written.size(); place++) {
            files.backend.storage().delete(written.get(place).key());
        }
    }

    /** Reads the campaign's levels, and plays each stored win again. */
    public Task<Progress> progress(Campaign campaign) {
        return new Series<List<StoredGame>, Progress>(files.backend.worker()) {
            private final List<OptionalLong> fastest = new ArrayList<>();
            private List<Level> levels = List.of();

            @Override
            @Nullable
            Task<List<StoredGame>> next() {
                levels = fastest.isEmpty() ? campaign.levels().get() : levels;
                progress = (double) fastest.size() / Math.max(1, levels.size());
                return fastest.size() < levels.size() ? wins(Campaign.rules(levels.get(fastest.size()))) : null;
            }

            @Override
            void take(List<StoredGame> wins) {
                fastest.add(wins.stream().mapToLong(StoredGame::ticks).findFirst());
            }

            @Override
            Progress outcome() {
                return new Progress(levels, List.copyOf(fastest));
            }
        };
    }

    /** The quickest win under those rules, if there is one. */
    public Task<Optional<Replay>> fastest(Rules rules) {
        return Task.of(
                files.backend.worker(),
                () -> wins(rules).await().stream()
                        .findFirst()
                        .flatMap(win -> files.text(win).flatMap(text -> files.parse(win.key(), text))));
    }

    /** The verified wins under those rules, the quickest first. */
    private Task<List<StoredGame>> wins(Rules rules) {
        return new Scan<>(files, folder(rules)) {
            private final NavigableSet<StoredGame> wins = new TreeSet<>();
            private @Nullable Rerun rerun;

            @Override
            boolean visit(String key) {
                rerun = rerun == null ? candidate(key, rules).orElse(null) : rerun;
                if (rerun != null && !rerun.step()) {
                    return false;
                }
                if (rerun != null
                        && rerun.finish(files)
                                .filter(ended -> ended.game().winner().isPresent())
                                .isPresent()) {
                    wins.add(rerun.game);
                }
                rerun = null;
                return true;
            }

            @Override
            List<StoredGame> outcome() {
                return List.copyOf(wins);
            }
        };
    }

    private Optional<Rerun> candidate(String key, Rules rules) {
        return files.text(key)
                .flatMap(text -> files.parse(key, text)
                        .filter(game -> Scores.counts(game)
                                && game.seed() == Campaign.SEED
                                && game.rules().equals(rules))
                        .map(game -> new Rerun(StoredGame.of(key, -game.ticks(), 0, text, game), game)));
    }

    /** By the rules, so that a level keeps its stars when it is renamed or moved, and not when it is redrawn. */
    private static String folder(Rules rules) {
        return "campaign/" + Scores.nameOf(rules);
    }
}
