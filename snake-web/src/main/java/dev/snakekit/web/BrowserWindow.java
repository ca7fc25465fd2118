package dev.snakekit.web;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.PixelView;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;

/** Full screen, where the browser allows it. Its own F11 works besides. */
final class BrowserWindow implements PixelView.Window {
    private final Arcade arcade;

    private BrowserWindow(Arcade arcade) {
        this.arcade = arcade;
    }

    static void offer(Arcade arcade, PixelView view) {
        if (allowsFullScreen()) {
            view.fill(new BrowserWindow(arcade));
            // The browser leaves full screen by itself on Escape.
            HTMLDocument.current().addEventListener("fullscreenchange", event -> {
                if (arcade.isFullScreen() != isFullScreen()) {
                    view.input(Input.Key.F11);
                }
            });
        }
    }

    @Override
    public void fullScreen(boolean on) {
        if (on && !isFullScreen()) {
            enterFullScreen();
        } else if (!on && isFullScreen()) {
            leaveFullScreen();
        }
    }

    @Override
    public void end(@Nullable Throwable failure) {
        arcade.close();
        if (failure != null) {
            HTMLDocument.current().getElementById("failed").setHidden(false);
            failure.printStackTrace();
        }
    }

    @JSBody(script = "return !!document.fullscreenEnabled;")
    private static native boolean allowsFullScreen();

    @JSBody(script = "return !!document.fullscreenElement;")
    private static native boolean isFullScreen();

    @JSBody(script = "document.documentElement.requestFullscreen();")
    private static native void enterFullScreen();

    @JSBody(script = "document.exitFullscreen();")
    private static native void leaveFullScreen();
}
