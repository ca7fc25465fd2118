package dev.snakekit.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class StorageIT extends BrowserCheck {
    private static final String PROBLEM = "Cannot|Skipped|Settings:";

    /** The messages that are shown in a minute, in which the menu's lists are looked at too. */
    private static List<String> messages(Tab tab) {
        return List.of(0, 1, 2, 3, 4, 5).stream()
                .flatMap(look -> {
                    String text = tab.text();
                    tab.page.clock().fastForward(7_001);
                    return text.lines();
                })
                .filter(line -> line.matches("(" + PROBLEM + ").*"))
                .distinct()
                .toList();
    }

    private Tab tabWithAClock() {
        Tab tab = tab(chromium.desktop());
        tab.page.clock().install();
        return tab;
    }

    @Test
    void aClosedTabSaves() {
        BrowserContext user = chromium.desktop();
        Tab other = tab(user).open(Chromium.FILE);
        tab(user)
                .openWith(ENDLESS_FEAST)
                .press("ArrowUp")
                .await(SCORED)
                .page
                .close(new Page.CloseOptions().setRunBeforeUnload(true));
        other.page.waitForFunction("Object.keys(localStorage).some(key => key.includes('saves/'))");
        other.reload().await("Continue");
    }

    @Test
    void twoTabsKeepBothTheirScores() {
        BrowserContext user = chromium.desktop();
        Tab first = tab(user).openWith(FEAST);
        Tab second = tab(user).open(Chromium.FILE);
        first.press("ArrowUp").await("Game over");
        second.press("ArrowDown").await("Game over");
        assertThat(first.reload().stored("scores/")).hasSize(2);
    }

    @Test
    void aSettingIsKeptAndASaveHasTheLocalTime() {
        Tab tab = tab(chromium.desktop());
        tab.page.clock().setSystemTime(Instant.parse("2027-01-02T20:00:00Z").toEpochMilli());
        tab.openWith(ENDLESS_FEAST)
                .press("ArrowUp")
                .await(SCORED)
                .press("Escape")
                .pick("Settings")
                .pick("Theme");
        tab.reload().press("Escape").pick("Saved games").await("2027-01-03 01:30");
        assertThat((String) tab.page.evaluate("localStorage['snakekit/settings.conf']"))
                .contains("theme: light");
    }

    @Test
    void fullStorageGivesOneMessageAndIsTriedAgainOnLeaving() {
        Tab tab = tabWithAClock().openWith(FEAST);
        tab.page.evaluate("""
                for (let size = 1 << 22, key = 0; size >= 1; ) {
                  try { localStorage['other' + key++] = 'x'.repeat(size); } catch (full) { size >>= 1; }
                }""");
        tab.press("ArrowUp")
                .await("Game over")
                .await(PROBLEM)
                .press("Enter", "ArrowUp")
                .await("Game over");
        assertThat(messages(tab)).containsExactly("Cannot save: the storage is full (localStorage)");
        tab.page.evaluate("localStorage.removeItem('other0')");
        assertThat(tab.reload().stored("scores/")).hasSize(2);
    }

    @Test
    void damagedStorageGivesOneMessage() {
        Tab tab = tabWithAClock().open(Chromium.FILE);
        for (String key : List.of("settings.conf", "saves/1.replay", "saves/2.replay", "levels/1.level")) {
            tab.store(key, "\0<damaged");
        }
        tab.reload().press("Escape").await(PROBLEM);
        assertThat(messages(tab)).hasSize(1);
        tab.closeMenus().press("ArrowUp").await("Game over");
    }

    @Test
    void forbiddenStorageGivesOneMessage() {
        Tab tab = tabWithAClock();
        tab.page.addInitScript("""
                Object.defineProperty(window, 'localStorage', {
                  get() { throw new DOMException('denied', 'SecurityError'); }
                });""");
        tab.open(Chromium.FILE)
                .press("Escape")
                .pick("Settings")
                .pick("Theme")
                .press("Enter")
                .await(PROBLEM);
        assertThat(messages(tab)).containsExactly("Cannot save: the browser forbids storage (localStorage)");
        tab.closeMenus().press("ArrowUp").await("Game over");
    }
}
