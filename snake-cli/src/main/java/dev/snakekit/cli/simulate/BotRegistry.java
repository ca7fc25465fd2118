package dev.snakekit.cli.simulate;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.core.bot.Autopilot;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.BotProvider;
import dev.snakekit.core.bot.Rival;
import dev.snakekit.core.text.PlainText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.jar.JarFile;

/**
 * The bots that {@code --bot} can name: the built-in ones, and those that users' jars provide. While it is open, those
 * jars are on the context class path of this thread and the threads that it starts, where libraries look for their
 * resources and plug-ins.
 */
final class BotRegistry implements AutoCloseable {
    private static final int LONGEST_NAME = 60;

    private final List<NamedBot> known = new ArrayList<>();
    private final ClassLoader usualLoader = Thread.currentThread().getContextClassLoader();
    private final URLClassLoader loader;

    BotRegistry(List<Path> botPath) {
        add("autopilot", Autopilot::new);
        for (Rival rival : Rival.values()) {
            add(rival.name().toLowerCase(Locale.ROOT), rival::create);
        }
        int builtIn = known.size();
        loader = new URLClassLoader(
                botPath.stream().map(BotRegistry::url).toArray(URL[]::new), Bot.class.getClassLoader());
        Thread.currentThread().setContextClassLoader(loader);
        try {
            for (BotProvider provider : ServiceLoader.load(BotProvider.class, loader)) {
                add(provider.name(), provider::create);
            }
        } catch (ServiceConfigurationError | LinkageError | RuntimeException broken) {
            close();
            throw Failure.of(
                    "cannot load a bot: " + broken + (broken.getCause() == null ? "" : ": " + broken.getCause()));
        }
        if (!botPath.isEmpty() && known.size() == builtIn) {
            close();
            throw Failure.of("no bot in " + botPath.get(0) + ": name your provider's class in its META-INF/services/"
                    + BotProvider.class.getName());
        }
    }

    private static URL url(Path path) {
        try {
            if (!Files.isDirectory(path)) {
                new JarFile(path.toFile()).close();
            }
            return path.toUri().toURL();
        } catch (IOException unreadable) {
            throw Failure.of("cannot read " + path + ": " + (Files.exists(path) ? "it is not a jar" : "no such file"));
        }
    }

    private void add(String given, Supplier<Bot> factory) {
        String name = PlainText.of(given, LONGEST_NAME);
        String stem = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_");
        boolean taken = known.stream().anyMatch(other -> other.fileName().equals(stem));
        known.add(new NamedBot(name, taken ? stem + "." + known.size() : stem, factory));
    }

    /** The bots of those names, in any letter case and each once; the autopilot if there are none. */
    List<NamedBot> pick(List<String> names) {
        return (names.isEmpty() ? List.of("autopilot") : names)
                .stream().map(this::find).distinct().toList();
    }

    private NamedBot find(String asked) {
        String name = PlainText.of(asked, LONGEST_NAME);
        List<NamedBot> found =
                known.stream().filter(bot -> bot.name().equalsIgnoreCase(name)).toList();
        if (found.isEmpty()) {
            throw Failure.usage("unknown bot '" + name + "'; there are "
                    + String.join(", ", known.stream().map(NamedBot::name).toList()));
        }
        if (found.size() > 1) {
            throw Failure.of(found.size() + " bots are named '" + name + "'; give each provider a name of its own");
        }
        return found.get(0);
    }

    @Override
    public void close() {
        Thread.currentThread().setContextClassLoader(usualLoader);
        try {
            loader.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
