package dev.snakekit.cli.common;

import dev.snakekit.core.Providers;
import dev.snakekit.core.bot.BotProvider;
import dev.snakekit.core.variant.VariantProvider;
import dev.snakekit.play.store.Store;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * Users' jars. While they are open, they are on the context class path of the command's thread and the threads that it
 * starts, where libraries look for their resources and plug-ins.
 */
public final class Plugins implements AutoCloseable {
    private final ClassLoader usualLoader = Thread.currentThread().getContextClassLoader();

    @Option(
            names = {"--plugins", "--bot-path"},
            paramLabel = "JAR",
            description = "A jar, or folder of classes, with your bots and variants.")
    private List<Path> paths = new ArrayList<>();

    private @Nullable URLClassLoader loader;
    private @Nullable Providers providers;

    /** The built-in variants, those of the command's own modules, and users'. */
    public Providers providers() {
        if (providers == null) {
            List<Providers> found = new ArrayList<>();
            forEach(
                    "variant",
                    VariantProvider.class,
                    provider -> found.add(Providers.builtIn().with(provider)));
            providers = found.stream().reduce(Providers.builtIn(), Providers::with);
        }
        return providers;
    }

    /** The user's store, which then reads games and levels that name these variants. */
    public Store openStore() {
        Providers known = providers();
        Store store = Store.open(Store.defaultFolder());
        store.addProviders(known);
        return store;
    }

    /** Hands over each provider of a service. One that is broken ends the command with a line about {@code what}. */
    public <T> void forEach(String what, Class<T> service, Consumer<T> action) {
        try {
            ServiceLoader.load(service, loader()).forEach(action);
        } catch (Failure known) {
            throw known;
        } catch (ServiceConfigurationError | LinkageError | RuntimeException broken) {
            throw Failure.of("cannot load a " + what + ": " + broken
                    + (broken.getCause() == null ? "" : ": " + broken.getCause()));
        }
    }

    private ClassLoader loader() {
        if (loader == null) {
            loader = new URLClassLoader(
                    paths.stream().map(Plugins::url).toArray(URL[]::new), Plugins.class.getClassLoader());
            Thread.currentThread().setContextClassLoader(loader);
            if (!paths.isEmpty() && !offers(loader, BotProvider.class) && !offers(loader, VariantProvider.class)) {
                throw Failure.of("no bot or variant in " + paths.get(0) + ": name its class in META-INF/services/"
                        + BotProvider.class.getName() + " or " + VariantProvider.class.getName());
            }
        }
        return loader;
    }

    private static boolean offers(URLClassLoader jars, Class<?> service) {
        return jars.findResource("META-INF/services/" + service.getName()) != null;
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

    @Override
    public void close() {
        Thread.currentThread().setContextClassLoader(usualLoader);
        try {
            if (loader != null) {
                loader.close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
