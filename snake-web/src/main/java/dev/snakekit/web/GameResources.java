package dev.snakekit.web;

import dev.snakekit.core.Board;
import dev.snakekit.play.Arcade;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.DefaultResourcesPolicy;

/** Has TeaVM include every resource of core and play; it drops those that nothing names. It runs during the build. */
public final class GameResources extends DefaultResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classNames) {
        return Stream.of(Board.class, Arcade.class)
                .flatMap(type -> besides(type).stream())
                .sorted()
                .toArray(String[]::new);
    }

    private static List<String> besides(Class<?> type) {
        try {
            Path source = Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
            if (Files.isDirectory(source)) {
                return below(source);
            }
            try (FileSystem jar = FileSystems.newFileSystem(source)) {
                return below(jar.getPath("/"));
            }
        } catch (IOException | URISyntaxException unreadable) {
            throw new IllegalStateException(unreadable);
        }
    }

    private static List<String> below(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve("dev"))) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> !name.endsWith(".class"))
                    .toList();
        }
    }
}
