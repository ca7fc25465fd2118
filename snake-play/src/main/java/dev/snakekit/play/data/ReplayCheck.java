package dev.snakekit.play.data;

import dev.snakekit.core.replay.Replay;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays the moves of a replay from outside the store, to see whether they give the result that it claims. */
public final class ReplayCheck extends Task<ReplayCheck.Verdict> {
    /** The game at its end or, if there is none, how that differs from the claim. */
    public record Verdict(Optional<Saves.Loaded> game, String mismatch) {}

    private final Rerun rerun;

    public ReplayCheck(Replay replay) {
        super(new Worker() {});
        rerun = new Rerun(StoredGame.of("", 0, 0, "", replay), replay);
    }

    @Override
    @Nullable
    Verdict step() {
        if (!rerun.step()) {
            progress = rerun.progress();
            return null;
        }
        try {
            return new Verdict(Optional.of(new Saves.Loaded(rerun.game, rerun.recorder())), "");
        } catch (IllegalArgumentException mismatch) {
            return new Verdict(Optional.empty(), String.valueOf(mismatch.getMessage()));
        }
    }
}
