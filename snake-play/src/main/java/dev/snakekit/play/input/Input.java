package dev.snakekit.play.input;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Something that happened in a frontend, with no meaning attached: the arcade decides what it does. Immutable. */
public sealed interface Input {
    /** A key that types no character went down, or repeated. */
    enum Key implements Input {
        /** The up arrow. */
        UP,
        /** The right arrow. */
        RIGHT,
        /** The down arrow. */
        DOWN,
        /** The left arrow. */
        LEFT,
        /** Enter or Return. */
        ENTER,
        /** Escape. */
        ESCAPE,
        /** Delete or Backspace. */
        DELETE,
        /** Home. */
        HOME,
        /** End. */
        END,
        /** Page Up. */
        PAGE_UP,
        /** Page Down. */
        PAGE_DOWN,
        /** F11. */
        F11
    }

    /**
     * A key that types a character went down, or repeated, with no Control, Alt or Command held.
     *
     * @param codePoint the character as the user's layout gives it, in either case; a space for the space bar
     */
    record Typed(int codePoint) implements Input {
        /** The key that typed it: the same value whatever Caps Lock or a non-Latin layout makes of that key. */
        public int key() {
            return KeyboardLayouts.latin(Character.toLowerCase(codePoint));
        }
    }

    /**
     * Text was pasted.
     *
     * @param text as it came, with its line breaks and control characters; cut to {@link #LONGEST} characters
     */
    record Paste(String text) implements Input {
        /** More than anything that the game reads. */
        public static final int LONGEST = 100_000;

        /** Cuts the text. */
        public Paste {
            text = text.substring(0, Math.min(text.length(), LONGEST));
        }
    }

    /**
     * A finger or the mouse was dragged far enough one way. A long drag may give several.
     *
     * @param direction the way it went
     */
    record Swipe(Direction direction) implements Input {}

    /**
     * The pointer moved onto a menu item.
     *
     * @param item its position in the scene's menu
     */
    record Hover(int item) implements Input {}

    /**
     * A menu item was clicked.
     *
     * @param item its position in the scene's menu
     * @param step -1 or 1 on the arrows of an adjustable item, else 0
     */
    record Pick(int item, int step) implements Input {}

    /**
     * The pointer was pressed or dragged on the status line's bar of progress.
     *
     * @param share where along it, from 0 to 1
     */
    record Seek(double share) implements Input {
        /** Takes a place beyond either end for that end. */
        public Seek {
            share = Math.max(0, Math.min(1, share));
        }
    }

    /**
     * The wheel turned.
     *
     * @param notches how far; positive is down
     */
    record Scroll(int notches) implements Input {}

    /**
     * A terminal cannot show the scene's board, until {@link Signal#FITS}.
     *
     * @param columns the width it needs
     * @param rows the height it needs
     */
    record TooSmall(int columns, int rows) implements Input {}

    /**
     * The frontend can exchange files with the player, so the menu can offer that. Both calls must return at once.
     *
     * @param open asks the player for a file, which arrives later as {@link FileOpened}, if at all
     * @param save takes a file's name, which is no path, and its text
     */
    record FileDialogs(Runnable open, BiConsumer<String, String> save) implements Input {}

    /**
     * The player chose a file, or dropped it on the game.
     *
     * @param name its name, whose extension tells a level from a replay
     * @param text its content
     */
    record FileOpened(String name, String text) implements Input {}

    /**
     * The view shows some boards a quarter turn clockwise, so keys and swipes must steer by what is seen. If this turns
     * the board of a running game, the game pauses.
     *
     * @param turns whether it does so with a board
     */
    record Turning(Predicate<Board> turns) implements Input {}

    /** An event that carries no value. */
    enum Signal implements Input {
        /** A click or tap on anything but a menu item. */
        CLICK,
        /** The display has no characters but ASCII, so texts must be in English. */
        ASCII_ONLY,
        /** The player uses fingers, so texts speak of taps, and what needs a keyboard is not offered. */
        TOUCH,
        /** The player uses a keyboard, as at first. */
        KEYBOARD,
        /** The keyboard went elsewhere. */
        FOCUS_LOST,
        /** Nothing can be seen, as when minimised or removed from a window. Time stands still until {@link #SHOWN}. */
        HIDDEN,
        /** It can be seen again. */
        SHOWN,
        /** The board fits again. */
        FITS,
        /** The game has a window to itself, so the menu can offer full screen. */
        OWN_WINDOW,
        /** The user closed the window or pressed Ctrl-C. */
        QUIT
    }
}
