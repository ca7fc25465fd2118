package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.play.field.Segments;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.Shape;
import dev.snakekit.play.pixel.raster.SpritePen;
import dev.snakekit.play.view.Colour;
import java.util.ArrayList;
import java.util.List;

/** A glowing slit across a snake, on the side of a cell where a variant's jump cuts it. It keeps within the cell. */
record JumpMark(Rect bounds, Direction side, PixelPalette palette) implements Drawing {
    /** Those of one segment, which mostly has none. */
    static List<JumpMark> of(CellLayout cells, Cell cell, Segments.Bend bend, PixelPalette palette) {
        List<JumpMark> marks = new ArrayList<>(0);
        if (bend.jumpsIn() && !palette.isDots()) {
            marks.add(new JumpMark(cells.box(cell), cells.onScreen(bend.in().opposite()), palette));
        }
        if (bend.jumpsOut() && !palette.isDots()) {
            marks.add(new JumpMark(cells.box(cell), cells.onScreen(bend.out()), palette));
        }
        return marks;
    }

    @Override
    public void paint(Raster raster) {
        double angle = Math.atan2(side.dy(), side.dx());
        SpritePen pen = new SpritePen(raster.within(bounds), bounds.centreX(), bounds.centreY(), bounds.width(), angle);
        int colour = palette.of(ItemKind.Tone.MAGIC);
        pen.fill(Shape.box(0.39, 0, 0.22, 1, 0.11), 0.5, colour);
        pen.fill(Shape.box(0.39, 0, 0.08, 0.8, 0.04), 0.5, Colour.lighter(colour, 0.75));
    }
}
