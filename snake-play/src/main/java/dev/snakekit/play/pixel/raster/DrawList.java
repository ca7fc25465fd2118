package dev.snakekit.play.pixel.raster;

import java.util.ArrayList;
import java.util.List;

/** A frame's drawings and text, from back to front. The height given for text is the middle of its capitals. */
public final class DrawList {
    public final List<Drawing> drawings = new ArrayList<>();
    public final List<TextRun> labels = new ArrayList<>();
    public final TextFitter fitter;

    public DrawList(TextFitter fitter) {
        this.fitter = fitter;
    }

    public void add(Drawing drawing) {
        drawings.add(drawing);
    }

    /** Adds a drawing that hides the text gathered so far under an area. */
    public void addOver(Drawing drawing, Rect area) {
        for (int i = labels.size() - 1; i >= 0; i--) {
            if (labels.get(i).bounds().overlaps(area)) {
                labels.remove(i);
            }
        }
        add(drawing);
    }

    /** Returns the width of the text. */
    public double text(String text, TextStyle wanted, double left, double middle) {
        TextStyle type = fitter.legible(wanted);
        double width = fitter.width(text, type);
        if (!text.isEmpty()) {
            double size = type.size();
            int x = (int) Math.round(left);
            int baseline = (int) Math.round(middle + 0.36 * size);
            Rect bounds = Rect.covering(x, baseline - size, x + width, baseline + 0.2 * size)
                    .grown(0.15 * size + 1);
            labels.add(new TextRun(text, x, baseline, type, bounds));
        }
        return width;
    }

    public void centred(String text, TextStyle type, double centre, double middle) {
        text(text, type, centre - fitter.width(text, type) / 2, middle);
    }

    /**
     * Adds a line that fits the room, made smaller or shorter if need be.
     *
     * @param align 0 for the left, 0.5 for the middle and 1 for the right
     */
    public void fitted(String text, TextStyle type, double left, double room, double align, double middle) {
        TextStyle smaller = fitter.squeezed(text, type, room);
        String shorter = fitter.shortened(text, smaller, room);
        text(shorter, smaller, left + align * (room - fitter.width(shorter, smaller)), middle);
    }

    /** Adds centred lines downwards from the top, and returns their height. */
    public double paragraph(String text, TextStyle type, double left, double room, double top) {
        return lines(text, type, left, room, 0.5, top);
    }

    /** Adds centred lines in the middle of a box. */
    public void centredParagraph(String text, TextStyle type, Rect box) {
        double height = new DrawList(fitter).paragraph(text, type, box.left(), box.width(), 0);
        paragraph(text, type, box.left(), box.width(), box.centreY() - height / 2);
    }

    /** As {@link #paragraph}, with lines aligned as by {@link #fitted}. */
    public double lines(String text, TextStyle type, double left, double room, double align, double top) {
        double leading = 1.42 * fitter.legible(type).size();
        double height = 0;
        for (String line : fitter.wrapped(text, type, room)) {
            fitted(line, type, left, room, align, top + height + leading / 2);
            height += leading;
        }
        return height;
    }
}
