package dev.snakekit.cli.common;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
            description = "A jar, or folder of classes, with your bots.")
    private List<Path> paths = new ArrayList<>();

    private @Nullable URLClassLoader loader;

    public List<Path> paths() {
        return paths;
    }

    /** Opens them, the first time. */
    public ClassLoader loader() {
        if (loader == null) {
            loader = new URLClassLoader(
                    paths.stream().map(Plugins::url).toArray(URL[]::new), Plugins.class.getClassLoader());
            Thread.currentThread().setContextClassLoader(loader);
        }
        return loader;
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
