package dev.snakekit.web;

import dev.snakekit.play.pixel.Box;
import dev.snakekit.play.pixel.Label;
import dev.snakekit.play.pixel.Picture;
import java.util.List;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;

/** The browser's calls that show the game, as an interface so that the adapter can be tested without a browser. */
interface Page {
    /** The part of the window that no notch covers, in CSS pixels, and the device pixels to each of them. */
    record Area(double left, double top, double width, double height, double density) {}

    Area area();

    /** Runs the task whenever the area may have changed. */
    void onResize(Runnable task);

    /** Listens on the window, where the events of the whole page arrive. */
    <E extends Event> void listen(String type, EventListener<E> listener);

    boolean isHidden();

    /** Gives the canvas this many device pixels, and clears it. */
    void resizeCanvas(int width, int height);

    /** Copies that box of the picture's pixels to the canvas. */
    void putPixels(Picture picture, Box box);

    /** Draws the parts of those labels that lie in the box. */
    void drawLabels(List<Label> labels, String family, Box box);

    double textWidth(String text, String family, double size, boolean bold);

    /** Colours the page around the canvas, as 0xAARRGGBB. */
    void setSurround(int colour);

    /** Gives a screen reader the scene in words. */
    void describe(String name, String description);

    /** Runs the task after this many milliseconds, and returns what cancels it. */
    Runnable after(int millis, Runnable task);

    /** Returns what has the task run once, before the screen is next refreshed. */
    Runnable beforeRefresh(Runnable task);
}
