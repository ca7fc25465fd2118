package dev.snakekit.play.pixel;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;

/** A short snake in a player's colours and marking, to stand beside their score. */
record Swatch(int left, int top, int cell, Skin skin) implements Drawing {
    static final int LENGTH = 3;

    @Override
    public Box bounds() {
        return new Box(left, top, left + LENGTH * cell, top + cell).grown(0.2 * cell);
    }

    @Override
    public void paint(Raster raster) {
        Cells cells = new Cells(left, top, cell, LENGTH, 1);
        for (int i = 0; i < LENGTH; i++) {
            new Segment(cells.box(i, 0), Direction.RIGHT, Direction.RIGHT, LENGTH - 1 - i, i + 0.3, skin).paint(raster);
        }
        Cell head = new Cell(LENGTH - 1, 0);
        new Head(bounds(), cells.centreX(head), cells.centreY(head), cell, 0, 0, 0, false, skin).paint(raster);
    }
}
