package dev.snakekit.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import dev.snakekit.core.Direction;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.zip.GZIPOutputStream;

/**
 * Measures the built page on an emulated phone. A frame is a task of the page's main thread in which the game drew,
 * taken whole from Chromium's trace.
 */
public final class PageBenchmark {
    private static final int STARTS = 9;
    private static final int PLAY_MILLIS = 15_000;
    private static final int PANEL_ROUNDS = 20;
    private static final int FADE_MILLIS = 300;

    private static final String MARK_FRAMES = """
            for (const name of ['putImageData', 'fillRect']) {
              const draw = CanvasRenderingContext2D.prototype[name];
              CanvasRenderingContext2D.prototype[name] = function (...all) {
                draw.apply(this, all);
                console.timeStamp();
                if (!window.firstFrame) setTimeout(() => window.firstFrame ??= performance.now());
              };
            }
            """;

    /** Changes one pixel in each frame, which shows what the browser spends on a canvas of this size by itself. */
    private static final String ONE_PIXEL = """
            () => {
              const canvas = game.getContext('2d');
              const pixel = new ImageData(1, 1);
              const frame = () => {
                canvas.putImageData(pixel, 0, 0);
                requestAnimationFrame(frame);
              };
              frame();
            }""";

    /** An event of the trace, with its times in microseconds: its start, its length, and the CPU time in it. */
    private record Event(String name, int pid, long tid, double ts, double dur, double tdur) {
        boolean contains(Event other) {
            return pid == other.pid && tid == other.tid && ts <= other.ts && other.ts <= ts + dur;
        }
    }

    /** A task that drew, and the CPU time of the game's own code in it. */
    private record Frame(Event task, double own) {}

    private record Trace(List<Event> traceEvents) {}

    private PageBenchmark() {}

    public static void main(String[] args) throws IOException {
        System.out.printf("gzipped: %d KB%n", gzippedSize() / 1000);
        try (Chromium chromium = new Chromium()) {
            System.out.printf("first frame: %.0f ms, the median of %d%n", firstFrame(chromium), STARTS);
            Tab tab = open(chromium.phone());
            System.out.println("| Median and p99, ms | Frames | The game, CPU | Whole task, CPU | Whole task, clock |");
            report("panels", frames(chromium, tab, () -> openPanels(tab)));
            report("scrolling", frames(chromium, tab, () -> scrollMenu(tab)));
            report("play", frames(chromium, tab, () -> play(tab)));
            tab.command("Emulation.setCPUThrottlingRate", Map.of("rate", 4));
            report("play, CPU throttled 4x", frames(chromium, tab, () -> play(tab)));
            tab.press("p").await("Paused").page.waitForTimeout(2_000);
            System.out.printf(
                    "paused for 3 s: %d frames%n",
                    frames(chromium, tab, () -> tab.page.waitForTimeout(3_000)).size());
            tab.page.evaluate(ONE_PIXEL);
            report("one pixel and no game, CPU throttled 4x", frames(chromium, tab, () -> play(tab)));
        }
    }

    private static int gzippedSize() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            Files.copy(Chromium.SITE.resolve("index.html"), out);
        }
        return packed.size();
    }

    private static Tab open(BrowserContext user) {
        Tab tab = new Tab(user);
        tab.page.addInitScript(MARK_FRAMES);
        return tab.open(Chromium.FILE);
    }

    /** From asking for the page to the end of the task that first drew, for a new user with nothing cached. */
    private static double firstFrame(Chromium chromium) {
        List<Double> times = new ArrayList<>();
        for (int start = 0; start < STARTS; start++) {
            try (BrowserContext user = chromium.phone()) {
                Object time =
                        open(user).page.waitForFunction("window.firstFrame").jsonValue();
                times.add(((Number) time).doubleValue());
            }
        }
        return percentile(times, time -> time, 50);
    }

    /** Pauses a game, which fades a panel in, and goes through the menu and back. */
    private static void openPanels(Tab tab) {
        tab.press("t");
        for (int round = 0; round < PANEL_ROUNDS; round++) {
            for (String key : List.of("p", "Escape", "ArrowDown", "Escape", "p")) {
                tab.press(key).page.waitForTimeout(FADE_MILLIS);
            }
        }
    }

    /** Flicks the longest list down and up. */
    private static void scrollMenu(Tab tab) {
        tab.press("Escape").pick("Variants");
        for (int round = 0; round < PANEL_ROUNDS; round++) {
            tab.swipe(round % 2 == 0 ? Direction.UP : Direction.DOWN).page.waitForTimeout(FADE_MILLIS);
        }
        tab.press("Escape", "Escape", "p");
    }

    private static void play(Tab tab) {
        tab.page.waitForTimeout(PLAY_MILLIS);
    }

    private static List<Frame> frames(Chromium chromium, Tab tab, Runnable action) {
        chromium.browser.startTracing(
                tab.page,
                new Browser.StartTracingOptions()
                        .setCategories(List.of("devtools.timeline", "disabled-by-default-devtools.timeline")));
        action.run();
        List<Event> events = new Gson()
                .fromJson(new String(chromium.browser.stopTracing(), UTF_8), Trace.class)
                .traceEvents();
        List<Event> marks = named("TimeStamp", events);
        List<Event> calls = named("FunctionCall", events);
        return named("RunTask", events).stream()
                .filter(task -> marks.stream().anyMatch(task::contains))
                .map(task -> new Frame(
                        task,
                        calls.stream()
                                .filter(task::contains)
                                .mapToDouble(Event::tdur)
                                .sum()))
                .toList();
    }

    private static List<Event> named(String name, List<Event> events) {
        return events.stream().filter(event -> event.name.equals(name)).toList();
    }

    private static void report(String name, List<Frame> frames) {
        System.out.printf(
                "| %s | %d | %s | %s | %s |%n",
                name,
                frames.size(),
                spread(frames, Frame::own),
                spread(frames, frame -> frame.task.tdur),
                spread(frames, frame -> frame.task.dur));
    }

    private static String spread(List<Frame> frames, ToDoubleFunction<Frame> micros) {
        return "%.1f, %.1f".formatted(percentile(frames, micros, 50) / 1000, percentile(frames, micros, 99) / 1000);
    }

    private static <T> double percentile(List<T> all, ToDoubleFunction<T> value, int percent) {
        return all.stream().mapToDouble(value).sorted().toArray()[(all.size() - 1) * percent / 100];
    }
}
