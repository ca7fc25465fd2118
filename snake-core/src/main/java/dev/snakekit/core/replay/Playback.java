package dev.snakekit.core.replay;

import dev.snakekit.core.GameView;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a replay a tick at a time, and seeks in both directions. It belongs to one thread at a time. To go back it
 * starts from the nearest of the copies that it made on the way, which take about 24 MB at most.
 */
public final class Playback {
    private static final long COPY_BYTES = 24 << 20;
    private static final long MOST_COPIES = 512;
    private static final long LEAST_SPACING = 4096;

    final Replay replay;

    private final Position position;
    private long spacing;

    /** The position at each multiple of the spacing that has been passed. */
    private final List<Position> copies = new ArrayList<>();

    /** A little before where the last long seek ended, so that single steps back from there are quick. */
    private @Nullable Position recent;

    /** Begins before the first tick. */
    public Playback(Replay replay) {
        this.replay = replay;
        this.position = new Position(replay);
        long count = Math.max(1, Math.min(MOST_COPIES, COPY_BYTES / position.bytes()));
        this.spacing = Math.max(LEAST_SPACING, replay.ticks() / count + 1);
    }

    /** The game at the current tick. It is always the same live view. */
    public GameView game() {
        return position.game.view();
    }

    /** Plays one tick; false if none was left. */
    public boolean step() {
        long before = ticks();
        seek(before + 1);
        return ticks() > before;
    }

    /** Goes to where that many ticks have been played, or to the start or the end if it is beyond them. */
    public void seek(long tick) {
        seek(tick, Long.MAX_VALUE);
    }

    /** Seeks, but plays at most that many ticks, so that a long way can be gone in slices. False until it arrives. */
    public boolean seek(long tick, long mostTicks) {
        long target = Math.max(0, Math.min(tick, replay.ticks()));
        if (target < ticks() || target - ticks() > LEAST_SPACING) {
            jumpTowards(target);
        }
        if (target - ticks() > mostTicks) {
            playTo(ticks() + mostTicks);
            return position.game.isOver();
        }
        if (target - ticks() > 2 * LEAST_SPACING) {
            playTo(target - LEAST_SPACING);
            recent = copy();
        }
        playTo(target);
        return true;
    }

    private void jumpTowards(long target) {
        if (copies.isEmpty()) {
            return;
        }
        Position nearest = copies.get((int) Math.min(target / spacing, copies.size() - 1));
        if (recent != null && recent.game.ticks() <= target && recent.game.ticks() > nearest.game.ticks()) {
            nearest = recent;
        }
        if (target < ticks() || nearest.game.ticks() > ticks()) {
            position.copyFrom(nearest);
        }
    }

    private void playTo(long target) {
        while (ticks() < target && !position.game.isOver()) {
            if (ticks() == copies.size() * spacing) {
                copies.add(copy());
                keepToTheBudget();
            }
            position.advanceTo(Math.min(target, copies.size() * spacing));
        }
    }

    /** Snakes grow and items come as a game goes on, which makes copies larger. Every other copy then goes. */
    private void keepToTheBudget() {
        while (copies.size() > 1 && copyBytes() > COPY_BYTES) {
            for (int odd = copies.size() / 2 * 2 - 1; odd > 0; odd -= 2) {
                copies.remove(odd);
            }
            spacing *= 2;
        }
    }

    long copyBytes() {
        return copies.stream().mapToLong(Position::bytes).sum();
    }

    Position copy() {
        Position copy = new Position(replay);
        copy.copyFrom(position);
        return copy;
    }

    private long ticks() {
        return position.game.ticks();
    }
}
