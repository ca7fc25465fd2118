package dev.snakekit.cli.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.snakekit.play.Frontend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.snakekit");

    @ParameterizedTest
    @EnumSource
    void theProductObeys(Rule rule) {
        rule.check(PRODUCT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"core", "play", "swing", "fx", "tui", "web", "sound", "battlesnake", "cli"})
    void everySourceFileWasImported(String module) throws IOException {
        Path sources = Path.of("..", "snake-" + module, "src", "main", "java");
        List<String> written;
        try (Stream<Path> files = Files.walk(sources)) {
            written = files.map(file -> sources.relativize(file).toString())
                    .filter(name -> name.endsWith(".java") && !name.endsWith("-info.java"))
                    .map(name -> name.replaceFirst("\\.java$", "").replaceAll("[/\\\\]", "."))
                    .toList();
        }

        // The rules tell modules apart by package.
        assertThat(written).isNotEmpty().allMatch(name -> name.startsWith("dev.snakekit." + module + "."));
        assertThat(PRODUCT.stream().map(JavaClass::getName)).containsAll(written);
    }

    @Test
    void eachToolkitModuleProvidesOneFrontend() {
        assertThat(ServiceLoader.load(Frontend.class).stream()
                        .map(provider -> provider.type().getPackageName()))
                .containsExactlyInAnyOrder("dev.snakekit.swing", "dev.snakekit.fx", "dev.snakekit.tui");
    }
}
