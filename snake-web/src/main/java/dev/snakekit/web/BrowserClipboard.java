package dev.snakekit.web;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.PixelView;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.events.Event;

/** Copies and pastes text. */
final class BrowserClipboard {
    private BrowserClipboard() {}

    static void offer(Arcade arcade, PixelView view) {
        arcade.setClipboard(BrowserClipboard::copy);
        Window.current().addEventListener("paste", event -> view.input(new Input.Paste(pastedText(event))));
    }

    /** An insecure host or a frame may have no clipboard. The player then gets the text in a box, to copy from. */
    private static void copy(String text) {
        write(text).catchError(refused -> Window.prompt("", text));
    }

    @JSBody(
            params = "text",
            script = "return navigator.clipboard ? navigator.clipboard.writeText(text) : Promise.reject();")
    private static native JSPromise<JSObject> write(String text);

    @JSBody(params = "event", script = "return event.clipboardData.getData('text');")
    private static native String pastedText(Event event);
}
