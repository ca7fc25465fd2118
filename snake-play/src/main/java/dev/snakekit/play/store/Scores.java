package dev.snakekit.play.store;

import dev.snakekit.core.Board;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.store.Store.Entry;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The score tables: a folder for each set of rules, and in it a finished replay for each score. Thread-safe. */
final class Scores {
    private static final String FOLDER = "scores";
    private static final int KEPT = 10;
    private static final int SCORE = 0;
    private static final int DATE = 1;

    private final ReplayFolder replays;
    private final WriteQueue writes;

    Scores(ReplayFolder replays, WriteQueue writes) {
        this.replays = replays;
        this.writes = writes;
    }

    /** The day of a daily game. It names a folder, so nothing but a date passes. */
    static Optional<String> day(Map<String, String> notes) {
        String day = notes.get("daily");
        return day != null && day.matches("[0-9]{4}-[0-9]{2}-[0-9]{2}") ? Optional.of(day) : Optional.empty();
    }

    List<Entry> table(Rules rules, Map<String, String> notes) {
        return rules.speed() instanceof SpeedCurve ? top(ranked(rules, notes)) : List.of();
    }

    int best(Rules rules, Map<String, String> notes) {
        if (!(rules.speed() instanceof SpeedCurve)) {
            return 0;
        }
        NavigableMap<Long, List<String>> byClaim = new TreeMap<>();
        for (String path : replays.list(folder(rules, notes)).keySet()) {
            byClaim.computeIfAbsent(fromName(path, SCORE, Long.MAX_VALUE), claim -> new ArrayList<>())
                    .add(path);
        }
        int best = 0;
        for (Map.Entry<Long, List<String>> claim : byClaim.descendingMap().entrySet()) {
            for (String path : claim.getValue()) {
                Optional<Entry> entry = claim.getKey() > best ? replays.get(path, 0) : Optional.empty();
                if (entry.isPresent()
                        && counts(entry.get().replay())
                        && entry.get().replay().rules().equals(rules)) {
                    best = Math.max(best, entry.get().replay().score(0));
                }
            }
        }
        return best;
    }

    List<List<Entry>> tables() {
        List<List<Entry>> tables = new ArrayList<>();
        for (String folder : replays.folders(FOLDER)) {
            tablesIn(folder).forEach(table -> tables.add(top(table)));
        }
        tables.sort(Comparator.comparing(Scores::latest).reversed());
        return List.copyOf(tables);
    }

    /** Returns its path, if it counts. */
    Optional<String> add(Replay replay) {
        if (!counts(replay) || !replay.verify().holds()) {
            return Optional.empty();
        }
        long now = replays.now();
        String path = ReplayFolder.newPath(folder(replay.rules(), replay.notes()) + "/" + replay.score(0) + "-" + now);
        replays.put(path, replay, now);
        writes.submit(() -> prune(replay));
        return Optional.of(path);
    }

    /**
     * Deletes each score that has ten better ones on the disk. Every program ranks alike, so whatever one of them sees
     * of the others' files, it never deletes one of the true ten best.
     */
    private void prune(Replay added) throws IOException {
        int better = 0;
        for (Entry entry : ranked(added.rules(), added.notes())) {
            if (better == KEPT) {
                replays.removeNow(entry.path);
            } else if (replays.isWritten(entry.path)) {
                better++;
            }
        }
    }

    private static boolean counts(Replay replay) {
        return replay.isFinished()
                && replay.rules().players() == 1
                && replay.rules().speed() instanceof SpeedCurve
                && !replay.notes().containsKey("autopilot");
    }

    private List<Entry> ranked(Rules rules, Map<String, String> notes) {
        List<Entry> table = read(folder(rules, notes));
        table.removeIf(entry -> !entry.replay().rules().equals(rules));
        return table;
    }

    /** Rules that differ only in what the folder's name leaves out share the folder. */
    private Collection<List<Entry>> tablesIn(String folder) {
        Map<Rules, List<Entry>> tables = new LinkedHashMap<>();
        for (Entry entry : read(folder)) {
            tables.computeIfAbsent(entry.replay().rules(), rules -> new ArrayList<>())
                    .add(entry);
        }
        return tables.values();
    }

    private List<Entry> read(String folder) {
        List<Entry> entries = new ArrayList<>();
        for (Map.Entry<String, Long> file : replays.list(folder).entrySet()) {
            Optional<Entry> entry = replays.get(file.getKey(), fromName(file.getKey(), DATE, file.getValue()));
            if (entry.isPresent() && counts(entry.get().replay())) {
                entries.add(entry.get());
            }
        }
        entries.sort(Scores::rank);
        return entries;
    }

    private static int rank(Entry one, Entry other) {
        int order = Integer.compare(other.replay().score(0), one.replay().score(0));
        order = order != 0 ? order : one.date().compareTo(other.date());
        return order != 0 ? order : one.path.compareTo(other.path);
    }

    /**
     * A file is named {@code score-date-random}. The date there survives a copy to another machine, which the file's
     * own may not. The score only says which files are worth reading first.
     */
    private static long fromName(String path, int part, long otherwise) {
        String[] parts = path.substring(path.lastIndexOf('/') + 1).split("-", -1);
        try {
            return parts.length == 3 && parts[DATE].length() == 13 ? Long.parseLong(parts[part]) : otherwise;
        } catch (NumberFormatException renamed) {
            return otherwise;
        }
    }

    private static List<Entry> top(List<Entry> ranked) {
        return List.copyOf(ranked.subList(0, Math.min(KEPT, ranked.size())));
    }

    private static Instant latest(List<Entry> table) {
        return table.stream().map(Entry::date).max(Comparator.naturalOrder()).orElseThrow();
    }

    /** Every later release must give the same name, or it would not find the scores. */
    static String folder(Rules rules, Map<String, String> notes) {
        Optional<String> day = day(notes);
        if (day.isPresent()) {
            return FOLDER + "/daily-" + day.get();
        }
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
        return FOLDER + "/" + board.width() + "x" + board.height() + "-" + Integer.toHexString(hash);
    }
}
