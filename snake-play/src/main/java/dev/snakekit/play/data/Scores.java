package dev.snakekit.play.data;

import dev.snakekit.core.Board;
import dev.snakekit.core.Ending;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.replay.RulesDescription;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The score tables: a folder for each set of rules, with a finished replay for each score. No call waits. */
public final class Scores {
    private static final String FOLDER = "scores";
    private static final String DAILY = FOLDER + "/daily-";
    private static final int KEPT = 10;

    /** Pruning shares the queue of writes, so it leaves alone the games that are too long to verify in a moment. */
    private static final long LONGEST_PRUNED = 1_000_000;

    /** The time in a name survives a copy. The score there only says which games are worth reading. */
    private static final Pattern NAME = Pattern.compile(".*/([0-9]{1,10})-([0-9]{13})-[^-/]*");

    private static final int SCORE = 1;
    private static final int TIME = 2;

    private final ReplayFolder files;

    public Scores(ReplayFolder files) {
        this.files = files;
    }

    /** The day of a daily game. It names a folder, so nothing but a date passes. */
    static Optional<String> day(Map<String, String> notes) {
        String day = notes.get("daily");
        return day != null && day.matches("[0-9]{4}-[0-9]{2}-[0-9]{2}") ? Optional.of(day) : Optional.empty();
    }

    /** The table of those rules, if there is one, cut to so many games. With a {@code daily} note, that day's. */
    public Task<List<List<StoredGame>>> table(Rules rules, Map<String, String> notes, int most) {
        return RulesDescription.isComplete(rules)
                ? new Ranking(folder(rules, notes), Optional.of(rules), most, Replay.MAX_TICKS)
                : Task.of(files.backend.worker(), List::of);
    }

    /** The tables in one of the {@link #folders}. Rules that differ only in what its name leaves out share it. */
    public Task<List<List<StoredGame>>> tablesIn(String folder) {
        return new Ranking(folder, Optional.empty(), KEPT, Replay.MAX_TICKS);
    }

    /** The best game of each table of that day's daily. */
    Task<List<List<StoredGame>>> bestOn(LocalDate day) {
        return new Ranking(DAILY + day, Optional.empty(), 1, Replay.MAX_TICKS);
    }

    /** The folders of tables, the one with the latest score first. It reads no game. */
    public Task<List<String>> folders() {
        Map<String, Long> latest = new TreeMap<>();
        return new Scan<>(files, FOLDER) {
            @Override
            boolean visit(String folder) throws IOException {
                try (Stream<String> keys = files.keys(folder)) {
                    keys.forEach(key -> latest.merge(folder, time(key), Math::max));
                }
                return true;
            }

            @Override
            List<String> outcome() {
                return latest.keySet().stream()
                        .sorted(Comparator.comparingLong(folder -> -latest.getOrDefault(folder, 0L)))
                        .toList();
            }
        };
    }

    /** Gives that game's replay, unless it has been deleted since it was listed. */
    public Task<Optional<Replay>> replay(StoredGame score) {
        return Task.of(files.backend.worker(), () -> files.text(score).flatMap(text -> files.parse(score.key(), text)));
    }

    /** Enters a game in its table, and returns its key, if it counts. */
    public Optional<String> add(Replay replay) {
        if (!counts(replay)) {
            return Optional.empty();
        }
        String folder = folder(replay.rules(), replay.notes());
        String key = files.newKey(folder + "/" + replay.score(0) + "-");
        files.put(key, replay);
        files.backend.write(() -> prune(folder, replay.rules()));
        return Optional.of(key);
    }

    /** Deletes the few scores that follow the ten best, once those are written. No true ten best is ever among them. */
    private void prune(String folder, Rules rules) throws IOException {
        for (List<StoredGame> table : new Ranking(folder, Optional.of(rules), 2 * KEPT, LONGEST_PRUNED).await()) {
            List<StoredGame> written =
                    table.stream().filter(game -> files.isWritten(game.key())).toList();
            for (int place = KEPT; place < written.size(); place++) {
                files.backend.storage().delete(written.get(place).key());
            }
        }
    }

