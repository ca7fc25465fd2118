package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.Shape;
import dev.snakekit.play.pixel.raster.SpritePen;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.view.Colour;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A portal's spiral, or the broken ring where a one-way portal comes out. A linked pair shares a colour and a number of
 * arms. A spiral is wider than its cell and lies over the snakes, to hide where they are cut.
 */
record PortalSprite(double x, double y, double size, int pair, boolean isExit, PixelPalette palette)
        implements Drawing {
    private static final int[] COLOURS = {0xff22c3f0, 0xffff8a2b, 0xffd565ff, 0xffffd23c, 0xffff5f9e};
    private static final int DEPTHS = 0xff0a0a1e;
    private static final Shape ARM = Shape.arc(0.27, 0.75, 0.44).grown(0.045);

    static List<PortalSprite> allOf(Board board, CellLayout cells, double size, PixelPalette palette) {
        List<PortalSprite> all = new ArrayList<>();
        Map<Cell, Integer> pairs = new HashMap<>();
        int count = 0;
        for (Map.Entry<Cell, Cell> link : board.portals().entrySet()) {
            Cell portal = link.getKey();
            Cell exit = link.getValue();
            Integer pair = pairs.getOrDefault(portal, pairs.get(exit));
            if (pair == null) {
                // Portals that touch are one wide gate.
                pair = pairs.getOrDefault(
                        new Cell(portal.x() - 1, portal.y()), pairs.get(new Cell(portal.x(), portal.y() - 1)));
            }
            if (pair == null) {
                pair = count++;
            }
            pairs.put(portal, pair);
            all.add(new PortalSprite(cells.centreX(portal), cells.centreY(portal), size, pair, false, palette));
            if (pairs.putIfAbsent(exit, pair) == null && !board.isPortal(exit.x(), exit.y())) {
                all.add(new PortalSprite(cells.centreX(exit), cells.centreY(exit), size, pair, true, palette));
            }
        }
        return all;
    }

    static int colourOf(int pair) {
        return COLOURS[pair % COLOURS.length];
    }

    @Override
    public Rect bounds() {
        return Rect.around(x, y, 0.7 * size + 1);
    }

    @Override
    public void paint(Raster raster) {
        if (palette.isDots()) {
            DotMatrix.paint(raster, x, y, size, DotMatrix.portal(pair, isExit), palette.of(Icon.PORTAL));
            return;
        }
        SpritePen pen = new SpritePen(raster, x, y, size);
        int colour = colourOf(pair);
        int arms = 2 + pair % 4;
        if (!isExit) {
            pen.disc(0, 0, 0.64, Colour.lighter(colour, 0.25), Colour.darker(colour, 0.15));
            pen.disc(0, 0, 0.53, DEPTHS, Colour.mix(DEPTHS, colour, 0.3));
        }
        for (int arm = 0; arm < arms; arm++) {
            double start = (double) arm / arms;
            if (isExit) {
                pen.fill(Shape.arc(0.42, start, 0.6 / arms).grown(0.05), 0.5, colour);
            } else {

                new SpritePen(raster, x, y, size, 2 * Math.PI * start)
                        .fill((u, v) -> ARM.distance(u - 0.27, v), 0.6, colour);
            }
        }
        if (!isExit) {
            pen.disc(0, 0, 0.09, Colour.lighter(colour, 0.8));
        }
    }
}
