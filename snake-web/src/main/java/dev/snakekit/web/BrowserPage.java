package dev.snakekit.web;

import dev.snakekit.play.pixel.Box;
import dev.snakekit.play.pixel.Label;
import dev.snakekit.play.pixel.Picture;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;

/** The elements of {@code index.html}. */
final class BrowserPage implements Page {
    /** Text is measured at one size and scaled, as small sizes are hinted and so not in proportion. */
    private static final double MEASURED_SIZE = 200;

    private final Window window = Window.current();
    private final HTMLDocument document = HTMLDocument.current();
    private final HTMLElement area = document.getElementById("area");
    private final HTMLCanvasElement canvas = (HTMLCanvasElement) document.getElementById("game");
    private final CanvasRenderingContext2D context = opaqueContext(canvas);

    private final PixelTransfer transfer = new PixelTransfer();
    private final Supplier<String> title;

    BrowserPage(Supplier<String> title) {
        this.title = title;
    }

    @Override
    public Area area() {
        TextRectangle box = area.getBoundingClientRect();
        return new Area(box.getLeft(), box.getTop(), box.getWidth(), box.getHeight(), window.getDevicePixelRatio());
    }

    @Override
    public void onResize(Runnable task) {
        observeSize(area, task::run);
        window.addEventListener("resize", event -> task.run());
    }

    @Override
    public <E extends Event> void listen(String type, EventListener<E> listener) {
        window.addEventListener(type, listener);
    }

    @Override
    public boolean isHidden() {
        return isHidden(document);
    }

    @Override
    public void resizeCanvas(int width, int height) {
        canvas.setWidth(width);
        canvas.setHeight(height);
        canvas.getStyle().setProperty("width", width / window.getDevicePixelRatio() + "px");
        canvas.getStyle().setProperty("height", height / window.getDevicePixelRatio() + "px");
    }

    @Override
    public void putPixels(Picture picture, Box box) {
        transfer.put(picture, box, context);
    }

    @Override
    public void drawLabels(List<Label> labels, String family, Box box) {
        context.save();
        context.beginPath();
        context.rect(box.left(), box.top(), box.width(), box.height());
        context.clip();
        for (Label label : labels) {
            context.setFont(font(family, label.size(), label.bold()));
            context.setFillStyle(css(label.colour()));
            context.fillText(label.text(), label.x(), label.baseline());
        }
        context.restore();
    }

    @Override
    public double textWidth(String text, String family, double size, boolean bold) {
        context.setFont(font(family, MEASURED_SIZE, bold));
        return context.measureText(text).getWidth() * size / MEASURED_SIZE;
    }

    private static String font(String family, double size, boolean bold) {
        return (bold ? "bold " : "") + size + "px " + (family.isEmpty() ? "" : "\"" + family + "\", ") + "sans-serif";
    }

    static String css(int colour) {
        String digits = Integer.toHexString(Integer.rotateLeft(colour, Byte.SIZE));
        return "#" + "0".repeat(8 - digits.length()) + digits;
    }

    @Override
    public void setSurround(int colour) {
        document.getDocumentElement().getStyle().setProperty("background", css(colour));
        document.getElementById("theme").setAttribute("content", css(colour));
    }

    @Override
    public void describe(String name, String description) {
        document.setTitle(title.get());
        canvas.setAttribute("aria-label", name);
        document.getElementById("description").setTextContent(description);
    }

    @Override
    public Runnable after(int millis, Runnable task) {
        int timer = Window.setTimeout(task::run, millis);
        return () -> Window.clearTimeout(timer);
    }

    @Override
    public Runnable beforeRefresh(Runnable task) {
        // Made into a JavaScript function once, rather than for each frame.
        JSObject callback = asFunction(task::run);
        return () -> requestFrame(callback);
    }

    @JSBody(params = "canvas", script = "return canvas.getContext('2d', { alpha: false });")
    private static native CanvasRenderingContext2D opaqueContext(HTMLCanvasElement canvas);

    @JSBody(
            params = {"element", "task"},
            script = "new ResizeObserver(task).observe(element);")
    private static native void observeSize(HTMLElement element, TimerHandler task);

    @JSBody(params = "task", script = "return task;")
    private static native JSObject asFunction(TimerHandler task);

    @JSBody(params = "task", script = "requestAnimationFrame(task);")
    private static native void requestFrame(JSObject task);

    @JSBody(params = "page", script = "return page.hidden;")
    private static native boolean isHidden(JSObject page);
}
