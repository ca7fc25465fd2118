package dev.snakekit.play.pixel.raster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.play.view.TextWidth;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextFitterTest {
    private static List<String> wrapped(String text, int columns) {
        return new TextFitter((run, size, bold) -> TextWidth.of(run) * size, 0)
                .wrapped(text, new TextStyle(10, false, 0), columns * 10);
    }

    @Test
    void wordsStayWhole() {
        assertThat(wrapped("one two unbreakable six", 8)).containsExactly("one two", "unbreakable", "six");
    }

    @Test
    void chineseBreaksBetweenCharactersButKeepsPunctuationAndLatinWordsInPlace() {
        assertThat(wrapped("一二三四。五（六）七WASD八", 8)).containsExactly("一二三", "四。五", "（六）七", "WASD八");
    }
}
