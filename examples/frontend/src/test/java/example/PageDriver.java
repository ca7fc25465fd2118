package example;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.testkit.Driver;
import java.util.Locale;

/** Turns the contract's gestures into a page's events. A character counts as 10 by 20 pixels. */
class PageDriver implements Driver {
    private final Page page;
    private String picture = "";

    PageDriver(Page page) {
        this.page = page;
    }

    @Override
    public void press(Input.Key key) {
        page.handle("key " + key);
    }

    @Override
    public void type(char character) {
        page.handle("type " + character);
    }

    @Override
    public void mouse(Mouse action, int x, int y) {
        page.handle(action.name().toLowerCase(Locale.ROOT) + " " + x / 10 + " " + y / 20);
    }

    @Override
    public void loseFocus() {
        page.handle("blur");
    }

    @Override
    public void resize(int width, int height) {
        page.handle("size " + width / 10 + " " + height / 20);
    }

    @Override
    public void frame() {
        picture = page.frame();
    }

    @Override
    public Object picture() {
        return picture;
    }

    @Override
    public void close() {}
}
