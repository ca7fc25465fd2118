package dev.snakekit.tui;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.NonBlockingReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyReaderTest {
    /** Typed text in made-up time, where each underscore is a gap of 20 ms. */
    private static final class Typing extends NonBlockingReader {
        private final String text;
        private int next;
        private long waited;

        Typing(String text) {
            this.text = text;
        }

        @Override
        protected int read(long timeout, boolean peek) {
            waited += timeout == 0 ? Integer.MAX_VALUE : timeout;
            for (; text.startsWith("_", next); next++, waited -= 20) {
                if (waited < 20) {
                    return READ_EXPIRED;
                }
            }
            waited = 0;
            return next == text.length() ? EOF : text.charAt(peek ? next : next++);
        }

        @Override
        public int readBuffered(char[] buffer, int offset, int length, long timeout) {
            throw new UnsupportedOperationException();
        }
    }

    static List<KeyStroke> decode(String text) {
        List<KeyStroke> strokes = new ArrayList<>();
        new KeyReader(new Typing(text), strokes::add, () -> {}).run();
        assertThat(strokes.remove(strokes.size() - 1).getKeyType()).isEqualTo(KeyType.EOF);
        return strokes;
    }

    @ParameterizedTest
    @CsvSource({"^_[A", "^[_A", "^_[_A"})
    void anArrowThatIsSplitInTransitIsOneKey(String text) {
        assertThat(decode(text.replace('^', '\033'))).containsExactly(new KeyStroke(KeyType.ArrowUp));
    }

    @Test
    void escapeDoesNotWaitLongForMore() {
        assertThat(decode("\033_____[A"))
                .extracting(KeyStroke::getKeyType)
                .containsExactly(KeyType.Escape, KeyType.Character, KeyType.Character);
    }

    @Test
    void aMarkedPasteIsOneStrokeThoughItComesInPieces() {
        assertThat(described("a\033[200~q\r___w\033[A\003x\033[201~b")).containsExactly("a", "paste q\nwx", "b");
    }

    @Test
    void aLongBurstIsAPasteAndCtrlCStillFollowsIt() {
        assertThat(described("q".repeat(30) + "\003")).containsExactly("paste " + "q".repeat(30), "c");
    }

    @Test
    void aPasteThatLostItsEndDoesNotSwallowTheKeyboard() {
        assertThat(described("\033[200~abc" + "_".repeat(60) + "q")).containsExactly("paste abc", "q");
    }

    private static List<String> described(String text) {
        return decode(text).stream()
                .map(stroke -> stroke instanceof PasteCollector.Pasted pasted
                        ? "paste " + pasted.text
                        : stroke.getCharacter().toString())
                .toList();
    }

    @Test
    void aCarriageReturnIsEnter() {
        assertThat(decode("\r")).containsExactly(new KeyStroke(KeyType.Enter));
    }

    @Test
    void theLoopIsWokenOnceForEachBurst() {
        List<KeyStroke> strokes = new ArrayList<>();
        List<Integer> keysAtEachWake = new ArrayList<>();
        new KeyReader(new Typing("x".repeat(10) + "_y_"), strokes::add, () -> keysAtEachWake.add(strokes.size())).run();
        assertThat(keysAtEachWake).containsExactly(10, 11, 12);
    }
}
