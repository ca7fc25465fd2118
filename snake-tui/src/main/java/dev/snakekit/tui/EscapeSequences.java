package dev.snakekit.tui;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.input.AltAndCharacterPattern;
import com.googlecode.lanterna.input.BasicCharacterPattern;
import com.googlecode.lanterna.input.CharacterPattern;
import com.googlecode.lanterna.input.CtrlAltAndCharacterPattern;
import com.googlecode.lanterna.input.DefaultKeyDecodingProfile;
import com.googlecode.lanterna.input.EscapeSequenceCharacterPattern;
import com.googlecode.lanterna.input.InputDecoder;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the escape sequences that Lanterna lacks: focus, pastes, and the mouse in a terminal of any width. Any other
 * unknown sequence becomes one unknown key, so that it is not typed as Escape and letters.
 */
final class EscapeSequences implements CharacterPattern {
    /** Stands for the terminal losing the keyboard. */
    static final class FocusLost extends KeyStroke {
        FocusLost() {
            super(KeyType.Unknown);
        }
    }

    /** Stands before or after pasted text. */
    static final class PasteMark extends KeyStroke {
        final boolean opens;

        PasteMark(boolean opens) {
            super(KeyType.Unknown);
            this.opens = opens;
        }
    }

    private static final Pattern SEQUENCE = Pattern.compile("\033\\[[ -?]{0,32}[@-~]");
    private static final Pattern MOUSE = Pattern.compile("\033\\[<(\\d{1,3});(\\d{1,5});(\\d{1,5})([Mm])");
    private static final int MOTION = 32;
    private static final int WHEEL = 64;

    /** Lanterna's decoder with these sequences, and with no Alt: Escape and a quick letter are two keys. */
    static InputDecoder decoder(Reader keys) {
        InputDecoder decoder = new InputDecoder(keys);
        // Of two patterns that match, the later wins.
        List<CharacterPattern> patterns = new ArrayList<>(List.of(new EscapeSequences()));
        patterns.addAll(new DefaultKeyDecodingProfile().getPatterns());
        patterns.removeIf(pattern -> pattern instanceof AltAndCharacterPattern
                || pattern instanceof CtrlAltAndCharacterPattern
                || pattern instanceof EscapeSequenceCharacterPattern);
        patterns.add(new EscapeSequenceCharacterPattern() {
            {
                useEscEsc = false;
                // The keypad's 8, 6, 2 and 4, in a terminal that was left in application mode.
                finMap.putAll(Map.of('x', KeyType.ArrowUp, 'v', KeyType.ArrowRight));
                finMap.putAll(Map.of('r', KeyType.ArrowDown, 't', KeyType.ArrowLeft));
            }
        });
        // In raw mode Enter is a lone carriage return, where Lanterna would wait for a NUL to follow.
        patterns.remove(new BasicCharacterPattern(new KeyStroke(KeyType.Enter), '\r', '\0'));
        patterns.add(new BasicCharacterPattern(new KeyStroke(KeyType.Enter), '\r'));
        decoder.addProfile(() -> patterns);
        return decoder;
    }

    @Override
    public @Nullable Matching match(List<Character> characters) {
        StringBuilder text = new StringBuilder();
        characters.forEach(text::append);
        Matcher sequence = SEQUENCE.matcher(text);
        if (!sequence.matches()) {
            return sequence.hitEnd() ? Matching.NOT_YET : null;
        }
        Matcher mouse = MOUSE.matcher(text);
        if (mouse.matches()) {
            return new Matching(mouse(mouse));
        }
        return new Matching(
                switch (text.substring(2)) {
                    case "O" -> new FocusLost();
                    case "200~" -> new PasteMark(true);
                    case "201~" -> new PasteMark(false);
                    default -> new KeyStroke(KeyType.Unknown);
                });
    }

    private static KeyStroke mouse(Matcher report) {
        int code = Integer.parseInt(report.group(1));
        int button = code % 4 + 1;
        MouseActionType action;
        if (code >= WHEEL) {
            if (code >= 2 * WHEEL || button > 2) {
                return new KeyStroke(KeyType.Unknown);
            }
            action = button == 1 ? MouseActionType.SCROLL_UP : MouseActionType.SCROLL_DOWN;
        } else if (code >= MOTION) {
            action = button == 4 ? MouseActionType.MOVE : MouseActionType.DRAG;
        } else {
            action = report.group(4).equals("M") ? MouseActionType.CLICK_DOWN : MouseActionType.CLICK_RELEASE;
        }
        int column = Integer.parseInt(report.group(2)) - 1;
        return new MouseAction(action, button, new TerminalPosition(column, Integer.parseInt(report.group(3)) - 1));
    }
}
