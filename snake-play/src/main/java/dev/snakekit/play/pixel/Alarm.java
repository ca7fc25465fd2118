package dev.snakekit.play.pixel;

import java.util.OptionalLong;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Rings once at a given time. The toolkits' own timers count whole milliseconds or whole frames, which would make ticks
 * uneven. It has a thread from when it is first set until it is stopped.
 */
final class Alarm {
    private final Runnable ring;
    private @Nullable ScheduledThreadPoolExecutor timer;
    private @Nullable Future<?> pending;
    private long pendingTime;

    Alarm(Runnable ring) {
        this.ring = ring;
    }

    /** Replaces the time, which is empty for never. */
    void set(OptionalLong time, long now) {
        if (pending != null) {
            if (time.equals(OptionalLong.of(pendingTime)) && pendingTime - now > 0) {
                return;
            }
            pending.cancel(false);
            pending = null;
        }
        if (time.isPresent()) {
            if (timer == null) {
                timer = new ScheduledThreadPoolExecutor(1, Alarm::newThread);
                timer.setRemoveOnCancelPolicy(true);
            }
            pendingTime = time.getAsLong();
            pending = timer.schedule(ring, pendingTime - now, TimeUnit.NANOSECONDS);
        }
    }

    void stop() {
        if (timer != null) {
            timer.shutdownNow();
        }
        timer = null;
        pending = null;
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "Snake alarm");
        thread.setDaemon(true);
        return thread;
    }
}
