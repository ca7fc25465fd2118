package dev.snakekit.play.pixel;

import dev.snakekit.core.Board;
import dev.snakekit.core.Bonus;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Motion;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws one board at one size. It keeps what lasts for a game, and what lasts for a tick. */
final class BoardPicture {
    static final int WIDEST_EDGE = 10;

    final Cells cells;
    private final Board board;
    private final Palette palette;
    private final double unit;
    private final Ground ground;
    private final Trunks trunks;
    private final List<Portal> portals;

    /** The size of heads and food: a cell, but never too small to find. */
    private final double spriteSize;

    private @Nullable Field shown;
    private List<Trail> trails = List.of();

    BoardPicture(Board board, Box room, Palette palette, double unit) {
        double roughCell = Cells.fitting(room, board.width(), board.height()).size();
        int edge = (int) Math.round(Math.max(Math.max(2, 4 * unit), Math.min(0.3 * roughCell, WIDEST_EDGE * unit)));
        this.cells = Cells.fitting(room.grown(-edge), board.width(), board.height());
        this.board = board;
        this.palette = palette;
        this.unit = unit;
        this.ground = new Ground(board, cells, edge, palette);
        this.trunks = new Trunks(cells);
        this.spriteSize = Math.max(cells.size(), 8 * unit);
        this.portals = Portal.allOf(board, cells, Math.max(cells.size(), 4 * unit));
    }

    @SuppressWarnings("ReferenceEquality") // A game keeps its board, and comparing two can take a millisecond.
    boolean isOf(Board other) {
        return board == other;
    }

    /** The board with its edge. */
    Box bounds() {
        return ground.bounds();
    }

    /** Adds the board's drawings, and any damage that comparing them would not show. */
    @SuppressWarnings("ReferenceEquality") // Scenes hold the same field until the next tick.
    void draw(Field field, Motion motion, Sketch sketch, Damage damage) {
        if (field != shown) {
            shown = field;
            trails = trailsOf(field.snakes());
            trunks.update(trails, damage);
        }
        List<Drawing> drawings = sketch.drawings;
        drawings.add(ground);
        addPortals(true, drawings);
        List<Cell> food = addFood(field, motion, drawings);
        List<Drawing> bodies = new ArrayList<>();
        List<Head> heads = new ArrayList<>();
        for (Trail trail : trails) {
            SnakeEnds ends = new SnakeEnds(board, trail, cells, motion.glide());
            ends.addBody(trail.isSpent() ? drawings : bodies);
            List<? super Head> layer = trail.isSpent() ? drawings : heads;
            layer.addAll(ends.heads(1.1 * spriteSize, food));
        }
        for (Head head : heads) {
            drawings.add(new Head.Shadow(head));
        }
        drawings.add(trunks);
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
                new Flourish(effect, cells, Math.max(spriteSize, 18 * unit), palette).draw(sketch);
            }
        }
    }

    private List<Trail> trailsOf(List<Figure> snakes) {
        List<Trail> all = new ArrayList<>();
        for (Figure snake : snakes) {
            all.add(new Trail(board, snake, palette, all.size(), snakes.size() > 1));
        }
        return all;
    }

    private void addPortals(boolean exits, List<Drawing> drawings) {
        for (Portal portal : portals) {
            if (portal.isExit() == exits) {
                drawings.add(portal);
            }
        }
    }

    /** Returns where it lies, counting what a head has eaten but not yet reached. */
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
            if (effect.progress() < 0 && effect.icon() != Icon.CRASH) {
                all.add(effect.cell());
                drawings.add(sprite(effect.icon(), effect.cell(), 1.08 - 0.6 * Ease.inOut(2 * motion.glide() - 1)));
            }
        }
        return all;
    }

    private Sprite sprite(Icon icon, Cell cell, double scale) {
        return new Sprite(icon, cells.centreX(cell), cells.centreY(cell), scale * spriteSize, palette);
    }

    private void addTimer(Bonus bonus, double left, List<Drawing> drawings) {
        double x = cells.centreX(bonus.cell());
        double y = cells.centreY(bonus.cell());
        double radius = Math.max(0.66 * spriteSize, 8 * unit);
        double width = Math.max(0.1 * spriteSize, 2 * unit);
        int colour = left < 0.25 ? palette.chrome.warning() : palette.chrome.text();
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
        drawings.add(new Sprite(Icon.CRASH, x, y, size, palette));
    }
}
