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
import dev.snakekit.play.view.Orientation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Draws one board at one size. It caches the background for the game, and the snakes' paths for a tick. */
public final class BoardPicture {
    public static final int WIDEST_EDGE = 10;

    final CellLayout cells;

    private final Board board;
    private final PixelPalette palette;
    private final double unit;
    private final BoardBackground background;
    private final PieceDrawer pieces;
    private final Darkness darkness;
    private final List<PortalSprite> portals;
    /** The size of heads and food: a cell, but never too small to find. */
    private final double spriteSize;

    private @Nullable Field shown;
    private long dead;
    private List<SnakePath> paths = List.of();
    private List<SettledSegments> settled = List.of();

    /** The whole board, as large as fits in the room. */
    public BoardPicture(Board board, Rect room, PixelPalette palette, double unit) {
        this(board, room, Orientation.UPRIGHT, palette, unit);
    }

    BoardPicture(Board board, Rect room, Orientation way, PixelPalette palette, double unit) {
        this(board, room, way, edge(CellLayout.fitting(room, board, way).size(), unit), palette, unit);
    }

    private BoardPicture(Board board, Rect room, Orientation way, int edge, PixelPalette palette, double unit) {
        this(board, CellLayout.fitting(room.grown(-edge), board, way), edge, palette, unit);
    }

    BoardPicture(Board board, CellLayout cells, int edge, PixelPalette palette, double unit) {
        this.cells = cells;
        this.board = board;
        this.palette = palette;
        this.unit = unit;
        this.background = new BoardBackground(board, cells, edge, palette);
        this.spriteSize = Math.max(cells.size(), 8 * unit);
        this.pieces = new PieceDrawer(cells, palette, spriteSize);
        this.darkness = new Darkness(cells, board.wraps(), palette);
        this.portals = PortalSprite.allOf(board, cells, Math.max(cells.size(), 4 * unit), palette);
    }

    /** How thick the edge is around cells of that size. */
    static int edge(double cell, double unit) {
        return (int) Math.round(Math.max(Math.max(2, 4 * unit), Math.min(0.3 * cell, WIDEST_EDGE * unit)));
    }

    /** The board with its edge. */
    public Rect bounds() {
        return background.bounds();
    }

    /** How far the snakes are shown to have moved; dots move a cell at a time. */
    double glide(Motion motion) {
        return palette.isDots() ? 1 : motion.glide();
    }

    /** Adds the board's drawings, and marks what changed in those that no comparison would show it in. */
    @SuppressWarnings("ReferenceEquality") // Scenes hold the same field until the next tick.
    public void draw(Field field, Motion motion, DrawList out, DirtyRegion dirty) {
        if (field != shown) {
            shown = field;
            pieces.prepare(field);
            darkness.prepare(field, dirty);
            prepareSnakes(field, dirty);
        }
        List<Drawing> drawings = out.drawings;
        double glide = glide(motion);
        drawings.add(background);
        addPortals(true, drawings);
        addSnakes(path -> path.figure.kind() == Figure.Kind.GHOST, glide, cell -> false, drawings);
        Predicate<Cell> edible = pieces.draw(field, glide, motion.effects(), drawings, dirty);
        field.bonus()
                .ifPresent(bonus -> addTimer(bonus, (bonus.ticksLeft() + 1 - glide) / field.bonusLifetime(), drawings));
        // Crashes lie over the dead and under the living, so that none hides a winner.
        addSnakes(path -> path.figure.crash().isPresent(), glide, edible, drawings);
        for (Figure snake : field.snakes()) {
            if (snake.crash().filter(cell -> !cell.equals(snake.body().get(0))).isPresent()) {
                addCrashMark(snake, drawings);
            }
        }
        addEffects(motion, true, out);
        addSnakes(
                path -> path.figure.crash().isEmpty() && path.figure.kind() != Figure.Kind.GHOST,
                glide,
                edible,
                drawings);
        addPortals(false, drawings);
        addEffects(motion, false, out);
        if (field.viewpoint().sight() > 0) {
            darkness.followHeads(field.viewpoint(), paths, glide, dirty);
            drawings.add(darkness);
        }
    }

    private void prepareSnakes(Field field, DirtyRegion dirty) {
        boolean hasRivals = field.players() > 1;
        paths = field.snakes().stream()
                .map(snake -> new SnakePath(board, snake, palette, hasRivals))
                .toList();
        List<SettledSegments> next = new ArrayList<>();
        for (SnakePath path : paths) {
            int at = next.size();
            boolean same = at < settled.size() && settled.get(at).skin.colours.equals(path.colours);
            next.add(same ? settled.get(at) : new SettledSegments(cells, path.colours, palette));
            next.get(at).update(path, dirty);
        }
        // A snake that has died moves to a lower layer.
        long nowDead =
                paths.stream().filter(path -> path.figure.crash().isPresent()).count();
        if (nowDead != dead) {
            dead = nowDead;
            dirty.add(bounds());
        }
        settled = next;
    }

    private void addSnakes(Predicate<SnakePath> which, double glide, Predicate<Cell> edible, List<Drawing> drawings) {
        List<Drawing> bodies = new ArrayList<>();
        List<SnakeHead> heads = new ArrayList<>();
        for (int i = 0; i < paths.size(); i++) {
            if (which.test(paths.get(i))) {
                MovingEnds ends = new MovingEnds(board, paths.get(i), settled.get(i).skin, cells, glide, palette);
                bodies.add(settled.get(i));
                ends.addBody(bodies);
                heads.addAll(ends.heads((palette.isDots() ? 1 : 1.1) * spriteSize, edible));
            }
        }
        heads.forEach(head -> drawings.add(new SnakeHead.Shadow(head)));
        drawings.addAll(bodies);
        drawings.addAll(heads);
    }

    private void addEffects(Motion motion, boolean crashes, DrawList out) {
        for (Motion.Effect effect : motion.effects()) {
            if (effect.progress() >= 0 && (effect.icon() == Icon.CRASH) == crashes) {
                new EffectDrawer(effect, cells, Math.max(spriteSize, 18 * unit), palette).draw(out);
            }
        }
    }

    private void addPortals(boolean exits, List<Drawing> drawings) {
        for (PortalSprite portal : portals) {
            if (portal.isExit() == exits) {
                drawings.add(portal);
            }
        }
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
        Direction way = cells.onScreen(snake.heading());
        // Small enough to stay in the window beyond an edge.
        double size = Math.max(Math.min(0.8 * spriteSize, 40 * unit), 14 * unit);
        double ahead = 0.5 * spriteSize + 0.1 * size;
        double x = cells.centreX(head) + ahead * way.dx();
        double y = cells.centreY(head) + ahead * way.dy();
        drawings.add(new IconSprite(Icon.CRASH, x, y, size, palette));
    }
}
