package dev.snakekit.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Block;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The page that is published plays every game in the repository to the result that the JVM gets. */
class SameGameIT extends BrowserCheck {
    private static final Path CLASSIC = Path.of("../snake-core/src/test/resources/recorded/preset-classic.replay");

    private static List<Path> recordedGames() throws IOException {
        try (Stream<Path> files =
                Stream.concat(Files.walk(Path.of("../snake-core/src")), Files.walk(Path.of("../snake-play/src")))) {
            return files.filter(file -> file.toString().endsWith(".replay"))
                    .sorted()
                    .toList();
        }
    }

    private static String shownByTheJvm(String name, String text) {
        Arcade arcade = Arcade.builder().build();
        arcade.input(0, new Input.FileOpened(name, text));
        while (arcade.nextWake().isPresent()) {
            arcade.advance(arcade.nextWake().getAsLong());
        }
        List<String> lines = new ArrayList<>();
        for (Block block : arcade.scene().panel().orElseThrow().blocks()) {
            if (block instanceof Block.Stats stats) {
                stats.stats().forEach(stat -> lines.add(stat.label() + " " + stat.value()));
            } else {
                lines.add(((Block.Text) block).text());
            }
        }
        return String.join("\n", lines);
    }

    @Test
    void everyRecordedGameHasTheSameResult() throws IOException {
        assertThat(recordedGames()).contains(CLASSIC);
        Tab tab = tab(chromium.desktop()).open(Chromium.FILE);
        for (Path file : recordedGames()) {
            String text = Files.readString(file);
            tab.give("game.replay", text).await("Checked: |damaged|Cannot");
            assertThat(tab.text()).as("%s", file).contains("Checked: ", shownByTheJvm("game.replay", text) + "\n");
            tab.press("Escape");
        }
    }

    @Test
    void anotherSeedIsFoundOut() throws IOException {
        String forged = Files.readString(CLASSIC).replace("seed: ", "seed: 1");
        tab(chromium.desktop()).open(Chromium.FILE).give("game.replay", forged).await("This replay is damaged");
    }

    @Test
    void aReplayIsWatchedAndSavedAsItCame() throws IOException {
        String text = Files.readString(CLASSIC);
        Tab tab = tab(chromium.phone()).open(Chromium.FILE);
        tab.give("game.replay", text)
                .await("Checked")
                .pick("Watch")
                .press("End")
                .await("End of replay");
        Path saved = tab.page.waitForDownload(() -> tab.tap("Save")).path();
        assertThat(saved).hasContent(text);
    }
}
