package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.view.Orientation;

/** A short snake in a player's colours and marking, to stand beside their score. */
public record MiniSnake(int left, int top, int cell, SnakeColours colours) implements Drawing {
    public static final int LENGTH = 3;

    @Override
    public Rect bounds() {
        return new Rect(left, top, left + LENGTH * cell, top + cell).grown(0.2 * cell);
    }

    @Override
    public void paint(Raster raster) {
        CellLayout cells = new CellLayout(left, top, cell, LENGTH, 1, Orientation.UPRIGHT);
        Skin skin = new Skin(colours, cell);
        for (int i = 0; i < LENGTH; i++) {
            new BodySegment(cells.box(i, 0), Direction.RIGHT, Direction.RIGHT, LENGTH - 1 - i, i + 0.3, skin)
                    .paint(raster);
        }
        Cell head = new Cell(LENGTH - 1, 0);
        new SnakeHead(bounds(), cells.centreX(head), cells.centreY(head), cell, 0, 0, 0, false, colours).paint(raster);
    }
}
