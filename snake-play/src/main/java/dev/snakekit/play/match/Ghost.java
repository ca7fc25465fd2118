package dev.snakekit.play.match;

import dev.snakekit.core.GameView;
import dev.snakekit.core.replay.Playback;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.scene.Field;
import org.jspecify.annotations.Nullable;

/** A recording that plays its own game beside a match, tick for tick, so that the same moves give the same place. */
public final class Ghost {
    private final Replay replay;
    private final Playback playback;
    private final Animator animator;
    private @Nullable Field alone;
    private @Nullable Field together;

    /** The playback is of that replay, and no further on than the match. */
    public Ghost(Replay replay, Playback playback) {
        this.replay = replay;
        this.playback = playback;
        this.animator = new Animator(playback::game);
    }

    public Replay replay() {
        return replay;
    }

    /** Its score at the tick that it has come to. */
    public int score() {
        return playback.game().snake().score();
    }

    /** Catches up with that game. */
    public void follow(GameView game) {
        while (playback.game().ticks() < Math.min(game.ticks(), replay.ticks())) {
            animator.tick(playback::step, game.interval());
        }
    }

    /** The match's field with this ghost on it, for as long as the ghost's game lasts. */
    @SuppressWarnings("ReferenceEquality")
    public Field beside(Match match) {
        Field field = match.field();
        if (match.game().ticks() > replay.ticks()) {
            return field;
        }
        // Renderers tell a new field by identity, and comparing two by value would cost as much as drawing one.
        if (together == null || field != alone) {
            alone = field;
            together = field.withGhosts(animator.field());
        }
        return together;
    }
}
