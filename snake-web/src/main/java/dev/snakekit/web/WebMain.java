package dev.snakekit.web;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.store.Store;
import java.util.Locale;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Navigator;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Starts the game when the page has loaded. */
public final class WebMain {
    private WebMain() {}

    /** Takes no arguments. */
    public static void main(String[] args) {
        Store store = Store.withoutThreads(new BrowserStorage());
        Arcade arcade = Arcade.builder()
                .store(store)
                .sound(new BrowserSpeaker())
                .ghosts(true)
                .challengeLink(ChallengeLinks.start())
                .onPhase(ChallengeLinks::onPhase)
                .locale(new Locale(Navigator.getLanguage().split("-", 2)[0]))
                .build();
        BrowserPage page = new BrowserPage(arcade::title);
        SnakePage game = new SnakePage(page, arcade, System::nanoTime);
        BrowserWindow.offer(arcade, game.view);
        new BrowserFiles(game.view::input).offer();
        BrowserClipboard.offer(arcade, game.view);
        ChallengeLinks.follow(game.view);
        game.view.setTouch(hasCoarsePointer());
        game.show();
        // Tries once more what could not be written. A page that the browser brings back can still use the store.
        page.listen("pagehide", event -> store.close());
        if (Window.current().getTop() == Window.current()) {
            HTMLDocument.current().getElementById("game").focus();
            offerInstalling();
        }
    }

    static boolean isServed() {
        return Location.current().getProtocol().startsWith("http");
    }

    /** A page that was opened as a file may not ask for the files beside it. */
    private static void offerInstalling() {
        if (isServed()) {
            link("manifest", "manifest.webmanifest");
            link("apple-touch-icon", "icon-192.png");
            registerWorker("service-worker.js");
        }
    }

    private static void link(String relation, String address) {
        HTMLElement link = HTMLDocument.current().createElement("link");
        link.setAttribute("rel", relation);
        link.setAttribute("href", address);
        HTMLDocument.current().getHead().appendChild(link);
    }

    @JSBody(script = "return matchMedia('(pointer: coarse)').matches;")
    private static native boolean hasCoarsePointer();

    /** Only secure hosts have workers, and the file may have been left behind: the game plays without. */
    @JSBody(
            params = "file",
            script = "if (navigator.serviceWorker) navigator.serviceWorker.register(file).then(null, console.info);")
    private static native void registerWorker(String file);
}
