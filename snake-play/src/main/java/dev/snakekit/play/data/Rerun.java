package dev.snakekit.play.data;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.replay.Playback;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import java.util.Optional;

/** Plays a stored game's moves again, a step at a time, to check its result or to continue it. */
final class Rerun {
    private static final int TICKS_IN_A_STEP = 20_000;

    final StoredGame game;

    private final Playback playback;

    Rerun(StoredGame game, Replay replay) {
        this.game = game;
        this.playback = new Playback(replay);
    }

    /** Returns whether it has reached the end. */
    boolean step() {
        return step(playback);
    }

    static boolean step(Playback playback) {
        return playback.seek(Long.MAX_VALUE, TICKS_IN_A_STEP);
    }

    double progress() {
        return (double) playback.game().ticks() / Math.max(1, game.ticks());
    }

    /** The game at its end. Throws {@link IllegalArgumentException} if that is not what the replay claims. */
    Recorder recorder() {
        return Recorder.resume(playback);
    }

    /** The game at its end; empty, and reported, if the moves do not give the result that the file claims. */
    Optional<Recorder> finish(ReplayFolder files) {
        return finish(files, game.key(), playback);
    }

    static Optional<Recorder> finish(ReplayFolder files, String key, Playback playback) {
        try {
            return Optional.of(Recorder.resume(playback));
        } catch (IllegalArgumentException mismatch) {
            files.skipped(key, new FormatException(key, String.valueOf(mismatch.getMessage())));
            return Optional.empty();
        }
    }
}
