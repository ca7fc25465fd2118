package dev.snakekit.play.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snakekit.core.Preset;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files as other editors and keyboards leave them. ISO 8859-1 has the same letters as Windows-1252. */
class EncodingsTest {
    private static final String MAP = "map:\n..>.\n....\n";

    @TempDir
    Path folder;

    private Path file(String text, Charset encoding) throws IOException {
        return Files.write(folder.resolve("a.level"), text.getBytes(encoding));
    }

    @Test
    void aLevelMayHaveAnotherEncodingInACommentButNotInItsName() throws IOException {
        assertThat(LevelFiles.read(file("# café\nname: A\n" + MAP, ISO_8859_1)).name())
                .isEqualTo("A");
        assertThat(LevelFiles.read(file("name: \uFFFD\n" + MAP, UTF_8)).name()).isEqualTo("\uFFFD");
        assertThatThrownBy(() -> LevelFiles.read(file("name: Café\n" + MAP, ISO_8859_1)))
                .hasMessageContaining(":1:10: this character is not UTF-8");
    }

    @Test
    void utf16IsNamed() {
        for (String mark : new String[] {"", "\uFEFF"}) {
            assertThatThrownBy(() -> LevelFiles.read(file(mark + MAP, UTF_16LE)))
                    .hasMessageContainingAll("UTF-16", "save it as UTF-8");
        }
    }

    @Test
    void theGreetingOfAMailedReplayMayHaveAnyEncoding() throws IOException {
        Replay replay = new Recorder(Preset.CLASSIC.rules(), 1).replay();
        assertThat(ReplayFiles.read(file("Grüße\n" + replay.toText() + "André", ISO_8859_1)))
                .isEqualTo(replay);
    }

    @Test
    void settingsKeepCommentsInAnotherEncodingByteForByte() throws IOException {
        Path file = folder.resolve("settings.conf");
        Files.writeString(file, "# café\ntheme: light # été\nsize: 30x20\n", ISO_8859_1);

        try (Store store = Store.open(folder)) {
            assertThat(store.settings()).isEqualTo(Map.of("theme", "light", "size", "30x20"));
            assertThat(store.takeProblem()).isEmpty();
            store.changeSettings(Map.of("theme", "dark"));
        }

        assertThat(Files.readString(file, ISO_8859_1)).isEqualTo("# café\ntheme: dark # été\nsize: 30x20\n");
    }

    @Test
    void everySettingIsReadOrItsLineNamed() {
        SettingsText text = new SettingsText("- size: 30x20\ntheme：light\nspeed up: off\nedges wrap".getBytes(UTF_8));

        assertThat(text.values()).isEqualTo(Map.of("theme", "light"));
        assertThat(text.problem("f").orElseThrow().toString()).contains("'- size: 30x20' (f:1)", "3, 4");
        assertThat(new SettingsText("level: Café".getBytes(ISO_8859_1))
                        .problem("f")
                        .orElseThrow()
                        .toString())
                .contains("not UTF-8", "f:1");
    }
}
