package dev.snakekit.play.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PrintableTextTest {
    @Test
    void chineseBreaksBetweenCharactersButKeepsPunctuationAndLatinWordsInPlace() {
        assertThat(PrintableText.wrap("一二三四。五（六）七WASD八", 8, RecordingGrid.FULL))
                .containsExactly("一二三", "四。五", "（六）七", "WASD八");
    }
}
