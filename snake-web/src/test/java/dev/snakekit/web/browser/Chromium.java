package dev.snakekit.web.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A real browser with no window. Each of its users has a storage of their own. */
final class Chromium implements AutoCloseable {
    static final Path SITE = Path.of("target", "site").toAbsolutePath();
    static final String FILE = SITE.resolve("index.html").toUri().toString();
    static final int PHONE_WIDTH = 390;
    static final int PHONE_HEIGHT = 844;
    static final int PHONE_DENSITY = 3;

    private final Playwright playwright =
            Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));

    final Browser browser = playwright
            .chromium()
            .launch(new BrowserType.LaunchOptions()
                    .setExecutablePath(Path.of(System.getenv().getOrDefault("CHROMIUM", "/usr/bin/chromium")))
                    .setArgs(List.of("--disable-gpu", "--disable-quic")));

    BrowserContext desktop() {
        return desktop("en-GB");
    }

    BrowserContext desktop(String locale) {
        return browser.newContext(new Browser.NewContextOptions()
                .setViewportSize(1280, 720)
                .setLocale(locale)
                .setTimezoneId("Asia/Kolkata"));
    }

    BrowserContext phone() {
        return browser.newContext(new Browser.NewContextOptions()
                .setViewportSize(PHONE_WIDTH, PHONE_HEIGHT)
                .setDeviceScaleFactor(PHONE_DENSITY)
                .setLocale("en-GB")
                .setIsMobile(true)
                .setHasTouch(true));
    }

    @Override
    public void close() {
        playwright.close();
    }
}
