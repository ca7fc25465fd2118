package dev.snakekit.play.pixel;

import dev.snakekit.play.pixel.raster.DirtyRegion;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextRun;
import dev.snakekit.play.pixel.raster.TextStyle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a window's pixels, and paints only what differs from the frame before. */
final class Repainter {
    private final Rect window;
    private final int[] pixels;
    private List<Drawing> drawings = List.of();
    private List<TextRun> runs = List.of();
    private List<Label> labels = List.of();

    Repainter(Rect window) {
        this.window = window;
        this.pixels = new int[window.width() * window.height()];
    }

    /** {@code whole} is an area that must be painted whole or not at all. */
    Picture paint(int ground, DrawList frame, DirtyRegion dirty, @Nullable Rect whole) {
        dirty.addChanges(drawings, frame.drawings);
        if (!runs.equals(frame.labels)) {
            addTextChanges(runs, frame.labels, dirty);
            addTextChanges(frame.labels, runs, dirty);
            runs = frame.labels;
            labels = runs.stream().map(Repainter::toLabel).toList();
        }
        if (whole != null && dirty.touches(whole)) {
            // Last, so that it paints over what the other boxes make of parts of it.
            dirty.add(whole);
        }
        drawings = frame.drawings;
        List<Rect> changes = dirty.boxes();
        for (Rect change : changes) {
            new Raster(pixels, window.width(), window.height()).within(change).paint(ground, drawings);
        }
        return new Picture(
                pixels,
                window.width(),
                window.height(),
                labels,
                changes.stream().map(Box::of).toList());
    }

    private static void addTextChanges(List<TextRun> labels, List<TextRun> others, DirtyRegion dirty) {
        for (TextRun label : labels) {
            if (!others.contains(label)) {
                dirty.add(label.bounds());
            }
        }
    }

    private static Label toLabel(TextRun run) {
        TextStyle type = run.type();
        return new Label(
                run.text(), run.x(), run.baseline(), type.size(), type.bold(), type.colour(), Box.of(run.bounds()));
    }
}
