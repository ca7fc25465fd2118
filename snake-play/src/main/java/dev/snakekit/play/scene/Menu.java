package dev.snakekit.play.scene;

import java.util.List;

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
        /** Three at most, side by side. An item's value is its shortcut key, if it has one. */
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
     */
    public record Item(String label, String value, boolean adjustable) {}
}
