package dev.snakekit.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Block;
import dev.snakekit.web.WebDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The page that is published plays every game in the repository to the result that the JVM gets. */
class SameGameIT extends BrowserCheck {
    private static final Path CLASSIC = Path.of("../snake-core/src/test/resources/recorded/preset-classic.replay");

    private static final int WALK = 400;
    private static final List<String> KEYS = List.of(
            "ArrowDown",
            "ArrowDown",
            "ArrowDown",
            "ArrowUp",
            "ArrowRight",
            "ArrowLeft",
            "End",
            "Enter",
            "Enter",
            "Escape");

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
        assertThat(recordedGames())
                .contains(CLASSIC)
                .anyMatch(file -> file.getParent().endsWith("campaign"));
        Tab tab = tab(chromium.desktop()).open(Chromium.FILE);
        for (Path file : recordedGames()) {
            String text = Files.readString(file);
            tab.give("game.replay", text).await("Checked: |damaged|Cannot");
            assertThat(tab.text()).as("%s", file).contains("Checked: ", shownByTheJvm("game.replay", text) + "\n");
            // Also draws each variant, in mid-game and at its end.
            tab.pick("Watch").press("5", "End").await("End of replay").press("Escape", "Escape");
        }
    }

    /** TeaVM has its own class library, whose faults only a comparison finds. No time passes, so no snake moves. */
    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void aWalkThroughTheScreensShowsTheSameTexts(String language) {
        Instant now = Instant.now().plusSeconds(60);
        Tab tab = tab(chromium.desktop(language));
        tab.page.clock().pauseAt(now.toEpochMilli());
        tab.open(Chromium.FILE).page.evaluate("""
                chooser.click = document.documentElement.requestFullscreen = HTMLAnchorElement.prototype.click = () => {};
                navigator.clipboard.writeText = async () => {}; 0""");

        Arcade arcade = Arcade.builder()
                .locale(Locale.forLanguageTag(language))
                .calendar(Clock.fixed(now, ZoneOffset.UTC))
                .sound(sound -> {})
                .ghosts(true)
                .build();
        arcade.setClipboard(text -> {});
        arcade.input(0, Input.Signal.OWN_WINDOW);
        arcade.input(0, new Input.FileDialogs(() -> {}, (name, text) -> {}));
        WebDriver jvm = new WebDriver(arcade, () -> 0);

        Random random = new Random(language.hashCode());
        for (int step = 0; step < WALK; step++) {
            String key = KEYS.get(random.nextInt(KEYS.size()));
            jvm.press(key);
            assertThat(withoutSeeds(tab.press(key).text())).as("step %d", step).isEqualTo(withoutSeeds(jvm.text()));
        }
    }

    private static String withoutSeeds(String text) {
        return text.replaceAll("-?[0-9]{5,}", "N");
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
