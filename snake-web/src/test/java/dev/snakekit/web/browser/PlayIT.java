package dev.snakekit.web.browser;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Level;
import dev.snakekit.core.replay.Replay;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlayIT extends BrowserCheck {
    private static GameView verified(List<Replay> only) {
        assertThat(only).hasSize(1);
        assertThat(only.get(0).verify().mismatch()).isEmpty();
        return only.get(0).verify().game();
    }

    @Test
    void byKeysWithAReloadInMidGame() throws IOException {
        Tab tab = tab(chromium.desktop()).openWith(ENDLESS_FEAST);
        tab.press("ArrowUp").await(SCORED).reload().await("Continue");
        GameView saved = verified(tab.stored("saves/"));
        assertThat(saved.snake().heading()).isEqualTo(Direction.UP);

        int score = saved.snake().score();
        tab.press("Enter").await("P pause").press("p").await("Paused").await("Score " + score + "\n");
        tab.press("p").await("Score (?!" + score + "\n)").press("Escape").pick("Files");
        Replay later = Replay.read("download", tab.download("Save this game"));
        assertThat(later.seed()).isEqualTo(tab.stored("saves/").get(0).seed());
        assertThat(verified(List.of(later)).snake().score()).isGreaterThan(score);
    }

    @Test
    void byTouchWithAReloadInMidGame() {
        Tab tab = tab(chromium.phone()).openWith("foods: 150\nspeed: 400\nsize: 12x16\n");
        tab.swipe(Direction.DOWN).await(SCORED).reload().await("Continue");
        assertThat(verified(tab.stored("saves/")).snake().heading()).isEqualTo(Direction.DOWN);
        // A slow machine reloads with the snake at the wall, where it then waits for a turn.
        tab.tap("Continue").await("Game over|blocked").swipe(Direction.LEFT).await("Game over");
        assertThat(verified(tab.stored("scores/")).isOver()).isTrue();
        assertThat(tab.stored("saves/")).isEmpty();
    }

    @Test
    void touchesNeitherScrollNorZoom() {
        Tab tab = tab(chromium.phone()).open(Chromium.FILE);
        tab.page.evaluate("addEventListener('pointercancel', () => console.error('the browser took a touch'))");
        tab.swipe(Direction.UP).swipe(Direction.LEFT);
        for (int spread = 20; spread < 150; spread += 20) {
            tab.touch(
                    spread == 20 ? "touchStart" : "touchMove",
                    List.of(
                            Map.of("id", 1, "x", 195 - spread, "y", 400),
                            Map.of("id", 2, "x", 195 + spread, "y", 400)));
        }
        tab.touch("touchEnd", List.of());
        assertThat(tab.page.evaluate("[scrollX, scrollY, visualViewport.scale]"))
                .isEqualTo(List.of(0, 0, 1));
    }

    @Test
    void theCanvasHasEveryPixelThatNoNotchCoversEitherWayUp() {
        Tab tab = tab(chromium.phone()).open(Chromium.FILE);
        tab.command("Emulation.setSafeAreaInsetsOverride", Map.of("insets", Map.of("top", 47, "bottom", 34)));
        assertCanvas(tab, 0, 47, 390, 763);
        tab.page.setViewportSize(Chromium.PHONE_HEIGHT, Chromium.PHONE_WIDTH);
        tab.command("Emulation.setSafeAreaInsetsOverride", Map.of("insets", Map.of("left", 47, "right", 47)));
        assertCanvas(tab, 47, 0, 750, 390);
    }

    private static void assertCanvas(Tab tab, double left, double top, double width, double height) {
        tab.page.waitForFunction(
                "([width, height]) => game.width == width && game.height == height",
                List.of(width * Chromium.PHONE_DENSITY, height * Chromium.PHONE_DENSITY));
        BoundingBox box = tab.page.locator("#game").boundingBox();
        assertThat(List.of(box.x, box.y, box.width, box.height)).containsExactly(left, top, width, height);
    }

    @Test
    void aMealIsHeard() {
        Tab tab = tab(chromium.desktop()).openWith(FEAST);
        tab.page.evaluate("""
                const start = AudioBufferSourceNode.prototype.start;
                AudioBufferSourceNode.prototype.start = function () {
                  window.heard ||= this.context.state == 'running' && this.buffer.getChannelData(0).some(x => x > 0.01);
                  start.call(this);
                }; 0""");
        tab.press("ArrowUp").await("Game over");
        assertThat(tab.page.evaluate("window.heard")).isEqualTo(true);
    }

    @Test
    void itSpeaksTheBrowsersLanguage() {
        Tab tab = tab(chromium.desktop("zh-CN")).open(Chromium.FILE).await("分");
        assertThat(tab.page.title()).isEqualTo("贪吃蛇");
    }

    @Test
    void aLevelIsOpenedKeptAndSavedAndItsNameStaysText() throws IOException {
        Level maze = Level.builtIn().get(1);
        Level level = new Level("<img src=x onerror=alert(1)>", "", maze.board(), maze.starts());
        Tab tab = tab(chromium.desktop()).open(Chromium.FILE);
        tab.press("Escape").pick("Files");
        tab.page
                .waitForFileChooser(() -> tab.pick("Open a file"))
                .setFiles(new FilePayload(
                        "own.level", "text/plain", level.toText().getBytes(UTF_16)));
        tab.await("Play\n")
                .reload()
                .press("Escape")
                .pick("Custom game")
                .select("Level")
                .await("<img src=x");
        assertThat(tab.page.locator("img").count()).isZero();
        assertThat(tab.press("Escape").pick("Files").download("Save this level"))
                .isEqualTo(level.toText());
    }

    /** The share of the canvas that has exactly this colour. */
    private static double shareOf(Tab tab, int rgb) {
        return ((Number) tab.page.evaluate("""
                rgb => {
                  const bytes = game.getContext('2d').getImageData(0, 0, game.width, game.height).data;
                  let count = 0;
                  for (let i = 0; i < bytes.length; i += 4) count += (bytes[i] << 16 | bytes[i + 1] << 8 | bytes[i + 2]) == rgb;
                  return 4 * count / bytes.length;
                }""", rgb)).doubleValue();
    }

    @Test
    void theCanvasHasTheThemesColoursWhetherCopiedOrFilled() {
        int floor = 0x17242f;
        int background = 0x0d141c;
        assertThat(shareOf(tab(chromium.phone()).open(Chromium.FILE), floor)).isBetween(0.2, 0.3);
        assertThat(shareOf(
                        tab(chromium.phone())
                                .open(Chromium.FILE)
                                .press("Escape")
                                .await("New game"),
                        background))
                .isBetween(0.8, 0.95);
    }
}
