package dev.snakekit.play.pixel.raster;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The parts of a picture that must be painted again, as a few boxes. They may overlap where that saves pixels. */
public final class DirtyRegion {
    /** Past this many, handling boxes one by one costs more than painting what lies between them. */
    private static final int MOST_BOXES = 48;

    /** Handing a box to a toolkit costs about as much as painting this many pixels. */
    private static final int COST_OF_A_BOX = 4000;

    private final Rect limit;
    private final List<Rect> boxes = new ArrayList<>();

    public DirtyRegion(Rect limit) {
        this.limit = limit;
    }

    public void add(Rect box) {
        Rect merged = box.intersection(limit);
        if (merged.isEmpty()) {
            return;
        }
        boolean crowded = boxes.size() >= MOST_BOXES;
        int i = 0;
        while (i < boxes.size()) {
            if (crowded || belongTogether(boxes.get(i), merged)) {
                merged = merged.union(boxes.remove(i));
                i = 0;
            } else {
                i++;
            }
        }
        boxes.add(merged);
    }

    private static boolean belongTogether(Rect one, Rect other) {
        return area(one.union(other)) < area(one) + area(other) + COST_OF_A_BOX;
    }

    private static long area(Rect box) {
        return (long) box.width() * box.height();
    }

    /** Adds whatever is in one list and not in the other. */
    public void addChanges(List<Drawing> before, List<Drawing> after) {
        // Most of a frame is as it was, and comparing in order is much cheaper than hashing.
        int most = Math.min(before.size(), after.size());
        int start = 0;
        while (start < most && before.get(start).equals(after.get(start))) {
            start++;
        }
        int end = 0;
        while (start + end < most && before.get(before.size() - 1 - end).equals(after.get(after.size() - 1 - end))) {
            end++;
        }
        Set<Drawing> gone = new HashSet<>(before.subList(start, before.size() - end));
        for (Drawing drawing : after.subList(start, after.size() - end)) {
            if (!gone.remove(drawing)) {
                add(drawing.bounds());
            }
        }
        for (Drawing drawing : gone) {
            add(drawing.bounds());
        }
    }

    public boolean touches(Rect area) {
        for (Rect box : boxes) {
            if (box.overlaps(area)) {
                return true;
            }
        }
        return false;
    }

    public List<Rect> boxes() {
        return List.copyOf(boxes);
    }
}
