package dev.snakekit.play.data;

import dev.snakekit.play.daily.Daily;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Counts the days in a row that have a verified daily score. No call waits. */
public final class Streaks {
    private final Scores scores;
    private final Worker worker;

    /** The streaks that end on a day, so that a long one is verified once in a run. */
    private final Map<LocalDate, Integer> known = new ConcurrentHashMap<>();

    public Streaks(Scores scores, Worker worker) {
        this.scores = scores;
        this.worker = worker;
    }

    /** The days in a row that end with that one; 0 if it has no score. */
    public Task<Integer> endingOn(LocalDate last) {
        return new Series<List<List<StoredGame>>, Integer>(worker) {
            private int days;
            private boolean ended;

            @Override
            @Nullable
            Task<List<List<StoredGame>>> next() {
                Integer earlier = ended ? null : known.get(last.minusDays(days));
                if (earlier != null) {
                    days += earlier;
                    ended = true;
                }
                return ended ? null : scores.bestOn(last.minusDays(days));
            }

            /** Any rules count, as the first release's daily was the classic game. */
            @Override
            void take(List<List<StoredGame>> tables) {
                long seed = Daily.seed(last.minusDays(days));
                ended = tables.stream().flatMap(List::stream).noneMatch(game -> game.seed() == seed);
                days += ended ? 0 : 1;
            }

            @Override
            Integer outcome() {
                if (days > 0) {
                    known.put(last, days);
                }
                return days;
            }
        };
    }
}
