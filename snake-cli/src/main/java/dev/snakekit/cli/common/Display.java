package dev.snakekit.cli.common;

import dev.snakekit.core.text.Names;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import dev.snakekit.play.store.Store;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --ui} flag: shows an arcade in a frontend, and saves it however the program ends. */
public final class Display {
    /** A window where there is a display, else the terminal. */
    private static final List<String> USUAL = List.of("swing", "tui");

    @Option(
            names = "--ui",
            paramLabel = "NAME",
            description = "swing, fx or tui. By default a window where there is a display, else the terminal.")
    private @Nullable String ui;

    /** Runs the arcade that {@code setUp} describes, with the user's store, until it is quit. */
    public void show(Function<Store, Arcade.Builder> setUp) {
        show(ui, setUp);
    }

    /** As {@link #show(Function)}, in the frontend of that name or, with null, the usual one. */
    public static void show(@Nullable String ui, Function<Store, Arcade.Builder> setUp) {
        List<Frontend> frontends = find(ui == null ? USUAL : List.of(ui));
        Store store = Store.open(Store.defaultFolder());
        Arcade arcade;
        try {
            arcade = setUp.apply(store).store(store).canQuit(true).build();
        } catch (IllegalArgumentException refusal) {
            throw Failure.of(refusal);
        }
        PrintStream err = System.err;
        System.setErr(new PrintStream(new UntilShutdown(err), true));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> save(arcade, store, err), "snake-save"));
        try {
            run(frontends, arcade);
        } finally {
            System.setErr(err);
            save(arcade, store, err);
        }
    }

    /** Also prints what went wrong too late to be shown in the game. */
    private static void save(Arcade arcade, Store store, PrintStream err) {
        arcade.close();
        store.close();
        Failure.warn(store, new PrintWriter(err, true, Charset.defaultCharset()));
    }

    /** What {@code --ui} takes. */
    public static List<String> names() {
        return ServiceLoader.load(Frontend.class).stream()
                .map(provider -> provider.get().name())
                .toList();
    }

    private static List<Frontend> find(List<String> wanted) {
        List<Frontend> all = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (Frontend frontend : ServiceLoader.load(Frontend.class)) {
            all.add(frontend);
            names.add(frontend.name());
        }
        try {
            return wanted.stream()
                    .map(name -> all.get(Names.find("ui", name, names)))
                    .toList();
        } catch (IllegalArgumentException unknown) {
            throw Failure.of(unknown);
        }
    }

    private static void run(List<Frontend> frontends, Arcade arcade) {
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
