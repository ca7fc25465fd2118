package dev.snakekit.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BriefingTest {
    private static Level read(String keys) {
        return Level.read("a.level", keys + "\nmap:\n...>..\n......\n");
    }

    @Test
    void aLevelKeepsItsBriefingAsPlainText() {
        Level level = read("Chapter = One\nintro: \"Go; then \u001bstop # now\"\nstars: 90, 60 # hard");
        assertThat(level.briefing()).isEqualTo(new Briefing("One", "Go; then stop # now", List.of(90L, 60L)));
        assertThat(level.toText()).startsWith("version: 2");
        assertThat(Level.read("a.level", level.toText())).isEqualTo(level);
    }

    @Test
    void aWinOnTheLimitEarnsItsStar() {
        Briefing briefing = read("stars: 90 60").briefing();
        assertThat(LongStream.of(91, 90, 61, 60).mapToInt(briefing::starsFor)).containsExactly(1, 2, 2, 3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stars: 60 90    | fewer ticks than the second
            stars: 90 60 30 | the end of the line
            stars: 0        | must be from 1
            stars: ***      | whole number
            """)
    void aMistakeInTheStarsIsNamedWithItsLine(String line, String reason) {
        assertThatThrownBy(() -> read(line)).hasMessageContainingAll("a.level:1:", reason);
    }
}
