package dev.snakekit.play.pixel.raster;

import dev.snakekit.play.view.LineBreaks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Measures, shortens and wraps text. */
public final class TextFitter {
    private static final int MEASURED_SIZE = 100;
    private static final int MOST_REMEMBERED = 1000;

    private final Metrics metrics;
    private final double smallest;
    private final Map<String, Double> plainWidths = new HashMap<>();
    private final Map<String, Double> boldWidths = new HashMap<>();

    /** The toolkit's measure of text, in proportion to the size. */
    public interface Metrics {
        double textWidth(String text, double size, boolean bold);
    }

    /** No text is measured or set smaller than that size. */
    public TextFitter(Metrics metrics, double smallest) {
        this.metrics = metrics;
        this.smallest = smallest;
    }

    /** The style in which text of this style is really set. */
    TextStyle legible(TextStyle type) {
        return type.size() >= smallest ? type : new TextStyle(smallest, type.bold(), type.colour());
    }

    public double width(String text, TextStyle type) {
        Map<String, Double> known = type.bold() ? boldWidths : plainWidths;
        Double width = known.get(text);
        if (width == null) {
            if (known.size() == MOST_REMEMBERED) {
                known.clear();
            }
            width = metrics.textWidth(text, MEASURED_SIZE, type.bold());
            known.put(text, width);
        }
        return width * legible(type).size() / MEASURED_SIZE;
    }

    /** The same style, made a little smaller if that helps the text to fit. */
    public TextStyle squeezed(String text, TextStyle type, double room) {
        double share = Math.max(0.75, room / (width(text, type) + 1));
        return share >= 1 ? type : new TextStyle(type.size() * share, type.bold(), type.colour());
    }

    /** As much as fits, with an ellipsis for the rest. */
    String shortened(String text, TextStyle type, double room) {
        if (width(text, type) <= room + 1) {
            return text;
        }
        int fits = 0;
        int tooMany = text.codePointCount(0, text.length());
        while (tooMany - fits > 1) {
            int middle = (fits + tooMany) / 2;
            if (width(start(text, middle), type) <= room) {
                fits = middle;
            } else {
                tooMany = middle;
            }
        }
        return start(text, fits);
    }

    private static String start(String text, int codePoints) {
        return text.substring(0, text.offsetByCodePoints(0, codePoints)).stripTrailing() + "…";
    }

    /** Breaks between words, into lines of about equal length. A word that is too long gets a line to itself. */
    public List<String> wrapped(String text, TextStyle type, double room) {
        double whole = width(text, type);
        if (whole <= room + 1) {
            return List.of(text);
        }
        List<String> full = filled(text, type, room);
        List<String> even = filled(text, type, Math.min(room, whole / full.size() + 3 * type.size()));
        return even.size() == full.size() ? even : full;
    }

    private List<String> filled(String text, TextStyle type, double room) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        int fits = 0;
        for (int end = 0; end < text.length(); ) {
            end = text.offsetByCodePoints(end, 1);
            if (LineBreaks.isAt(text, end)) {
                if (fits > start && width(text.substring(start, end).strip(), type) > room) {
                    lines.add(text.substring(start, fits).strip());
                    start = fits;
                }
                fits = end;
            }
        }
        lines.add(text.substring(start).strip());
        lines.removeIf(String::isEmpty);
        return lines;
    }
}
