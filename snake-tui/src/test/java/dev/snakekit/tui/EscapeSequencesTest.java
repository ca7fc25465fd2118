package dev.snakekit.tui;

import static dev.snakekit.tui.KeyReaderTest.decode;
import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EscapeSequencesTest {
    @ParameterizedTest
    @CsvSource({
        "^w, Escape Character",
        "^^, Escape Escape",
        "^^[A, Escape ArrowUp",
        "^[A^[Dp, ArrowUp ArrowLeft Character",
        "^[1;5C, ArrowRight",
        "^Ox^Ov^Or^Ot, ArrowUp ArrowRight ArrowDown ArrowLeft",
        "^OB^[H^[4~^[5~^[6~^[3~, ArrowDown Home End PageUp PageDown Delete",
        "^[Iq, Unknown Character",
        "^[300~^[?62;4c^[<66;1;1M, Unknown Unknown Unknown"
    })
    void bytesThatArriveTogetherAreTheKeysThatWerePressed(String bytes, String keys) {
        assertThat(decode(bytes.replace('^', '\033')).stream()
                        .map(KeyStroke::getKeyType)
                        .map(String::valueOf)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(keys);
    }

    @ParameterizedTest
    @CsvSource({"0;5;5M, CLICK_DOWN", "0;5;5m, CLICK_RELEASE", "32;5;5M, DRAG", "35;5;5M, MOVE", "64;5;5M, SCROLL_UP"})
    void eachMouseReportIsItsAction(String report, MouseActionType action) {
        assertThat(((MouseAction) decode("\033[<" + report).get(0)).getActionType())
                .isEqualTo(action);
    }

    @Test
    void losingTheFocusIsReported() {
        assertThat(decode("\033[O")).singleElement().isInstanceOf(EscapeSequences.FocusLost.class);
    }

    @Test
    void theMouseIsFoundInAVeryWideTerminal() {
        MouseAction wheel = (MouseAction) decode("\033[<65;400;3M").get(0);
        assertThat(wheel.getActionType()).isEqualTo(MouseActionType.SCROLL_DOWN);
        assertThat(wheel.getPosition()).isEqualTo(new TerminalPosition(399, 2));
    }
}
