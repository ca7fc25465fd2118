package dev.snakekit.web;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.PixelView;
import dev.snakekit.play.scene.Phase;
import org.teavm.jso.browser.History;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;

/** A challenge's link is the page's address with the code after a {@code #}, which no server is sent. */
final class ChallengeLinks {
    private ChallengeLinks() {}

    /** What goes before a code. A file's path would be of no use to a friend, and is private. */
    static String start() {
        return WebMain.isServed() ? addressAlone() + "#" : "";
    }

    static void follow(PixelView view) {
        Window.current().addEventListener("hashchange", event -> open(view));
        open(view);
    }

    private static void open(PixelView view) {
        if (hasCode()) {
            view.input(new Input.Paste(Location.current().getHash()));
        }
    }

    /** Once a game is under way, a reload is to offer its save and not the challenge. */
    static void onPhase(Phase phase) {
        if (phase == Phase.PLAYING && hasCode()) {
            History.current().replaceState(null, "", addressAlone());
        }
    }

    private static boolean hasCode() {
        return !Location.current().getHash().isEmpty();
    }

    private static String addressAlone() {
        return Location.current().getFullURL().split("#", 2)[0];
    }
}
