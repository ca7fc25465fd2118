package dev.snakekit.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.TimeoutError;
import com.microsoft.playwright.options.FilePayload;
import dev.snakekit.core.Direction;
import dev.snakekit.core.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The game in a tab, worked with real keys and touches, and read as a screen reader would. */
final class Tab {
    /** Notes where each text was last drawn, so that a finger can find it. */
    private static final String WATCH_TEXT = """
            window.drawn = new Map();
            const fillText = CanvasRenderingContext2D.prototype.fillText;
            CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
              drawn.set(text, [x / devicePixelRatio, y / devicePixelRatio]);
              fillText.call(this, text, x, y);
            };
            """;

    final Page page;

    /** Errors and warnings in the console, and requests to other hosts. */
    final List<String> faults = new ArrayList<>();

    private final CDPSession devTools;

    Tab(BrowserContext user) {
        page = user.newPage();
        devTools = user.newCDPSession(page);
        page.setDefaultTimeout(Integer.getInteger("patience", 60_000));
        page.addInitScript(WATCH_TEXT);
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> {
            if (List.of("error", "warning").contains(message.type())) {
                faults.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.url().matches("(?s)(file:|data:|blob:|http://127\\.0\\.0\\.1:).*")) {
                faults.add("asked for " + request.url());
            }
        });
    }

    Tab open(String address) {
        page.navigate(address);
        return await("\n");
    }

    Tab reload() {
        page.reload();
        return await("\n");
    }

    /** Opens the page with these lines as its stored settings. */
    Tab openWith(String settings) {
        return open(Chromium.FILE).store("settings.conf", settings).reload();
    }

    Tab store(String key, String text) {
        page.evaluate("([key, text]) => localStorage.setItem('snakekit/' + key, text)", List.of(key, text));
        return this;
    }

    List<Replay> stored(String folder) {
        List<?> texts = (List<?>) page.evaluate(
                "start => Object.keys(localStorage).filter(key => key.startsWith(start)).map(key => localStorage[key])",
                "snakekit/" + folder);
        return texts.stream().map(text -> Replay.read(folder, (String) text)).toList();
    }

    String text() {
        return page.textContent("#description");
    }

    /** Waits until the text on show has a match for the pattern. */
    Tab await(String pattern) {
        try {
            page.waitForFunction("pattern => new RegExp(pattern).test(description.textContent)", pattern);
        } catch (TimeoutError never) {
            throw new AssertionError("never showed " + pattern + ", but:\n" + text() + "\n" + faults, never);
        }
        return this;
    }

    Tab press(String... keys) {
        List.of(keys).forEach(page.keyboard()::press);
        return this;
    }

    Tab pick(String label) {
        return select(label).press("Enter");
    }

    /** Goes down the list on show to that item. */
    Tab select(String label) {
        for (int item = 0; item < 40; item++) {
            if (page.getAttribute("#game", "aria-label").contains(", " + label)) {
                return this;
            }
            press("ArrowDown");
        }
        throw new AssertionError("no item " + label + " in:\n" + text());
    }

    /** Goes back to a game that waits to start. */
    Tab closeMenus() {
        for (int depth = 0; depth < 5 && !text().contains("to start"); depth++) {
            press("Escape");
        }
        return await("to start");
    }

    Tab tap(String label) {
        List<?> place =
                (List<?>) page.waitForFunction("text => drawn.get(text)", label).jsonValue();
        double left = page.locator("#game").boundingBox().x;
        double top = page.locator("#game").boundingBox().y;
        page.touchscreen()
                .tap(left + ((Number) place.get(0)).doubleValue() + 4, top + ((Number) place.get(1)).doubleValue() - 4);
        return this;
    }

    Tab swipe(Direction direction) {
        for (int step = 0; step <= 3; step++) {
            Map<String, Integer> finger = Map.of(
                    "x", Chromium.PHONE_WIDTH / 2 + 30 * step * direction.dx(),
                    "y", Chromium.PHONE_WIDTH / 2 + 30 * step * direction.dy());
            touch(step == 0 ? "touchStart" : "touchMove", List.of(finger));
        }
        touch("touchEnd", List.of());
        return this;
    }

    void touch(String type, List<Map<String, Integer>> fingers) {
        command("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    }

    void command(String method, Map<String, ?> parameters) {
        devTools.send(method, new Gson().toJsonTree(parameters).getAsJsonObject());
    }

    Tab give(String name, String text) {
        page.setInputFiles("#chooser", new FilePayload(name, "text/plain", text.getBytes(UTF_8)));
        return this;
    }

    /** The text of the file that choosing that item saves. */
    String download(String label) throws IOException {
        return Files.readString(page.waitForDownload(() -> pick(label)).path());
    }
}
