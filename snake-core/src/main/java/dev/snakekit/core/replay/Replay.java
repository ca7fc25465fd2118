package dev.snakekit.core.replay;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Ending;
import dev.snakekit.core.FormatException;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Providers;
import dev.snakekit.core.Rules;
import dev.snakekit.core.text.ParseError;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.text.SourceLine;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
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
    private final Optional<String> ending;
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
            Optional<String> ending,
            int foodEaten,
            Map<String, String> notes) {
        this.rules = rules;
        this.seed = seed;
        this.ticks = ticks;
        this.moves = moves;
        this.results = results;
        this.ending = ending;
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
        return read(fileName, text, Providers.builtIn());
    }

    /** As {@link #read(String, String)}, for a replay that may name variants or a speed policy of your own. */
    public static Replay read(String fileName, String text, Providers providers) {
        try {
            return ReplayReader.read(text, providers);
        } catch (ParseError fault) {
            throw new FormatException(fileName, fault.line(), fault.column(), fault.reason(), fault.isNewer());
        }
    }

    /** This replay as text that needs no other file. A custom speed policy is written as the intervals it gave. */
    public String toText() {
        return ReplayWriter.write(this);
    }

    /**
     * Plays the moves again and compares the result with the claim, in time proportional to the ticks. A game in which
     * a variant fails has no result, so no claim holds.
     */
    public Verification verify() {
        Position position = new Position(this);
        position.advanceTo(ticks);
        return new Verification(position.game.view(), mismatch(position.game));
    }

    Optional<String> mismatch(GameView game) {
        Optional<Ending> fault = game.ending().filter(end -> end.reason().equals(Ending.FAULT));
        if (fault.isPresent()) {
            return fault.map(Ending::detail);
        }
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
        if (!endingOf(game).equals(ending)) {
            return Optional.of("the moves give " + named(endingOf(game)) + ", but the replay claims " + named(ending));
        }
        return Optional.empty();
    }

    private static String named(Optional<String> ending) {
        return ending.map(reason -> "the ending " + PlainText.quote(reason)).orElse("an unfinished game");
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
        return ending.isPresent();
    }

    /** Why the game is claimed to have ended, as {@link Ending#reason()} gives it. */
    public Optional<String> ending() {
        return ending;
    }

    static Optional<String> endingOf(GameView game) {
        return game.ending().map(ending -> plainReason(ending.reason()));
    }

    static String plainReason(String reason) {
        return PlainText.of(reason, LONGEST_NOTE);
    }

    /** That player's move on each tick, as {@link Recorder#step} could be given it again. */
    public Iterator<Direction> moves(int player) {
        Runs.Cursor cursor = moves.get(player).new Cursor();
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return cursor.left > 0 || cursor.nextRun();
            }

            @Override
            public Direction next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                cursor.left--;
                return Direction.values()[cursor.symbol];
            }
        };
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
        return new Replay(rules, seed, ticks, moves, results, ending, foodEaten, Collections.unmodifiableMap(plain));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Replay replay
                && seed == replay.seed
                && ticks == replay.ticks
                && moves.equals(replay.moves)
                && results.equals(replay.results)
                && ending.equals(replay.ending)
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
