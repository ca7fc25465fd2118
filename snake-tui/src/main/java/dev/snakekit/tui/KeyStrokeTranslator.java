package dev.snakekit.tui;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.text.TextView;
import org.jspecify.annotations.Nullable;

/** Passes Lanterna's key strokes on to the arcade, and its mouse to the view. */
final class KeyStrokeTranslator {
    private final Arcade arcade;
    private final TextView view;

    KeyStrokeTranslator(Arcade arcade, TextView view) {
        this.arcade = arcade;
        this.view = view;
    }

    private static boolean isControl(KeyStroke stroke, char letter) {
        return stroke.getKeyType() == KeyType.Character && stroke.isCtrlDown() && stroke.getCharacter() == letter;
    }

    void handle(long now, KeyStroke stroke) {
        if (stroke instanceof MouseAction mouse) {
            point(now, mouse);
            return;
        }
        Input input = translate(stroke);
        if (input != null) {
            arcade.input(now, input);
        }
    }

    private void point(long now, MouseAction mouse) {
        int column = mouse.getPosition().getColumn();
        int row = mouse.getPosition().getRow();
        switch (mouse.getActionType()) {
            case CLICK_DOWN -> {
                if (mouse.getButton() == 1) {
                    view.press(column, row);
                }
            }
            case CLICK_RELEASE -> view.release(now, column, row);
            case MOVE, DRAG -> view.move(now, column, row);
            case SCROLL_UP -> arcade.input(now, new Input.Scroll(-1));
            case SCROLL_DOWN -> arcade.input(now, new Input.Scroll(1));
        }
    }

    private static @Nullable Input translate(KeyStroke stroke) {
        if (stroke instanceof EscapeSequences.FocusLost) {
            return Input.Signal.FOCUS_LOST;
        }
        if (stroke instanceof PasteCollector.Pasted pasted) {
            return new Input.Paste(pasted.text);
        }
        if (isControl(stroke, 'c') || isControl(stroke, '\\')) {
            return Input.Signal.QUIT;
        }
        return switch (stroke.getKeyType()) {
            case ArrowUp -> Input.Key.UP;
            case ArrowRight -> Input.Key.RIGHT;
            case ArrowDown -> Input.Key.DOWN;
            case ArrowLeft -> Input.Key.LEFT;
            case Enter -> Input.Key.ENTER;
            case Escape -> Input.Key.ESCAPE;
            case Backspace, Delete -> Input.Key.DELETE;
            case Home -> Input.Key.HOME;
            case End -> Input.Key.END;
            case PageUp -> Input.Key.PAGE_UP;
            case PageDown -> Input.Key.PAGE_DOWN;
            case EOF -> Input.Signal.QUIT;
            case Character -> stroke.isCtrlDown() || stroke.isAltDown() ? null : new Input.Typed(stroke.getCharacter());
            default -> null;
        };
    }
}
