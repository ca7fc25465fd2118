package dev.snakekit.play.pixel.raster;

import dev.snakekit.play.view.Colour;

/** One line of text in its place. The toolkit draws it, somewhere within the bounds. */
public record TextRun(String text, int x, int baseline, TextStyle type, Rect bounds) {
    public TextRun moved(int dx, int dy) {
        return new TextRun(text, x + dx, baseline + dy, type, bounds.moved(dx, dy));
    }

    public TextRun faded(double opacity) {
        return new TextRun(
                text,
                x,
                baseline,
                new TextStyle(type.size(), type.bold(), Colour.faded(type.colour(), opacity)),
                bounds);
    }
}
