package dev.snakekit.play.pixel;

import java.util.ArrayList;
import java.util.List;

/** Drawings and text as they are gathered, from back to front. Text is placed by the middle of its capitals. */
final class Sketch {
    final List<Drawing> drawings = new ArrayList<>();
    final List<Label> labels = new ArrayList<>();
    final Typesetter typesetter;

    Sketch(Typesetter typesetter) {
        this.typesetter = typesetter;
    }

    void add(Drawing drawing) {
        drawings.add(drawing);
    }

    /** Adds a drawing that hides the text gathered so far under an area. */
    void addOver(Drawing drawing, Box area) {
        for (int i = labels.size() - 1; i >= 0; i--) {
            if (labels.get(i).bounds().overlaps(area)) {
                labels.remove(i);
            }
        }
        add(drawing);
    }

    /** Returns the width of the text. */
    double text(String text, Type type, double left, double middle) {
        double width = typesetter.width(text, type);
        if (!text.isEmpty()) {
            double size = type.size();
            int x = (int) Math.round(left);
            int baseline = (int) Math.round(middle + 0.36 * size);
            Box bounds = Box.covering(x, baseline - size, x + width, baseline + 0.2 * size)
                    .grown(0.15 * size + 1);
            labels.add(new Label(text, x, baseline, size, type.bold(), type.colour(), bounds));
        }
        return width;
    }

    void centred(String text, Type type, double centre, double middle) {
        text(text, type, centre - typesetter.width(text, type) / 2, middle);
    }

    /**
     * Sets a line in the room there is, smaller or shorter if need be.
     *
     * @param align 0 for the left, 0.5 for the middle and 1 for the right
     */
    void fitted(String text, Type type, double left, double room, double align, double middle) {
        Type smaller = typesetter.squeezed(text, type, room);
        String shorter = typesetter.shortened(text, smaller, room);
        text(shorter, smaller, left + align * (room - typesetter.width(shorter, smaller)), middle);
    }

    /** Sets centred lines downwards from the top, and returns their height. */
    double paragraph(String text, Type type, double left, double room, double top) {
        double leading = 1.42 * type.size();
        double height = 0;
        for (String line : typesetter.wrapped(text, type, room)) {
            fitted(line, type, left, room, 0.5, top + height + leading / 2);
            height += leading;
        }
        return height;
    }
}
