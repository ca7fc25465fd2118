package dev.snakekit.play.match;

import dev.snakekit.core.GameView;
import dev.snakekit.core.replay.Playback;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.loop.Pacer;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Motion;
import java.time.Duration;

/** A replay, played back in time. Times are nanoseconds. */
public final class ReplayPlayer {
    private static final int SLOWEST = -2;
    private static final int FASTEST = 8;

    /** A long seek goes in slices of a few milliseconds, between which keys are taken and frames drawn. */
    private static final int TICKS_IN_A_SLICE = 500_000;

    private static final long SLICE_PAUSE = 1_000_000;

    private final long length;
    private final Playback playback;
    private final Animator animator;
    private final Pacer pacer;

    /** The speed is two to this power. */
    private int doublings;

    private long target;
    private boolean seeking;

    /** Stands before the first tick, at the speed that the game had. */
    public ReplayPlayer(Replay replay) {
        this.length = replay.ticks();
        this.playback = new Playback(replay);
        this.animator = new Animator(playback::game);
        this.pacer = new Pacer(interval());
    }

    /** The game at the current tick. */
    public GameView game() {
        return playback.game();
    }

    /** The ticks that the replay holds. */
    public long length() {
        return length;
    }

    /** Whether all have been played. */
    public boolean isAtEnd() {
        return game().ticks() >= length || game().isOver();
    }

    /** How many times as fast as the game it plays. */
    public double speed() {
        return Math.scalb(1.0, doublings);
    }

    /** Doubles (1) or halves (-1) the speed, within its limits. */
    public void changeSpeed(int step) {
        doublings = Math.max(SLOWEST, Math.min(FASTEST, doublings + step));
    }

    /** Whether {@link #advance} has yet to bring the last seek to its end. */
    public boolean isSeeking() {
        return seeking;
    }

    /** Goes so many ticks on, or back, from where it is or is bound for. */
    public void skip(long ticks) {
        seek((seeking ? target : game().ticks()) + ticks);
    }

    /** Goes to that tick, or the nearest there is. */
    public void seek(long tick) {
        target = Math.max(0, Math.min(length, tick));
        seeking = !playback.seek(target, TICKS_IN_A_SLICE);
        animator.jump();
        pacer.restart(interval());
    }

    /** Lets time pass, and plays the ticks that fall due. */
    public void advance(long nanos) {
        if (seeking) {
            seek(target);
            return;
        }
        pacer.pass(nanos);
        animator.pass(nanos);
        while (!isAtEnd() && pacer.isDue(false)) {
            animator.tick(playback::step, interval());
            pacer.ticked(interval());
        }
    }

    /** The time until {@link #advance} has a tick to play. */
    public long untilTick() {
        return seeking ? SLICE_PAUSE : pacer.untilDue(false);
    }

    private Duration interval() {
        return Duration.ofNanos((long) (game().interval().toNanos() / speed()));
    }

    /** The board at the current tick. */
    public Field field() {
        return animator.field();
    }

    /** How things move, as long as {@link #advance} is being called. */
    public Motion motion() {
        return animator.motion(pacer.progress(), !isAtEnd());
    }
}
