package dev.snakekit.play.scene;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Things to choose from, by keyboard or pointer.
 *
 * @param layout how they are arranged
 * @param items the choices
 * @param selected the position of the one that Enter chooses
 */
public record Menu(Layout layout, List<Item> items, int selected) {
    /** No choices. */
    public static final Menu NONE = new Menu(Layout.BUTTONS, List.of(), 0);

    /** How items are arranged. */
    public enum Layout {
        /** Side by side, in as many rows as that takes. An item's value is its shortcut key, if it has one. */
        BUTTONS,
        /** A line each, with the label on the left and the value on the right. */
        LIST
    }

    /**
     * One choice.
     *
     * @param label what it is
     * @param value its current setting or detail; may be empty
     * @param adjustable whether it has arrows that step the value
     * @param picture a small board that makes a button a tile; tiles stand above the other buttons
     */
    public record Item(String label, String value, boolean adjustable, Optional<Field> picture) {
        /** One with no picture. */
        public Item(String label, String value, boolean adjustable) {
            this(label, value, adjustable, Optional.empty());
        }
    }

    /** The positions of the items that have a picture. */
    public List<Integer> tiles() {
        return positions(true);
    }

    /** The positions of the items that have none. */
    public List<Integer> plainItems() {
        return positions(false);
    }

    private List<Integer> positions(boolean pictured) {
        return IntStream.range(0, items.size())
                .filter(i -> items.get(i).picture().isPresent() == pictured)
                .boxed()
                .toList();
    }
}
