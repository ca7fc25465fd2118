package dev.snakekit.play.view;

import dev.snakekit.play.input.Input;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Follows a window's keys down and up, to tell a repeat from a press and a key's place from what it typed. */
public final class Keyboard {
    private static final Set<Input> MAY_REPEAT = Set.of(
            Input.Key.UP, Input.Key.RIGHT, Input.Key.DOWN, Input.Key.LEFT, Input.Key.PAGE_UP, Input.Key.PAGE_DOWN);

    /** A key that is held repeats sooner than this, in nanoseconds. */
    private static final long LONGEST_REPEAT_DELAY = 1_000_000_000;

    private static final int GREEK = 0x370;
    private static final int CYRILLIC = 0x400;
    private static final int HEBREW = 0x590;
    private static final int ARABIC = 0x600;

    /** The keys that are down, each with whether the focus has left since, so that its release may have been missed. */
    private final Map<Integer, Boolean> held = new HashMap<>();

    private long focusLostAt;
    private boolean repeating;
    private int pressedCode;
    private int lastLetter;

    /** A key went down, or repeated. A code of 0 is a key that the toolkit knows only by its character. */
    public void press(int code, int character, long now) {
        Boolean doubtful = held.put(identity(code, character), false);
        repeating = doubtful != null && (!doubtful || now - focusLostAt < LONGEST_REPEAT_DELAY);
        pressedCode = code;
    }

    /** A key came up. */
    public void release(int code, int character) {
        held.remove(identity(code, character));
        repeating = false;
        pressedCode = 0;
    }

    /** The keyboard went elsewhere. Keys are not forgotten at once, as a held F11 takes the focus and gives it back. */
    public void loseFocus(long now) {
        held.replaceAll((key, doubtful) -> true);
        focusLostAt = now;
    }

    /** Whether the input comes from a held key that must act only once. */
    public boolean isUnwantedRepeat(Input input) {
        return repeating && (input instanceof Input.Key || input instanceof Input.Typed) && !MAY_REPEAT.contains(input);
    }

    /** On a non-Latin layout, the Latin letter of the key that typed this, if that is known; else the character. */
    public int toLatin(int typed) {
        if (Character.isLetter(typed)) {
            lastLetter = typed;
        }
        // Greek and Hebrew layouts have these marks on Q and W.
        boolean foreign = (typed >= GREEK && Character.isUnicodeIdentifierPart(typed)) || ";/'".indexOf(typed) >= 0;
        if (foreign && pressedCode >= 'A' && pressedCode <= 'Z') {
            return Character.toLowerCase(pressedCode);
        }
        boolean greekQ = typed == ';' && lastLetter >= GREEK && lastLetter < CYRILLIC;
        boolean hebrewQ = typed == '/' && lastLetter >= HEBREW && lastLetter < ARABIC;
        return greekQ || hebrewQ ? 'q' : typed;
    }

    private static int identity(int code, int character) {
        return code != 0 ? code : -Character.toUpperCase(character);
    }
}
