package dev.snakekit.web;

import dev.snakekit.play.pixel.Box;
import dev.snakekit.play.pixel.Label;
import dev.snakekit.play.pixel.Picture;
import dev.snakekit.play.testkit.Driver;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;

/** A page in memory, whose area lies below and beside a notch. It draws a label as a block of its own colour. */
final class FakePage implements Page {
    static final int NOTCH = 40;

    final List<Runnable> refreshes = new ArrayList<>();
    boolean hidden;
    String description = "";

    private final Map<String, EventListener<?>> listeners = new HashMap<>();
    private final List<Runnable> dueAtOnce = new ArrayList<>();
    private Area area = new Area(NOTCH, NOTCH, Driver.WIDTH, Driver.HEIGHT, 1);
    private Runnable onResize = () -> {};
    private int[] canvas = {};
    private int canvasWidth;

    /** Sends an event whose getters give these values, or else false. Returns whether it was kept from the browser. */
    @SuppressWarnings("unchecked")
    boolean send(String type, Class<? extends Event> kind, Map<String, ?> values) {
        boolean[] prevented = {false};
        Object event = Proxy.newProxyInstance(kind.getClassLoader(), new Class<?>[] {kind}, (self, method, args) -> {
            prevented[0] |= method.getName().equals("preventDefault");
            return values.containsKey(method.getName()) ? values.get(method.getName()) : false;
        });
        ((EventListener<Event>) listeners.get(type)).handleEvent((Event) event);
        return prevented[0];
    }

    void resize(int width, int height) {
        area = new Area(NOTCH, NOTCH, width, height, 1);
        onResize.run();
    }

    void runDueTimers() {
        List<Runnable> due = List.copyOf(dueAtOnce);
        dueAtOnce.clear();
        due.forEach(Runnable::run);
    }

    IntBuffer canvas() {
        return IntBuffer.wrap(canvas.clone());
    }

    @Override
    public Area area() {
        return area;
    }

    @Override
    public void onResize(Runnable task) {
        onResize = task;
    }

    @Override
    public <E extends Event> void listen(String type, EventListener<E> listener) {
        listeners.put(type, listener);
    }

    @Override
    public boolean isHidden() {
        return hidden;
    }

    @Override
    public void resizeCanvas(int width, int height) {
        canvas = new int[width * height];
        canvasWidth = width;
    }

    @Override
    public void putPixels(Picture picture, Box box) {
        for (int y = box.top(); y < box.bottom(); y++) {
            int start = y * canvasWidth + box.left();
            System.arraycopy(picture.pixels(), start, canvas, start, box.width());
        }
    }

    @Override
    public void drawLabels(List<Label> labels, String family, Box box) {
        for (Label label : labels) {
            Box text = label.bounds();
            int right = Math.min(box.left() + box.width(), text.left() + text.width());
            int bottom = Math.min(box.top() + box.height(), text.top() + text.height());
            for (int y = Math.max(box.top(), text.top()); y < bottom; y++) {
                for (int x = Math.max(box.left(), text.left()); x < right; x++) {
                    canvas[y * canvasWidth + x] += label.hashCode();
                }
            }
        }
    }

    @Override
    public double textWidth(String text, String family, double size, boolean bold) {
        return text.length() * size / 2;
    }

    @Override
    public void setSurround(int colour) {}

    @Override
    public void describe(String name, String description) {
        this.description = description;
    }

    @Override
    public Runnable after(int millis, Runnable task) {
        if (millis <= 0) {
            dueAtOnce.add(task);
        }
        return () -> dueAtOnce.remove(task);
    }

    @Override
    public Runnable beforeRefresh(Runnable task) {
        return () -> refreshes.add(task);
    }
}
