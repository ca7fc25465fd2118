package dev.snakekit.core.replay;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Rules;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game that remembers its moves. It belongs to one thread at a time; its replays may go to any.
 *
 * <p>When a game outgrows {@link Replay#MAX_TICKS} or {@link Replay#MAX_MOVE_TEXT} it plays on unrecorded: see
 * {@link #isFull()}.
 */
public final class Recorder {
    /** Leaves room for each snake to close a run on the next tick. */
    private static final int FULL = Replay.MAX_MOVE_TEXT - Rules.MAX_PLAYERS * Runs.LONGEST_RUN;

    private final Game game;
    private final long seed;
    private final Runs.Builder[] moves;
    private final Map<String, String> notes;

    /** Version 1 holds headings. Variants can part a heading from the move, so version 2 holds what was asked for. */
    private final boolean recordsHeadings;

    /** The last replay that was within the limits, once the game has left them. */
    private @Nullable Replay last;

    /** Starts a new game. */
    public Recorder(Rules rules, long seed) {
        this(Game.start(rules, seed), seed, Map.of());
        for (int player = 0; player < moves.length; player++) {
            moves[player] = new Runs.Builder(Runs.MOVES);
        }
    }

    private Recorder(Game game, long seed, Map<String, String> notes) {
        this.game = game;
        this.seed = seed;
        this.notes = notes;
        this.recordsHeadings = RulesDescription.version(game.rules()) == 1;
        this.moves = new Runs.Builder[game.players()];
    }

    /**
     * Continues a game after the replay's last tick. Its notes carry over to later replays.
     *
     * @throws IllegalArgumentException if the moves do not give the claimed result
     */
    public static Recorder resume(Replay replay) {
        return resume(replay, new Position(replay));
    }

    /** As {@link #resume(Replay)}, without playing again the ticks that the playback has passed. */
    public static Recorder resume(Playback playback) {
        return resume(playback.replay, playback.copy());
    }

    private static Recorder resume(Replay replay, Position position) {
        position.advanceTo(replay.ticks());
        Optional<String> mismatch = replay.mismatch(position.game);
        if (mismatch.isPresent()) {
            throw new IllegalArgumentException(mismatch.get());
        }
        Recorder recorder = new Recorder(position.game, replay.seed(), replay.notes());
        for (int player = 0; player < recorder.moves.length; player++) {
            recorder.moves[player] = replay.moves.get(player).toBuilder();
        }
        return recorder;
    }

    /** The game, as a live view. */
    public GameView game() {
        return game.view();
    }

    /** The seed that the game was started with. */
    public long seed() {
        return seed;
    }

    /** Plays and records one tick of a lone snake, as {@link Game#step(Direction)} does. */
    public Outcome step(Direction move) {
        checkRoom();
        Outcome outcome = game.step(move);
        record(0, move, true);
        return outcome;
    }

    /** Plays and records one tick, as {@link Game#step(Direction[])} does. */
    public void step(Direction[] moves) {
        checkRoom();
        int living = 0;
        for (int player = 0; player < this.moves.length; player++) {
            living |= game.snake(player).isAlive() ? 1 << player : 0;
        }
        game.step(moves);
        for (int player = 0; player < moves.length; player++) {
            record(player, moves[player], (living >> player & 1) != 0);
        }
    }

    private void checkRoom() {
        int size = 0;
        for (Runs.Builder runs : moves) {
            size += runs.size();
        }
        if (size > FULL || game.ticks() == Replay.MAX_TICKS) {
            last = replay();
        }
    }

    private void record(int player, Direction asked, boolean wasAlive) {
        if (last != null) {
            return;
        }
        if (recordsHeadings) {
            moves[player].add(game.snake(player).heading().ordinal(), 1);
        } else if (wasAlive) {
            moves[player].add(asked.ordinal(), 1);
        } else {
            moves[player].repeat();
        }
    }

    /** Whether the game has outgrown a replay, so that {@link #replay()} stays the unfinished game up to the limit. */
    public boolean isFull() {
        return last != null;
    }

    /** The game so far. It costs the same few objects however long the game is. */
    public Replay replay() {
        if (last != null) {
            return last;
        }
        Runs[] runs = new Runs[moves.length];
        for (int player = 0; player < runs.length; player++) {
            runs[player] = moves[player].build();
        }
        return new Replay(
                game.rules(),
                seed,
                game.ticks(),
                List.of(runs),
                SnakeResult.of(game),
                Replay.endingOf(game),
                game.foodEaten(),
                notes);
    }
}
