package dev.snakekit.play.data;

import dev.snakekit.core.Ending;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Playback;
import dev.snakekit.core.replay.Replay;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The best game on each of the seeds that were played lately, whatever its place among the scores. No call waits. */
public final class Ghosts {
    /** From worse to better: a win beats all else, and of two wins the quicker; otherwise the score counts. */
    public static final Comparator<Replay> BY_RESULT =
            Comparator.comparing(Ghosts::isWin).thenComparingLong(game -> isWin(game) ? -game.ticks() : game.score(0));

    private static final String FOLDER = "ghosts";

    /** A key is its kind and label, and then the time. */
    private static final String LABEL = ".*x[0-9]+[.]";

    private static final String TIME = "[0-9]{13}-[0-9a-f]+[.]replay";

    /** Random seeds have a limit of their own, so that they push out no seed that the player comes back to. */
    public enum SeedKind {
        CHOSEN("chosen.", 100),
        RANDOM("random.", 20);

        private final String prefix;
        private final int kept;

        SeedKind(String prefix, int kept) {
            this.prefix = FOLDER + "/" + prefix;
            this.kept = kept;
        }
    }

    /** A ghost whose result has been checked, with a playback of it. */
    public record Found(String key, Replay replay, Playback playback) {}

    private final ReplayFolder files;

    public Ghosts(ReplayFolder files) {
        this.files = files;
    }

    public static boolean isWin(Replay game) {
        return game.ending()
                .filter(reason -> reason.equals(Ending.GOAL) || reason.equals(Ending.BOARD_FULL))
                .isPresent();
    }

    /** What a key says of its game, so that few others need reading. The time follows it. */
    private static String label(Rules rules, long seed) {
        return seed + "." + rules.board().width() + "x" + rules.board().height() + ".";
    }

    /** The best game with those rules and that seed, played up to that tick. */
    public Task<Optional<Found>> find(Rules rules, long seed, long tick) {
        String label = "." + label(rules, seed);
        return new Scan<>(files, FOLDER) {
            private Optional<Found> best = Optional.empty();
            private @Nullable Found candidate;

            @Override
            boolean visit(String key) {
                candidate = candidate == null && key.contains(label) ? read(key) : candidate;
                if (candidate != null && !Rerun.step(candidate.playback())) {
                    return false;
                }
                if (candidate != null
                        && Rerun.finish(files, key, candidate.playback()).isPresent()) {
                    best = Optional.of(candidate);
                }
                candidate = null;
                return true;
            }

            private @Nullable Found read(String key) {
                return files.text(key)
                        .flatMap(text -> files.parse(key, text))
                        .filter(game -> game.isFinished()
                                && game.seed() == seed
                                && game.rules().equals(rules))
                        .filter(game -> best.isEmpty()
                                || BY_RESULT.compare(game, best.get().replay()) > 0)
                        .map(game -> new Found(key, game, new Playback(game)))
                        .orElse(null);
            }

            @Override
            Optional<Found> outcome() {
                best.ifPresent(ghost -> ghost.playback().seek(tick));
                return best;
            }
        };
    }

    /** Keeps the better of a game and the ghost that it had, as the latest of its kind. */
    public void keep(Replay game, Optional<Found> earlier, SeedKind kind) {
        Replay best = earlier.map(Found::replay)
                .filter(ghost -> BY_RESULT.compare(ghost, game) >= 0)
                .orElse(game);
        String key = files.newKey(kind.prefix + label(game.rules(), game.seed()));
        files.put(key, best);
        earlier.ifPresent(ghost -> files.remove(ghost.key(), Optional.of(key)));
        files.backend.write(() -> prune(kind));
    }

    private void prune(SeedKind kind) throws IOException {
        List<String> oldestFirst;
        try (Stream<String> keys = files.keys(FOLDER)) {
            oldestFirst = keys.filter(
                            key -> key.startsWith(kind.prefix) && key.matches(LABEL + TIME) && files.isWritten(key))
                    .sorted(Comparator.comparing(key -> key.replaceFirst(LABEL, "")))
                    .toList();
        }
        for (int place = 0; place < oldestFirst.size() - kind.kept; place++) {
            files.backend.storage().delete(oldestFirst.get(place));
        }
    }
}
