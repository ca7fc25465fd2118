package dev.snakekit.play.screen;

import dev.snakekit.play.data.Task;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A list of what is stored. It takes keys while it waits for the store, and shows how far that has come. */
abstract class StoreScreen extends ListScreen {
    private @Nullable Task<?> awaited;
    private String activity = "";

    StoreScreen(Navigator screens) {
        super(screens);
    }

    /** Gives up the task before, if that is still running. {@code activity} is the key of a text for its progress. */
    final <T> void await(String activity, Task<T> task, Consumer<T> then) {
        cancel();
        this.activity = activity;
        awaited = task;
        session.tasks.start(task, result -> {
            awaited = null;
            then.accept(result);
        });
    }

    final boolean isWaiting() {
        return awaited != null;
    }

    private void cancel() {
        if (awaited != null) {
            awaited.cancel();
        }
    }

    @Override
    String hint() {
        return awaited == null ? super.hint() : session.text(activity, awaited.percent());
    }

    @Override
    final void leave() {
        cancel();
        super.leave();
    }
}
