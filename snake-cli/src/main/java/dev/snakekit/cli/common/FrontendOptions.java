package dev.snakekit.cli.common;

import static dev.snakekit.play.settings.Option.LANGUAGE;
import static dev.snakekit.play.settings.Option.SOUND;

import dev.snakekit.core.text.Names;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import dev.snakekit.play.data.StoreAccess;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.store.Store;
import dev.snakekit.sound.DesktopSpeaker;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of every command that shows an arcade: its frontend, its language and its sound. */
public final class FrontendOptions {
    /** A window where there is a display, else the terminal. */
    private static final List<String> DEFAULTS = List.of("swing", "tui");

    private final List<Frontend> available = ServiceLoader.load(Frontend.class).stream()
            .map(ServiceLoader.Provider::get)
            .toList();

    @Option(
            names = "--ui",
            paramLabel = "NAME",
            description =
                    "swing, fx or tui. By default a window where there is a display, else the terminal. In a checkout, ./snake also takes web.")
    private @Nullable String ui;

    @Option(names = "--language", paramLabel = "en|zh", description = "The game's language; by default the locale's.")
    private @Nullable String language;

    @Option(names = "--sound", paramLabel = "on|off", description = "Whether sounds are played. M changes it in play.")
    private @Nullable String sound;

    /** What {@code --ui} takes. */
    public List<String> names() {
        return available.stream().map(Frontend::name).toList();
    }

    /** Those settings with the sound that was asked for. */
    public Settings applyTo(Settings settings) {
        return new Flags(settings).set(SOUND, sound).settings();
    }

    /** Runs the arcade that {@code setUp} describes, with the user's store, until it is quit. */
    public void show(Plugins plugins, Function<Store, Arcade.Builder> setUp, PrintWriter err) {
        if ("web".equalsIgnoreCase(ui) && !names().contains("web")) {
            throw Failure.usage("the browser's game is a page, which this program does not hold. In a checkout, ./snake"
                    + " --ui web builds snake-web/target/site/index.html and opens it.");
        }
        Store store = plugins.openStore();
        List<Frontend> frontends;
        Arcade arcade;
        try {
            frontends = (ui == null ? DEFAULTS : List.of(ui))
                    .stream()
                            .map(name -> available.get(Names.find("ui", name, names())))
                            .toList();
            StoreAccess.contents(store).preload();
            Arcade.Builder builder = setUp.apply(store)
                    .store(store)
                    .canQuit(true)
                    .sound(new DesktopSpeaker())
                    .locale(Locale.getDefault());
            if (language != null) {
                builder.language(
                        Settings.defaults(List::of).withText(LANGUAGE, language).get(LANGUAGE));
            }
            arcade = builder.build();
        } catch (IllegalArgumentException refusal) {
            throw Failure.of(refusal);
        }
        new ArcadeRunner(arcade, store, err).run(frontends);
    }
}
