package dev.snakekit.cli.common;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import dev.snakekit.play.store.Store;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/**
 * Runs an arcade as the whole program, and saves it however that ends. A signal, or any thread running out of memory,
 * first ends the frontend by an interrupt: JavaFX must stop drawing before the JVM shuts down, and a terminal must be
 * restored before it can show a message.
 */
final class ArcadeRunner {
    private static final Map<String, Integer> SIGNAL_NUMBERS = Map.of("HUP", 1, "INT", 2, "TERM", 15);

    private final Thread frontendThread = Thread.currentThread();
    private final Arcade arcade;
    private final Store store;
    private final PrintWriter err;
    private volatile @Nullable Throwable stoppedBy;

    ArcadeRunner(Arcade arcade, Store store, PrintWriter err) {
        this.arcade = arcade;
        this.store = store;
        this.err = err;
    }

    /** Plays in the first of these frontends that can run here. */
    void run(List<Frontend> frontends) {
        // For an exit that no signal announces, such as Quit in macOS's menu.
        Runtime.getRuntime().addShutdownHook(new Thread(this::save, "snake-save"));
        Thread.setDefaultUncaughtExceptionHandler(this::onUncaught);
        Map<String, Object> earlierHandlers = new HashMap<>();
        SIGNAL_NUMBERS.forEach((name, number) ->
                earlierHandlers.put(name, Signals.register(name, () -> stop(Failure.signal(number)))));
        try {
            runFirstAvailable(frontends);
        } finally {
            earlierHandlers.forEach(Signals::unregister);
            Thread.interrupted();
            save();
        }
        if (stoppedBy instanceof Failure signal) {
            throw signal;
        }
        if (stoppedBy instanceof OutOfMemoryError exhausted) {
            throw exhausted;
        }
        if (store.hasFailedWrites()) {
            throw Failure.of("a saved game, a score or a recording could not be written");
        }
    }

    private void runFirstAvailable(List<Frontend> frontends) {
        String why = "there is no display and no terminal to play in. Run snake on a desktop or in a terminal.";
        for (Frontend frontend : frontends) {
            try {
                frontend.run(arcade);
                return;
            } catch (Frontend.Unavailable unavailable) {
                why = frontends.size() == 1 ? String.valueOf(unavailable.getMessage()) : why;
            }
        }
        throw Failure.of(why);
    }

    private void onUncaught(Thread thread, Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            stop(failure);
        } else {
            failure.printStackTrace();
        }
    }

    private void stop(Throwable reason) {
        stoppedBy = reason;
        frontendThread.interrupt();
    }

    /** Also prints what went wrong too late to be shown in the game. */
    private void save() {
        arcade.close();
        store.close();
        Failure.warn(store, err);
    }
}
