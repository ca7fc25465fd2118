package dev.snakekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoticeTest {
    private static final Path NOTICE = Path.of("src/main/resources/META-INF/licenses/NOTICE.txt");

    @ParameterizedTest
    @CsvSource({
        "Lanterna, com.googlecode.lanterna.TextColor",
        "Gson, com.google.gson.Gson",
        "JLine, org.jline.utils.Signals",
        "OpenJFX, javafx.scene.Node",
        "picocli, picocli.CommandLine"
    })
    void namesTheVersionInUse(String library, Class<?> member) throws IOException, URISyntaxException {
        Path jar = Path.of(
                member.getProtectionDomain().getCodeSource().getLocation().toURI());
        // Maven keeps a jar in a folder that is named for its version.
        assertThat(Files.readString(NOTICE))
                .contains(library + " " + jar.getParent().getFileName() + ",");
    }

    @Test
    void theLicencesThatItNamesAreBesideIt() throws IOException {
        assertThat(Pattern.compile("\\(([\\w.-]+\\.txt)")
                        .matcher(Files.readString(NOTICE))
                        .results())
                .isNotEmpty()
                .allSatisfy(
                        name -> assertThat(NOTICE.resolveSibling(name.group(1))).isNotEmptyFile());
    }
}
