package dev.snakekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnakeCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(String... args) {
        return SnakeCommand.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(args);
    }

    @ParameterizedTest
    @CsvSource({"--help", "help"})
    void helpNamesTheFlags(String word) {
        assertThat(run(word)).isZero();
        assertThat(out.toString()).contains("--ui", "--preset", "--record", "--demo");
    }

    @Test
    void completionOffersEachFlagItsOwnValues() {
        assertThat(run("completion")).isZero();
        assertThat(out.toString()).containsPattern("preset_option_args=.*rush").containsPattern("ui_option_args=.*tui");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --preset rsuh             | 2 | Did you mean 'rush'?
            --level crosss            | 2 | Did you mean 'Cross'?
            --ui swng                 | 2 | Did you mean 'swing'?
            --ui web                  | 2 | ./snake --ui web builds
            --prest rush              | 2 | Did you mean --preset
            --size 2000x10            | 2 | not '2000'
            --preset pocket --size 2x2 | 2 | does not fit
            --level cross --size 9x9  | 2 | not both
            --daily --seed 1          | 2 | the same for everyone
            --campaign --level cross  | 2 | their own rules
            --campaign no/such        | 1 | no such folder
            --people 2 --bots 3       | 2 | from 0 to 2
            --key jump=x              | 2 | unknown action 'jump'
            --size 9x9 simulate       | 2 | go after its name
            --seed soon               | 2 | 'soon' is not a whole number
            --level no/such.level     | 1 | such.level
            --ui swing --seed 1       | 1 | display
            """)
    void aMistakeGetsAPlainLineAndItsExitCode(String args, int exitCode, String message) {
        assertThat(run(args.split(" "))).isEqualTo(exitCode);
        assertThat(err.toString()).startsWith("snake: ").contains(message).doesNotContain("Exception");
        assertThat(err.toString().lines()).hasSizeBetween(1, 2);
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void anArgumentCannotSendEscapeCodes() {
        run("--preset", "\u001b[2Jx");
        assertThat(err.toString()).contains("unknown preset").doesNotContain("\u001b");
    }
}
