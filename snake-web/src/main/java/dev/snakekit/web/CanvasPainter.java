package dev.snakekit.web;

import dev.snakekit.play.pixel.Box;
import dev.snakekit.play.pixel.Label;
import dev.snakekit.play.pixel.Painter;
import dev.snakekit.play.pixel.Picture;
import java.util.List;

/** Puts pictures on a page's canvas. */
final class CanvasPainter implements Painter {
    private final Page page;
    private final Runnable frame;
    private final int[] band = new int[Page.MOST_PIXELS];
    private String family = "";
    private int width;
    private int height;
    private int surround;
    private boolean animating;
    private boolean awaitingRefresh;

    CanvasPainter(Page page, Runnable frame) {
        this.page = page;
        this.frame = frame;
    }

    @Override
    public void setFont(String family) {
        this.family = family;
    }

    @Override
    public double textWidth(String text, double size, boolean bold) {
        return page.textWidth(text, family, size, bold);
    }

    @Override
    public void show(Picture picture) {
        if (picture.width() != width || picture.height() != height) {
            width = picture.width();
            height = picture.height();
            page.resizeCanvas(width, height);
        }
        for (Box change : picture.changes()) {
            copy(picture.pixels(), change);
            List<Label> labels = picture.labels().stream()
                    .filter(label -> !label.bounds().intersection(change).isEmpty())
                    .toList();
            if (!labels.isEmpty()) {
                page.drawLabels(labels, family, change);
            }
        }
        if (picture.pixels()[0] != surround) {
            surround = picture.pixels()[0];
            page.setSurround(surround);
        }
    }

    /** Copies a band of rows at a time, swapping red and blue into the order that a canvas has. */
    private void copy(int[] pixels, Box box) {
        int[] out = band;
        int columns = box.width();
        int bottom = box.bottom();
        int rows = out.length / Math.max(1, columns);
        for (int top = box.top(); top < bottom && columns > 0; top += rows) {
            int end = Math.min(bottom, top + rows);
            for (int y = top, to = 0; y < end; y++) {
                for (int from = y * width + box.left(), last = from + columns; from < last; from++) {
                    int pixel = pixels[from];
                    out[to++] = (pixel & 0xff00ff00) | (pixel >> 16 & 0xff) | (pixel & 0xff) << 16;
                }
            }
            page.putPixels(out, new Box(box.left(), top, box.right(), end));
        }
    }

    @Override
    public void animate(boolean on) {
        animating = on;
        awaitRefresh();
    }

    private void awaitRefresh() {
        if (animating && !awaitingRefresh) {
            awaitingRefresh = true;
            page.beforeRefresh(() -> {
                awaitingRefresh = false;
                frame.run();
                awaitRefresh();
            });
        }
    }

    @Override
    public void describe(String name, String description) {
        page.describe(name, description);
    }

    @Override
    public void later(Runnable task) {
        page.after(0, task);
    }

    @Override
    public Runnable after(long nanos, Runnable task) {
        // Rounded up: a timer that fires early would only have to be set again.
        return page.after((int) Math.ceil(nanos / 1e6), task);
    }
}