    static boolean counts(Replay replay) {
        return replay.isFinished()
                && replay.rules().players() == 1
                && RulesDescription.isComplete(replay.rules())
                && !replay.ending().equals(Optional.of(Ending.FAULT))
                && !replay.notes().containsKey("autopilot");
    }

    private long time(String key) {
        return fromName(key, TIME).orElseGet(() -> files.backend.storage().changedAt(key));
    }

    private static Optional<Long> fromName(String key, int part) {
        Matcher name = NAME.matcher(key);
        return name.matches() ? Optional.of(Long.parseLong(name.group(part))) : Optional.empty();
    }

    /** Finds the best games in a folder, and verifies only those that would enter a table. */
    private final class Ranking extends Scan<List<List<StoredGame>>> {
        private final Optional<Rules> only;
        private final int most;
        private final long longest;
        private final Map<String, NavigableSet<StoredGame>> tables = new HashMap<>();
        private NavigableSet<StoredGame> table = new TreeSet<>();
        private @Nullable Rerun rerun;

        Ranking(String folder, Optional<Rules> only, int most, long longest) {
            super(files, folder);
            this.only = only;
            this.most = most;
            this.longest = longest;
        }

        @Override
        boolean visit(String key) {
            rerun = rerun == null ? candidate(key) : rerun;
            if (rerun != null && !rerun.step()) {
                partDone = rerun.progress();
                return false;
            }
            if (rerun != null && rerun.finish(files).isPresent()) {
                rerun.game.enter(table, most);
            }
            rerun = null;
            return true;
        }

        private @Nullable Rerun candidate(String key) {
            long millis = time(key);
            long named = fromName(key, SCORE).orElse(Long.MAX_VALUE);
            boolean outranked = only.isPresent() && !StoredGame.wouldEnter(table, most, named, millis, key);
            String text = outranked ? null : files.text(key).orElse(null);
            Replay replay = text == null ? null : files.parse(key, text).orElse(null);
            if (text == null || replay == null || !isWanted(replay)) {
                return null;
            }
            table = tables.computeIfAbsent(Headings.code(replay.rules()), code -> new TreeSet<>());
            return StoredGame.wouldEnter(table, most, replay.score(0), millis, key)
                    ? new Rerun(StoredGame.of(key, replay.score(0), millis, text, replay), replay)
                    : null;
        }

        private boolean isWanted(Replay replay) {
            return counts(replay)
                    && replay.ticks() <= longest
                    && only.map(replay.rules()::equals).orElse(true);
        }

        @Override
        List<List<StoredGame>> outcome() {
            return tables.values().stream()
                    .filter(games -> !games.isEmpty())
                    .map(List::copyOf)
                    .sorted(Comparator.comparing(games -> games.get(0)))
                    .toList();
        }
    }

    /** Every later release must give the same name, or it would not find the scores. */
    public static String folder(Rules rules, Map<String, String> notes) {
        return day(notes).map(day -> DAILY + day).orElseGet(() -> FOLDER + "/" + nameOf(rules));
    }

    static String nameOf(Rules rules) {
        Board board = rules.board();
        String name = RulesDescription.version(rules) == 1
                ? Integer.toHexString(hashOfFirstRelease(rules))
                : Headings.code(rules);
        return board.width() + "x" + board.height() + "-" + name;
    }

    private static int hashOfFirstRelease(Rules rules) {
        Board board = rules.board();
        int hash = Long.hashCode(rules.speed().interval(0).toNanos());
        hash = 31 * hash + Long.hashCode(rules.speed().interval(1).toNanos());
        hash = 31 * hash + rules.foodCount();
        hash = 31 * hash + rules.pointsPerFood();
        hash = 31 * hash
                + (board.wraps() ? 4 : 0)
                + (rules.solidTail() ? 2 : 0)
                + (rules.bonus().isPresent() ? 1 : 0);
        for (int cell = 0; cell < board.width() * board.height(); cell++) {
            hash = board.isWall(cell % board.width(), cell / board.width()) ? 31 * hash + cell + 1 : hash;
        }
        return hash;
    }
}
