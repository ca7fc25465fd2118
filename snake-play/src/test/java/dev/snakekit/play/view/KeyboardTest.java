package dev.snakekit.play.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.play.input.Input;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyboardTest {
    private static final long MILLI = 1_000_000;
    private static final int F11 = 122;

    private final Keyboard keyboard = new Keyboard();

    @ParameterizedTest
    @CsvSource({"ENTER, true", "ESCAPE, true", "DELETE, true", "F11, true", "LEFT, false", "PAGE_DOWN, false"})
    void onlyKeysThatMoveRepeat(Input.Key key, boolean dropped) {
        keyboard.press(1, 0, 0);
        assertThat(keyboard.isUnwantedRepeat(key)).isFalse();
        keyboard.press(1, 0, 5000 * MILLI);
        assertThat(keyboard.isUnwantedRepeat(key)).isEqualTo(dropped);
        assertThat(keyboard.isUnwantedRepeat(Input.Signal.QUIT)).isFalse();
    }

    @Test
    void keysWithoutACodeAreToldApartByTheirCharacters() {
        keyboard.press(0, 'ц', 0);
        keyboard.press(0, 'з', 0);
        assertThat(keyboard.isUnwantedRepeat(new Input.Typed('з'))).isFalse();
        keyboard.release(0, 'Ц');
        keyboard.press(0, 'з', 0);
        assertThat(keyboard.isUnwantedRepeat(new Input.Typed('з'))).isTrue();
        keyboard.press(0, 'ц', 0);
        assertThat(keyboard.isUnwantedRepeat(new Input.Typed('ц'))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"660, true", "3000, false"})
    void aKeyIsStillHeldOnlyIfItRepeatsSoonAfterTheFocusLeft(long millis, boolean held) {
        keyboard.press(F11, 0, 0);
        keyboard.loseFocus(0);
        keyboard.press(F11, 0, millis * MILLI);
        assertThat(keyboard.isUnwantedRepeat(Input.Key.F11)).isEqualTo(held);
    }

    @ParameterizedTest
    @CsvSource({"W, њ, w", "Q, /, q", "Q, @, @", "E, €, €", "A, ą, ą"})
    void theToolkitsLetterCountsOnlyOnANonLatinLayout(char code, char typed, char meant) {
        keyboard.press(code, typed, 0);
        assertThat(keyboard.toLatin(typed)).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource({"σ, ;, q", "ד, /, q", "s, ;, ;", "s, /, /", "σ, /, /"})
    void aMarkIsQOnlyAfterALetterOfTheLayoutThatHasItThere(char letter, char mark, char meant) {
        keyboard.toLatin(letter);
        assertThat(keyboard.toLatin(mark)).isEqualTo(meant);
    }
}
