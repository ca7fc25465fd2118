package example;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.text.Display;
import dev.snakekit.play.text.Pen;
import dev.snakekit.play.text.TextGrid;
import dev.snakekit.play.text.TextView;
import java.util.Scanner;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An arcade as plain text, worked by events such as {@code key UP}, {@code type p} and {@code press 40 12}. */
class Page implements TextGrid {
    private final Arcade arcade;
    private final LongSupplier clock;
    private final TextView view;
    private char[][] rows;

    Page(Arcade arcade, LongSupplier clock) {
        this.arcade = arcade;
        this.clock = clock;
        view = new TextView(arcade, new Display(Display.Colours.NONE, false));
        resize(80, 24);
    }

    void handle(String event) {
        long now = clock.getAsLong();
        Scanner words = new Scanner(event);
        switch (words.hasNext() ? words.next() : "") {
            case "key" -> arcade.input(now, Input.Key.valueOf(words.next()));
            case "type" -> arcade.input(now, new Input.Typed(event.codePointAt("type ".length())));
            case "blur" -> arcade.input(now, Input.Signal.FOCUS_LOST);
            case "press" -> view.press(words.nextInt(), words.nextInt());
            case "move", "drag" -> view.move(now, words.nextInt(), words.nextInt());
            case "release" -> view.release(now, words.nextInt(), words.nextInt());
            case "size" -> resize(words.nextInt(), words.nextInt());
            default -> {} // Any other line only asks for a frame.
        }
    }

    private void resize(int width, int height) {
        rows = new char[height][width];
        view.resize(width, height);
    }

    String frame() {
        view.draw(clock.getAsLong(), this);
        return Stream.of(rows).map(String::new).collect(Collectors.joining("\n"));
    }

    @Override
    public void put(int column, int row, String glyph, int width, Pen pen) {
        rows[row][column] = glyph.charAt(0);
    }
}
