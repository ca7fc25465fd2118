package dev.snakekit.play.text;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.view.TextWidth;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row of printable text in several pens, parts of which may be clicked. */
final class StyledLine {
    /** A place on the screen, and what a click there picks. */
    record Target(Region box, Input.Pick pick) {}

    private record Span(String text, Pen pen, Input.@Nullable Pick pick) {}

    private final List<Span> spans = new ArrayList<>();
    private int width;

    StyledLine add(String printable, Pen pen) {
        return add(printable, pen, null);
    }

    StyledLine add(String printable, Pen pen, Input.@Nullable Pick pick) {
        spans.add(new Span(printable, pen, pick));
        width += TextWidth.of(printable);
        return this;
    }

    StyledLine add(StyledLine other) {
        spans.addAll(other.spans);
        width += other.width;
        return this;
    }

    /** Adds spaces up to that width. */
    StyledLine padTo(int columns, Pen pen) {
        return add(spaces(columns - width), pen);
    }

    /** This line in the middle of that many columns. */
    StyledLine centred(int columns, Pen pen) {
        return new StyledLine().padTo((columns - width) / 2, pen).add(this).padTo(columns, pen);
    }

    static String spaces(int count) {
        return " ".repeat(Math.max(0, count));
    }

    int width() {
        return width;
    }

    /** Draws it, and returns where its clickable parts went. */
    List<Target> draw(TextCanvas canvas, int column, int row) {
        List<Target> targets = new ArrayList<>();
        int left = column;
        for (Span span : spans) {
            int right = canvas.write(left, row, span.text(), span.pen());
            if (span.pick() != null) {
                targets.add(new Target(new Region(left, row, right - left, 1), span.pick()));
            }
            left = right;
        }
        return targets;
    }
}
