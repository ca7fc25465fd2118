package dev.snakekit.play.pixel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.pixel.board.PixelPalette;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.scene.Theme.Part;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ThemePictureTest {
    private static FakePainter shown(Theme theme) {
        FakePainter painter = new FakePainter();
        Arcade arcade = Arcade.builder().theme(theme).seed(1).build();
        new PixelView(arcade, painter, () -> 0).resize(500, 440, 1);
        return painter;
    }

    @ParameterizedTest
    @EnumSource(Part.class)
    void eachColourShows(Part part) {
        FakePainter painter = shown(Theme.LCD.with(part, 0x123456));
        int[] inks = painter.labels.stream().mapToInt(Label::colour).toArray();

        assertThat(Arrays.stream(part == Part.TEXT ? inks : painter.pixels).anyMatch(colour -> colour == 0xff123456))
                .isTrue();
    }

    @Test
    void thePainterIsToldTheFont() {
        assertThat(shown(Theme.DARK.withFont("Serif")).font).isEqualTo("Serif");
    }

    @Test
    void rivalsKeepClearOfTheFirstSnakesColour() {
        int blue = new PixelPalette(Theme.DARK).snake(1, false).body();
        PixelPalette palette = new PixelPalette(Theme.DARK.with(Part.SNAKE, blue));

        assertThat(IntStream.range(0, 8)
                        .map(player -> palette.snake(player, false).body()))
                .startsWith(blue)
                .doesNotHaveDuplicates();
    }
}
