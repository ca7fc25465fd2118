package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.Shape;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.view.Colour;
import dev.snakekit.play.view.Orientation;
import java.util.Arrays;

/** The program's icon: a snake about to eat, on a rounded tile. */
public final class AppIcon {
    private AppIcon() {}

    /** Pixels as 0xAARRGGBB, not premultiplied. */
    public static int[] draw(int size) {
        PixelPalette palette = new PixelPalette(Theme.DARK);
        int[] pixels = new int[size * size];
        Arrays.fill(pixels, Colour.BLACK);
        Raster raster = new Raster(pixels, size, size);
        Rect tile = raster.clip();
        raster.fill(tile, Shape.rounded(tile.grown(1), 0), 0xff2a4254, palette.board.floor());

        CellLayout cells = CellLayout.fitting(tile.grown(-0.125 * size), Board.walled(3, 3), Orientation.UPRIGHT);
        SnakeColours colours = palette.snake(0, false);
        Skin skin = new Skin(colours, (int) cells.size());
        Direction[] ways = {
            Direction.LEFT, Direction.LEFT, Direction.LEFT, Direction.UP, Direction.UP, Direction.RIGHT, Direction.RIGHT
        };
        int x = 2;
        int y = 2;
        for (int i = 0; i < ways.length - 1; i++) {
            new BodySegment(cells.box(x, y), ways[i], ways[i + 1], ways.length - 2 - i, i + 0.2, skin).paint(raster);
            x += ways[i + 1].dx();
            y += ways[i + 1].dy();
        }
        Rect head = cells.box(1, 0);
        new SnakeHead(tile, head.centreX(), head.centreY(), 1.2 * cells.size(), 0, 0, 0, false, colours).paint(raster);
        Rect apple = cells.box(2, 1);
        new IconSprite(Icon.FOOD, apple.centreX() - 0.2 * cells.size(), apple.centreY(), 1.2 * cells.size(), palette)
                .paint(raster);

        Shape outline = Shape.rounded(tile, 0.22 * size);
        for (int i = 0; i < pixels.length; i++) {
            int row = i / size;
            pixels[i] = Colour.faded(pixels[i], 0.5 - outline.distance(i % size + 0.5, row + 0.5));
        }
        return pixels;
    }
}
