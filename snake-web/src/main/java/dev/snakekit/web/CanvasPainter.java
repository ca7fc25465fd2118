package dev.snakekit.web;

import dev.snakekit.play.pixel.Box;
import dev.snakekit.play.pixel.Label;
import dev.snakekit.play.pixel.Painter;
import dev.snakekit.play.pixel.Picture;
import java.util.ArrayList;
import java.util.List;

/** Puts pictures on a page's canvas. */
final class CanvasPainter implements Painter {
    private final Page page;
    private final Runnable requestFrame;
    private String family = "";
    private int width;
    private int height;
    private int surround;
    private boolean animating;
    private boolean awaitingRefresh;

    CanvasPainter(Page page, Runnable frame) {
        this.page = page;
        this.requestFrame = page.beforeRefresh(() -> {
            awaitingRefresh = false;
            frame.run();
            awaitRefresh();
        });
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
            page.putPixels(picture, change);
            List<Label> labels = new ArrayList<>();
            for (Label label : picture.labels()) {
                if (!label.bounds().intersection(change).isEmpty()) {
                    labels.add(label);
                }
            }
            if (!labels.isEmpty()) {
                page.drawLabels(labels, family, change);
            }
        }
        if (picture.pixels()[0] != surround) {
            surround = picture.pixels()[0];
            page.setSurround(surround);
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
            requestFrame.run();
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
