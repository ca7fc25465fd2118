package dev.snakekit.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

/** Tests of the built page, each of which also fails on an error in the console or a request to another host. */
abstract class BrowserCheck {
    /** So much food that the first few moves are sure to score. */
    static final String FEAST = "foods: 250\nspeed: 60\n";

    static final String ENDLESS_FEAST = "foods: 250\nspeed: 400\nedges: wrap\n";
    static final String SCORED = "Score [1-9]";

    static Chromium chromium;

    private final List<Tab> tabs = new ArrayList<>();

    @BeforeAll
    static void launch() {
        chromium = new Chromium();
    }

    @AfterAll
    static void quit() {
        chromium.close();
    }

    Tab tab(BrowserContext user) {
        Tab tab = new Tab(user);
        tabs.add(tab);
        return tab;
    }

    @AfterEach
    void nothingWentWrong() {
        chromium.browser.contexts().forEach(BrowserContext::close);
        assertThat(tabs).flatMap(tab -> tab.faults).isEmpty();
    }
}
