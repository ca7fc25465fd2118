package dev.snakekit.cli.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class LevelsCheckTest {
    private final StringWriter output = new StringWriter();

    private int check(String name) {
        PrintWriter writer = new PrintWriter(output, true);
        return new CommandLine(new LevelsCommand())
                .setOut(writer)
                .setErr(writer)
                .execute("check", name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            map:/....../...>#./......              | 0 | ok
            map:/..####/....>./..####              | 1 | the start at (4, 1) cannot survive
            map:/..>.##/....##/..####/....>.       | 1 | the start at (4, 3) cannot survive
            length: 4/map:/..#####/.....>./..###.. | 0 | ok
            length: 5/map:/..#####/.....>./..###.. | 1 | the start at (5, 1) cannot survive
            map:/1.####/....>1/..####/..####       | 0 | ok
            """)
    void aStartNeedsAWayToALoopAsLongAsItsSnake(String level, int exitCode, String message, @TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(folder.resolve("a.level"), level.replace('/', '\n'));

        assertThat(check(file.toString())).isEqualTo(exitCode);
        assertThat(output.toString()).contains("a.level: " + message);
    }

    @Test
    void aLevelIsFoundByItsName() {
        assertThat(check("fortress")).isZero();
        assertThat(output.toString()).startsWith("fortress: ok: Fortress");
    }
}
