package dev.snakekit.cli.common;

import dev.snakekit.core.text.Names;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import dev.snakekit.play.store.Store;
import java.io.PrintWriter;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --ui} flag: shows an arcade in a frontend, and saves it however the program ends. */
public final class FrontendOptions {
    /** A window where there is a display, else the terminal. */
    private static final List<String> DEFAULTS = List.of("swing", "tui");

    private final List<Frontend> available = ServiceLoader.load(Frontend.class).stream()
            .map(ServiceLoader.Provider::get)
            .toList();

    @Option(
            names = "--ui",
            paramLabel = "NAME",
            description = "swing, fx or tui. By default a window where there is a display, else the terminal.")
    private @Nullable String ui;

    /** What {@code --ui} takes. */
    public List<String> names() {
        return available.stream().map(Frontend::name).toList();
    }

    /** Runs the arcade that {@code setUp} describes, with the user's store, until it is quit. */
    public void show(Function<Store, Arcade.Builder> setUp, PrintWriter err) {
        Store store = Store.open(Store.defaultFolder());
        List<Frontend> frontends;
        Arcade arcade;
        try {
            frontends = (ui == null ? DEFAULTS : List.of(ui))
                    .stream()
                            .map(name -> available.get(Names.find("ui", name, names())))
                            .toList();
            arcade = setUp.apply(store).store(store).canQuit(true).build();
        } catch (IllegalArgumentException refusal) {
            throw Failure.of(refusal);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> save(arcade, store, err), "snake-save"));
        try {
            run(frontends, arcade);
        } finally {
            save(arcade, store, err);
        }
        if (store.hasFailedWrites()) {
            throw Failure.of("a saved game, a score or a recording could not be written");
        }
    }

    /** If any thread runs out of memory, the frontend ends first: a terminal must be restored to show the message. */
    private static void run(List<Frontend> frontends, Arcade arcade) {
        AtomicReference<OutOfMemoryError> exhausted = new AtomicReference<>();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            if (failure instanceof OutOfMemoryError error) {
                exhausted.set(error);
                arcade.close();
            } else {
                failure.printStackTrace();
            }
        });
        runFirstAvailable(frontends, arcade);
        OutOfMemoryError error = exhausted.get();
        if (error != null) {
            throw error;
        }
    }

    /** Also prints what went wrong too late to be shown in the game. */
    private static void save(Arcade arcade, Store store, PrintWriter err) {
        arcade.close();
        store.close();
        Failure.warn(store, err);
    }

    private static void runFirstAvailable(List<Frontend> frontends, Arcade arcade) {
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
}
