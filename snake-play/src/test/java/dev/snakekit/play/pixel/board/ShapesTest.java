package dev.snakekit.play.pixel.board;

import static dev.snakekit.play.pixel.Scenes.unlike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Direction;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.scene.Theme;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class ShapesTest {
    private static final int SIDE = 48;

    @Test
    void everyGlyphThatAnItemMayHaveHasDotsOfItsOwn() {
        assertThat(IntStream.rangeClosed('!', '~')
                        .filter(glyph -> ".#*$@^>v<urdl:|".indexOf(glyph) < 0)
                        .map(glyph -> TinyFont.dots((char) glyph)))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @FieldSource("dev.snakekit.play.scene.Theme#BUILT_IN")
    void iconsHeadingsAndMarkingsAllDifferWithoutColour(Theme theme) {
        PixelPalette palette = new PixelPalette(theme);
        List<Drawing> things = new ArrayList<>();
        for (Icon icon : Icon.values()) {
            things.add(new IconSprite(icon, SIDE / 2.0, SIDE / 2.0, SIDE, palette));
        }
        for (ItemKind.Shape shape : ItemKind.Shape.values()) {
            ItemKind kind = new ItemKind("thing", ItemKind.Role.SOLID, shape, ItemKind.Tone.DANGER, 'Q', "");
            things.add(new IconSprite(new Item(kind, false), SIDE / 2.0, SIDE / 2.0, SIDE, palette));
        }
        Rect cell = new Rect(0, 0, SIDE, SIDE);
        for (int quarter = 0; quarter < 4; quarter++) {
            things.add(new SnakeHead(
                    cell, SIDE / 2.0, SIDE / 2.0, SIDE, quarter * Math.PI / 2, 0, 0, false, palette.snake(0, false)));
        }
        SnakeColours one = palette.snake(0, false);
        for (int player = 0; player < 8; player++) {
            SnakeColours sameColours = new SnakeColours(
                    player, one.kind(), one.body(), one.head(), one.marking(), one.shadow(), one.style());
            things.add(new BodySegment(cell, Direction.UP, Direction.UP, 9, 9, new Skin(sameColours, SIDE)));
        }
        List<int[]> pictures = new ArrayList<>();
        for (Drawing thing : things) {
            int[] pixels = new int[SIDE * SIDE];
            Arrays.fill(pixels, palette.board.floor());
            thing.paint(new Raster(pixels, SIDE, SIDE));
            for (int earlier = 0; earlier < pictures.size(); earlier++) {
                assertThat(unlike(pictures.get(earlier), pixels))
                        .as("%s and %s", things.get(earlier), thing)
                        .isGreaterThan(SIDE * SIDE / 20);
            }
            pictures.add(pixels);
        }
    }
}
