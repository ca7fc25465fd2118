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
import java.util.Optional;

/** The score tables: a folder for each set of rules, and in it a finished replay for each score. Thread-safe. */
final class Scores {
    private static final String FOLDER = "scores";
    private static final int KEPT = 10;
    private static final int MILLIS_DIGITS = 13;

    private final Shelf shelf;
    private final Background background;

    Scores(Shelf shelf, Background background) {
        this.shelf = shelf;
        this.background = background;
    }

    /** The day of a daily game. It names a folder, so nothing but a date passes. */
    static Optional<String> day(Map<String, String> notes) {
        String day = notes.get("daily");
        return day != null && day.matches("[0-9]{4}-[0-9]{2}-[0-9]{2}") ? Optional.of(day) : Optional.empty();
    }

    List<Entry> table(Rules rules, Map<String, String> notes) {
        return rules.speed() instanceof SpeedCurve ? best(ranked(rules, notes)) : List.of();
    }

    List<List<Entry>> tables() {
        List<List<Entry>> tables = new ArrayList<>();
        for (String folder : shelf.folders(FOLDER)) {
            tablesIn(folder).forEach(table -> tables.add(best(table)));
        }
        tables.sort(Comparator.comparing(Scores::latest).reversed());
        return List.copyOf(tables);
    }

    void add(Replay replay) {
        if (counts(replay) && replay.verify().holds()) {
            long now = shelf.now();
            shelf.put(Shelf.newPath(folder(replay.rules(), replay.notes()), now), replay, now);
            background.submit(() -> prune(replay));
        }
    }

    /**
     * Deletes each score that has ten better ones on the disk. Every program ranks alike, so whatever one of them sees
     * of the others' files, it never deletes one of the true ten best.
     */
    private void prune(Replay added) throws IOException {
        int better = 0;
        for (Entry entry : ranked(added.rules(), added.notes())) {
            if (better == KEPT) {
                shelf.removeNow(entry.path);
            } else if (shelf.isWritten(entry.path)) {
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
        for (Map.Entry<String, Long> file : shelf.list(folder).entrySet()) {
            Optional<Entry> entry = shelf.get(file.getKey(), date(file.getKey(), file.getValue()));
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

    /** The date in a file's name survives a copy to another machine, which its own time may not. */
    private static long date(String path, long changed) {
        int name = path.lastIndexOf('/') + 1;
        try {
            return path.startsWith("-", name + MILLIS_DIGITS)
                    ? Long.parseLong(path, name, name + MILLIS_DIGITS, 10)
                    : changed;
        } catch (NumberFormatException renamed) {
            return changed;
        }
    }

    private static List<Entry> best(List<Entry> ranked) {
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
