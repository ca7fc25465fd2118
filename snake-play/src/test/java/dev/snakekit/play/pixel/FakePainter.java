package dev.snakekit.play.pixel;

import dev.snakekit.play.pixel.raster.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A toolkit whose letters are all equally wide, and which copies only what it is told has changed. */
class FakePainter implements Painter {
    final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    final List<Box> changes = new ArrayList<>();
    int[] pixels = {};
    List<Label> labels = List.of();
    boolean animating;
    String font = "";

    @Override
    public void setFont(String family) {
        font = family;
    }

    @Override
    public double textWidth(String text, double size, boolean bold) {
        return text.length() * size * (bold ? 0.66 : 0.58);
    }

    @Override
    public void show(Picture picture) {
        if (pixels.length != picture.pixels().length) {
            pixels = new int[picture.pixels().length];
        }
        for (Box change : picture.changes()) {
            for (int y = change.top(); y < change.bottom(); y++) {
                int start = y * picture.width() + change.left();
                System.arraycopy(picture.pixels(), start, pixels, start, change.width());
            }
        }
        changes.addAll(picture.changes());
        labels = picture.labels();
    }

    @Override
    public void animate(boolean on) {
        animating = on;
    }

    @Override
    public void later(Runnable task) {
        tasks.add(task);
    }

    List<String> words() {
        return labels.stream().map(Label::text).toList();
    }

    Rect boundsOf(String text) {
        return labels.get(words().lastIndexOf(text)).bounds().toRect();
    }
}
