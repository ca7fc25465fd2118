package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Board;
import dev.snakekit.core.Bonus;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.pixel.raster.DirtyRegion;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Ease;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.view.Colour;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws one board at one size. It caches the background for the game, and the snakes' paths for a tick. */
public final class BoardPicture {
    public static final int WIDEST_EDGE = 10;

    public final CellLayout cells;
    private final Board board;
    private final PixelPalette palette;
    private final double unit;
    private final BoardBackground background;
    private final SettledSegments settled;
    private final List<PortalSprite> portals;

    /** The size of heads and food: a cell, but never too small to find. */
    private final double spriteSize;

    private @Nullable Field shown;
    private List<SnakePath> paths = List.of();

    public BoardPicture(Board board, Rect room, PixelPalette palette, double unit) {
        double roughCell =
                CellLayout.fitting(room, board.width(), board.height()).size();
        int edge = (int) Math.round(Math.max(Math.max(2, 4 * unit), Math.min(0.3 * roughCell, WIDEST_EDGE * unit)));
        this.cells = CellLayout.fitting(room.grown(-edge), board.width(), board.height());
        this.board = board;
        this.palette = palette;
        this.unit = unit;
        this.background = new BoardBackground(board, cells, edge, palette);
        this.settled = new SettledSegments(cells);
        this.spriteSize = Math.max(cells.size(), 8 * unit);
        this.portals = PortalSprite.allOf(board, cells, Math.max(cells.size(), 4 * unit), palette);
    }

    @SuppressWarnings("ReferenceEquality") // A game keeps its board, and comparing two can take a millisecond.
    public boolean isOf(Board other) {
        return board == other;
    }

    /** The board with its edge. */
    public Rect bounds() {
        return background.bounds();
    }

    /** Adds the board's drawings, and marks the settled segments that changed, which no comparison would show. */
    @SuppressWarnings("ReferenceEquality") // Scenes hold the same field until the next tick.
    public void draw(Field field, Motion motion, DrawList out, DirtyRegion dirty) {
        if (field != shown) {
            shown = field;
            paths = pathsOf(field.snakes());
            settled.update(paths, dirty);
        }
        List<Drawing> drawings = out.drawings;
        double glide = palette.isDots() ? 1 : motion.glide();
        drawings.add(background);
        addPortals(true, drawings);
        List<Cell> food = addFood(field, motion, drawings);
        List<Drawing> bodies = new ArrayList<>();
        List<SnakeHead> heads = new ArrayList<>();
        for (SnakePath path : paths) {
            MovingEnds ends = new MovingEnds(board, path, cells, glide);
            ends.addBody(path.isFaded() ? drawings : bodies);
            List<? super SnakeHead> layer = path.isFaded() ? drawings : heads;
            layer.addAll(ends.heads(scaled(1.1), food));
        }
        for (SnakeHead head : heads) {
            drawings.add(new SnakeHead.Shadow(head));
        }
        drawings.add(settled);
        drawings.addAll(bodies);
        if (field.bonus().isPresent()) {
            Bonus bonus = field.bonus().get();
            addTimer(bonus, (bonus.ticksLeft() + 1 - motion.glide()) / field.bonusLifetime(), drawings);
        }
        drawings.addAll(heads);
        addPortals(false, drawings);
        for (Figure snake : field.snakes()) {
            if (snake.crash().isPresent()) {
                addCrashMark(snake, drawings);
            }
        }
        for (Motion.Effect effect : motion.effects()) {
            if (effect.progress() >= 0) {
                new EffectDrawer(effect, cells, Math.max(spriteSize, 18 * unit), palette).draw(out);
            }
        }
    }

    private List<SnakePath> pathsOf(List<Figure> snakes) {
        List<SnakePath> all = new ArrayList<>();
        for (Figure snake : snakes) {
            all.add(new SnakePath(board, snake, palette, all.size(), snakes.size() > 1));
        }
        return all;
    }

    private void addPortals(boolean exits, List<Drawing> drawings) {
        for (PortalSprite portal : portals) {
            if (portal.isExit() == exits) {
                drawings.add(portal);
            }
        }
    }

    /** Returns the food's cells. They include food that the rules say is eaten while the head still glides to it. */
    private List<Cell> addFood(Field field, Motion motion, List<Drawing> drawings) {
        List<Cell> all = new ArrayList<>(field.food());
        for (Cell cell : all) {
            drawings.add(sprite(Icon.FOOD, cell, 1.08));
        }
        if (field.bonus().isPresent()) {
            Bonus bonus = field.bonus().get();
            all.add(bonus.cell());
            drawings.add(sprite(Icon.ofBonus(bonus.kind()), bonus.cell(), 1));
        }
        for (Motion.Effect effect : motion.effects()) {
            if (effect.progress() < 0 && effect.icon() != Icon.CRASH && !palette.isDots()) {
                all.add(effect.cell());
                drawings.add(sprite(effect.icon(), effect.cell(), 1.08 - 0.6 * Ease.inOut(2 * motion.glide() - 1)));
            }
        }
        return all;
    }

    private IconSprite sprite(Icon icon, Cell cell, double scale) {
        return new IconSprite(icon, cells.centreX(cell), cells.centreY(cell), scaled(scale), palette);
    }

    /** Dots keep to their cells. */
    private double scaled(double scale) {
        return palette.isDots() ? spriteSize : scale * spriteSize;
    }

    private void addTimer(Bonus bonus, double left, List<Drawing> drawings) {
        double x = cells.centreX(bonus.cell());
        double y = cells.centreY(bonus.cell());
        double radius = Math.max(0.66 * spriteSize, 8 * unit);
        double width = Math.max(0.1 * spriteSize, 2 * unit);
        int colour = left < 0.25 ? palette.panel.warning() : palette.onFloor();
        drawings.add(new Drawing.Ring(x, y, radius, width, 1, Colour.faded(colour, palette.isFlat() ? 0 : 0.18)));
        drawings.add(new Drawing.Ring(x, y, radius, width, Ease.clamp(left), colour));
    }

    /** Just ahead of the snout, so that it hides neither the face nor what was hit. */
    private void addCrashMark(Figure snake, List<Drawing> drawings) {
        Cell head = snake.body().get(0);
        Direction way = snake.heading();
        // Small enough to stay in the window beyond an edge.
        double size = Math.max(Math.min(0.8 * spriteSize, 40 * unit), 14 * unit);
        double ahead = 0.5 * spriteSize + 0.1 * size;
        double x = cells.centreX(head) + ahead * way.dx();
        double y = cells.centreY(head) + ahead * way.dy();
        drawings.add(new IconSprite(Icon.CRASH, x, y, size, palette));
    }
}
