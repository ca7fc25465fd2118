package dev.snakekit.core.replay;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Rules;
import dev.snakekit.core.text.ParseError;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.text.SourceLine;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A recorded game, finished or not: its rules, seed and moves, and the result that they are claimed to give. Immutable
 * and safe to share between threads. A {@link Recorder} makes one.
 */
public final class Replay {
    /** The most ticks in a replay. */
    public static final long MAX_TICKS = 1_000_000_000;

    /** The most characters that the moves of all snakes take. A turn takes one to three; going straight is free. */
    public static final int MAX_MOVE_TEXT = 8_000_000;

    /** The most characters in a replay's text. Whatever a {@link Recorder} gives fits. */
    public static final int MAX_TEXT = 13 << 20;

    static final int MAX_NOTES = 32;

    private static final int LONGEST_KEY = 40;
    private static final int LONGEST_NOTE = 200;

    private final Rules rules;
    private final long seed;
    private final long ticks;
    private final Map<String, String> notes;

    final List<Runs> moves;
    final List<SnakeResult> results;

    /** How much of a custom speed policy the game used: its intervals for up to this much food. */
    final int foodEaten;

    Replay(
            Rules rules,
            long seed,
            long ticks,
            List<Runs> moves,
            List<SnakeResult> results,
            int foodEaten,
            Map<String, String> notes) {
        this.rules = rules;
        this.seed = seed;
        this.ticks = ticks;
        this.moves = moves;
        this.results = results;
        this.foodEaten = foodEaten;
        this.notes = notes;
    }

    /**
     * Reads what {@link #toText()} wrote, in this or an earlier release. The claimed result is not checked: see
     * {@link #verify()}.
     *
     * @param fileName names the text in messages
     * @throws FormatException if the text is not a whole replay within the limits
     */
    public static Replay read(String fileName, String text) {
        try {
            return ReplayReader.read(text);
        } catch (ParseError fault) {
            throw new FormatException(fileName, fault.line(), fault.column(), fault.reason(), fault.isNewer());
        }
    }

    /** This replay as text that needs no other file. A custom speed policy is written as the intervals it gave. */
    public String toText() {
        return ReplayWriter.write(this);
    }

    /** Plays the moves again and compares the result with the claim, in time proportional to the ticks. */
    public Verification verify() {
        Position position = new Position(this);
        position.advanceTo(ticks);
        return new Verification(position.game.view(), mismatch(position.game));
    }

    Optional<String> mismatch(GameView game) {
        if (game.ticks() != ticks) {
            return Optional.of("the game ends on tick " + game.ticks() + ", but the replay claims " + ticks + " ticks");
        }
        List<SnakeResult> actual = SnakeResult.of(game);
        for (int player = 0; player < results.size(); player++) {
            if (!actual.get(player).equals(results.get(player))) {
                return Optional.of("the moves give " + (results.size() > 1 ? "snake " + (player + 1) + " " : "")
                        + actual.get(player) + ", but the replay claims " + results.get(player));
            }
        }
        return Optional.empty();
    }

    /** The rules. After reading, their level has the name and author, and only the starts that the game used. */
    public Rules rules() {
        return rules;
    }

    /** The seed that the game was started with. */
    public long seed() {
        return seed;
    }

    /** The number of ticks recorded. */
    public long ticks() {
        return ticks;
    }

    /** Whether the game is claimed to have ended. If not, {@link Recorder#resume} continues it. */
    public boolean isFinished() {
        int living = 0;
        for (SnakeResult result : results) {
            if (result.outcome() == Outcome.FILLED_BOARD) {
                return true;
            }
            living += result.outcome().isFatal() ? 0 : 1;
        }
        return living < Math.min(2, results.size());
    }

    /** That player's claimed score. */
    public int score(int player) {
        return results.get(player).score();
    }

    /** That player's claimed length. */
    public int length(int player) {
        return results.get(player).length();
    }

    /** What that player's last tick is claimed to have done. */
    public Outcome outcome(int player) {
        return results.get(player).outcome();
    }

    /** Small texts that change no move, such as who played. Unmodifiable, and sorted by key. */
    public Map<String, String> notes() {
        return notes;
    }

    /**
     * This replay with these notes in place of its own. Each value is cut to one line of 200 characters that is safe to
     * show.
     *
     * @param notes at most 32; a key is a lower-case letter, then up to 39 more, digits, {@code -}, {@code _} or dots
     * @throws IllegalArgumentException if there are too many, or a key is not of that form
     */
    public Replay withNotes(Map<String, String> notes) {
        if (notes.size() > MAX_NOTES) {
            throw new IllegalArgumentException("a replay has at most " + MAX_NOTES + " notes, not " + notes.size());
        }
        Map<String, String> plain = new TreeMap<>();
        for (Map.Entry<String, String> note : notes.entrySet()) {
            String key = note.getKey();
            if (key.length() > LONGEST_KEY || !SourceLine.isKey(key)) {
                throw new IllegalArgumentException("a note's key is one lower-case word, not " + PlainText.quote(key));
            }
            plain.put(key, PlainText.of(note.getValue(), LONGEST_NOTE));
        }
        return new Replay(rules, seed, ticks, moves, results, foodEaten, Collections.unmodifiableMap(plain));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Replay replay
                && seed == replay.seed
                && ticks == replay.ticks
                && moves.equals(replay.moves)
                && results.equals(replay.results)
                && notes.equals(replay.notes)
                && rules.equals(replay.rules);
    }

    @Override
    public int hashCode() {
        return Objects.hash(seed, ticks, moves, results, notes);
    }

    @Override
    public String toString() {
        return "Replay[" + rules.board() + ", seed " + seed + ", " + ticks + " ticks, " + results + "]";
    }
}
