package dev.snakekit.play.pixel.panel;

import static dev.snakekit.play.pixel.Scenes.brightness;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.play.pixel.board.PixelPalette;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.view.Colour;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TranslucentPanelTest {
    @Test
    void itBlursWhatIsBehindIt() {
        int[] pixels = new int[200 * 100];
        Raster raster = new Raster(pixels, 200, 100);
        raster.fill(new Rect(0, 0, 100, 100), Colour.BLACK);
        raster.fill(new Rect(100, 0, 200, 100), Colour.WHITE);

        new TranslucentPanel(new Rect(20, 20, 180, 80), new PanelStyle(new PixelPalette(Theme.DARK), 1), List.of(), 1)
                .paint(raster);

        double[] across = IntStream.range(50, 150)
                .mapToDouble(x -> brightness(raster.get(x, 50)))
                .toArray();
        assertThat(across[99] - across[0]).isGreaterThan(60);
        for (int x = 1; x < across.length; x++) {
            assertThat(across[x] - across[x - 1]).isBetween(0.0, 6.0);
        }
    }
}
