package dev.snakekit.tui;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.snakekit.play.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Passes strokes on, but makes one stroke of a paste, so that its letters do not act as keys. A paste is what the
 * terminal marks as one or, as some mark nothing, more text in one burst than anybody types.
 */
final class PasteCollector {
    private static final int LONGEST_TYPED_BURST = 20;

    private static final int KEY_MILLIS = 2;

    /** Bridges a busy computer's pauses, and is still shorter than the repeat of a held key. */
    private static final int TEXT_MILLIS = 15;

    /** A paste whose end is not marked within this time has lost its mark. */
    private static final int MARKED_MILLIS = 1000;

    /** A whole paste. */
    static final class Pasted extends KeyStroke {
        final String text;

        Pasted(String text) {
            super(KeyType.Unknown);
            this.text = text;
        }
    }

    private final Consumer<KeyStroke> next;
    private final List<KeyStroke> held = new ArrayList<>();
    private boolean marked;

    PasteCollector(Consumer<KeyStroke> next) {
        this.next = next;
    }

    void accept(KeyStroke stroke) {
        if (stroke instanceof EscapeSequences.PasteMark mark) {
            flush();
            marked = mark.opens;
        } else if (!marked && !isText(stroke)) {
            flush();
            next.accept(stroke);
        } else if (isText(stroke) && held.size() < Input.Paste.LONGEST) {
            held.add(stroke);
        }
    }

    private static boolean isText(KeyStroke stroke) {
        return stroke.getCharacter() != null && !stroke.isCtrlDown() && stroke.getKeyType() != KeyType.Backspace;
    }

    /** How long a gap ends the burst. */
    int patienceMillis() {
        if (marked) {
            return MARKED_MILLIS;
        }
        return held.size() > 2 ? TEXT_MILLIS : KEY_MILLIS;
    }

    /** The burst is over. */
    void flush() {
        if (marked || held.size() > LONGEST_TYPED_BURST) {
            StringBuilder text = new StringBuilder();
            held.forEach(stroke -> text.append(stroke.getCharacter()));
            next.accept(new Pasted(text.toString()));
        } else {
            held.forEach(next);
        }
        held.clear();
        marked = false;
    }
}
