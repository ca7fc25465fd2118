package dev.snakekit.web;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.pixel.PixelView;
import java.util.function.LongSupplier;

/** Shows an arcade on a whole page. Hiding or leaving the page pauses the game, which saves it. */
final class SnakePage {
    final PixelView view;
    private final Page page;

    SnakePage(Page page, Arcade arcade, LongSupplier nanoClock) {
        this.page = page;
        this.view = new PixelView(arcade, new CanvasPainter(page, this::frame), nanoClock);
    }

    void show() {
        new WebEvents(page, view).listen();
        page.listen("visibilitychange", event -> view.setShowing(!page.isHidden()));
        page.listen("pagehide", event -> view.setShowing(false));
        page.listen("pageshow", event -> view.setShowing(!page.isHidden()));
        page.onResize(this::resize);
        view.setShowing(!page.isHidden());
        resize();
    }

    private void frame() {
        view.frame();
    }

    private void resize() {
        Page.Area area = page.area();
        view.resize(area.width(), area.height(), area.density());
    }
}
