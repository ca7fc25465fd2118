package dev.snakekit.core.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.snakekit.core.Outcome;
import dev.snakekit.core.Preset;
import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.variant.VariantProvider;
import dev.snakekit.core.variant.Variants;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * These files stand for the games that people have stored. If one fails, the generator, a rule or the format has
 * changed: undo that, and never record the file again. Each has a note {@code trace}, a digest of every tick.
 */
class RecordedGamesTest {
    static Map<String, String> texts() {
        Map<String, String> texts = new TreeMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of("src/test/resources/recorded"))) {
            for (Path file : files) {
                texts.put(file.getFileName().toString(), Files.readString(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return texts;
    }

    @TestFactory
    Stream<DynamicTest> eachPlaysAsItDidAndIsWrittenAsItWas() {
        return texts().entrySet().stream()
                .map(file -> dynamicTest(file.getKey(), () -> {
                    Replay replay = Replay.read(file.getKey(), file.getValue());
                    assertThat(replay.verify().mismatch()).isEmpty();
                    assertThat(new Trace(replay).digest())
                            .isEqualTo(replay.notes().get("trace"));
                    assertThat(replay.toText()).isEqualTo(file.getValue());
                }));
    }

    @Test
    void thePresetsAreStillThoseOfStoredScores() {
        Map<String, String> texts = texts();
        for (Preset preset : Preset.values()) {
            String file = "preset-" + preset.name().toLowerCase(Locale.ROOT) + ".replay";
            assertThat(Replay.read(file, texts.get(file)).rules()).isEqualTo(preset.rules());
        }
    }

    @Test
    void eachBuiltInVariantHasOne() {
        Map<String, String> texts = texts();
        for (VariantProvider variant : Variants.providers()) {
            String file = "variant-" + variant.name() + ".replay";
            assertThat(Replay.read(file, texts.get(file)).rules().variants())
                    .extracting(VariantProvider::id)
                    .containsExactly(variant.id());
        }
    }

    @Test
    void togetherTheyCoverEveryRule() {
        Set<String> seen = new TreeSet<>();
        texts().forEach((file, text) -> seen.addAll(new Trace(Replay.read(file, text)).seen));
        assertThat(seen)
                .containsAll(Arrays.stream(Outcome.values()).map(Enum::name).toList())
                .containsAll(
                        Arrays.stream(SpeedCurve.Shape.values()).map(Enum::name).toList())
                .contains("custom speed", "random start", "several foods", "floor with no food", "unfinished")
                .contains("obstacle", "wrap", "one-way portal", "two-way portal", "death beyond a portal")
                .contains("following the tail", "solid tail", "bonus expires", "food takes the bonus's cell")
                .contains("bonus 0", "bonus 1", "bonus 2", "bonus 3", "bonus 4")
                .contains("eight snakes", "longest head lives", "equal heads die", "heads swap", "through the dead")
                .contains("survivor wins", "score decides", "draw");
    }
}
