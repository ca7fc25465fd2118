package dev.snakekit.play.data;

import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.words.Message;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.NavigableSet;

/**
 * What a list shows of a save or a high score. It holds no board and no moves, which may take megabytes.
 *
 * @param rank its score or, for a save, how lately it was played; the highest sorts first
 * @param millis when it was last played, since 1970
 * @param textHash tells whether the stored text has changed since
 */
public record StoredGame(
        String key,
        long rank,
        long millis,
        int textHash,
        Message heading,
        Map<String, String> notes,
        int players,
        long seed,
        long ticks,
        int score,
        int length)
        implements Comparable<StoredGame> {
    static StoredGame of(String key, long rank, long millis, String text, Replay replay) {
        return new StoredGame(
                key,
                rank,
                millis,
                text.hashCode(),
                Headings.of(replay),
                replay.notes(),
                replay.rules().players(),
                replay.seed(),
                replay.ticks(),
                replay.score(0),
                replay.length(0));
    }

    /** When it was last played, in this machine's time zone. */
    public LocalDateTime time() {
        return LocalDateTime.ofEpochSecond(millis / 1000 + LocalZone.offsetAt(millis), 0, ZoneOffset.UTC);
    }

    @Override
    public int compareTo(StoredGame other) {
        return compareTo(other.rank, other.millis, other.key);
    }

    /** Of equal ranks the earlier sorts first. Every program sorts alike. */
    int compareTo(long otherRank, long otherMillis, String otherKey) {
        int order = rank != otherRank ? Long.compare(otherRank, rank) : Long.compare(millis, otherMillis);
        return order != 0 ? order : key.compareTo(otherKey);
    }

    /** Whether such a game would be among the first {@code most} of these. */
    static boolean wouldEnter(NavigableSet<StoredGame> first, int most, long rank, long millis, String key) {
        return first.size() < most || first.last().compareTo(rank, millis, key) > 0;
    }

    void enter(NavigableSet<StoredGame> first, int most) {
        first.add(this);
        if (first.size() > most) {
            first.pollLast();
        }
    }
}
