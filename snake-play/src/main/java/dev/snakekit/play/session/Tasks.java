package dev.snakekit.play.session;

import dev.snakekit.play.data.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The store's tasks whose results a screen waits for. Results arrive as time passes, on the arcade's thread. */
public final class Tasks {
    /** Until the arcade is this old a task gets one slice, so that a long one does not compete with the first frame. */
    private static final long HEAD_START = TimeUnit.MILLISECONDS.toNanos(100);

    private static final long THREAD_POLL = TimeUnit.MILLISECONDS.toNanos(25);
    private static final long SLICE_PAUSE = TimeUnit.MILLISECONDS.toNanos(1);

    private record Pending<T>(Task<T> task, Consumer<T> then) {
        void deliver() {
            task.result().ifPresent(then);
        }
    }

    private final List<Pending<?>> pending = new ArrayList<>();
    private long age;
    private long pause = THREAD_POLL;

    /** Gives the result to {@code then}, perhaps at once, unless the task is cancelled first. */
    public <T> Task<T> start(Task<T> task, Consumer<T> then) {
        task.begin();
        if (task.isOver()) {
            task.result().ifPresent(then);
        } else {
            pending.add(new Pending<>(task, then));
        }
        return task;
    }

    public void advance(long nanos) {
        age = Math.min(HEAD_START, age + nanos);
        for (Pending<?> each : List.copyOf(pending)) {
            if (age == HEAD_START && nanos > 0 && !each.task().isOver()) {
                pause = each.task().proceed() ? THREAD_POLL : SLICE_PAUSE;
            }
            if (each.task().isOver()) {
                pending.remove(each);
                each.deliver();
            }
        }
    }

    /** The nanoseconds until {@link #advance} is due, or {@link Long#MAX_VALUE}. */
    public long wakeIn() {
        return pending.isEmpty() ? Long.MAX_VALUE : pause;
    }

    void cancelAll() {
        pending.forEach(each -> each.task().cancel());
    }
}
