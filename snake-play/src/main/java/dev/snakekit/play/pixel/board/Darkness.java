package dev.snakekit.play.pixel.board;

import dev.snakekit.play.pixel.raster.DirtyRegion;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Ease;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.Shape;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Viewpoint;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Hides the board but for pools of light. Like {@link SettledSegments} it marks what is dirty itself. */
final class Darkness implements Drawing {
    private final CellLayout cells;
    private final boolean wraps;
    private final PixelPalette palette;
    /** How far a light takes to fade, in pixels. */
    private final double fade;

    private Set<Light> aroundHeads = Set.of();
    private Set<Light> aroundGoals = Set.of();

    /** In pixels; nothing shows beyond the radius. */
    private record Light(double x, double y, double radius) {
        Rect bounds() {
            return Rect.around(x, y, radius + 1);
        }
    }

    Darkness(CellLayout cells, boolean wraps, PixelPalette palette) {
        this.cells = cells;
        this.wraps = wraps;
        this.palette = palette;
        this.fade = palette.isFlat() ? 1.5 : 1.4 * cells.size();
    }

    /** Called once for each field, before it is drawn. */
    void prepare(Field field, DirtyRegion dirty) {
        Set<Light> next = new HashSet<>();
        if (field.viewpoint().sight() > 0) {
            field.goals().forEach(goal -> add(goal.x() + 0.5, goal.y() + 0.5, 1, next));
        }
        markChanges(aroundGoals, next, dirty);
        aroundGoals = next;
    }

    void followHeads(Viewpoint viewpoint, List<SnakePath> paths, double glide, DirtyRegion dirty) {
        Set<Light> next = new HashSet<>();
        for (SnakePath path : paths) {
            if (viewpoint.seesFrom(path.figure)) {
                add(path.headX(glide), path.headY(glide), viewpoint.sight(), next);
            }
        }
        markChanges(aroundHeads, next, dirty);
        aroundHeads = next;
    }

    private void add(double x, double y, int sight, Set<Light> all) {
        double radius = (sight + 0.6) * cells.size() + (palette.isFlat() ? 0 : 0.35 * fade);
        int repeats = wraps ? 1 : 0;
        for (int down = -repeats; down <= repeats; down++) {
            for (int across = -repeats; across <= repeats; across++) {
                double column = x + across * cells.columns();
                double row = y + down * cells.rows();
                Light light = new Light(cells.screenX(column, row), cells.screenY(column, row), radius);
                if (light.bounds().overlaps(bounds())) {
                    all.add(light);
                }
            }
        }
    }

    private static void markChanges(Set<Light> before, Set<Light> after, DirtyRegion dirty) {
        Stream.concat(before.stream(), after.stream())
                .filter(light -> before.contains(light) != after.contains(light))
                .forEach(light -> dirty.add(light.bounds()));
    }

    @Override
    public Rect bounds() {
        return cells.bounds();
    }

    @Override
    public void paint(Raster raster) {
        Rect area = raster.clip();
        List<Light> near = Stream.concat(aroundHeads.stream(), aroundGoals.stream())
                .filter(light -> light.bounds().overlaps(area))
                .toList();
        int colour = palette.darkness();
        double[] lit = new double[area.width()];
        for (int y = area.top(); y < area.bottom(); y++) {
            Arrays.fill(lit, 0);
            for (Light light : near) {
                Rect reach = light.bounds().intersection(area);
                for (int x = reach.left(); x < reach.right() && y >= reach.top() && y < reach.bottom(); x++) {
                    double inside = light.radius() - Shape.length(x + 0.5 - light.x(), y + 0.5 - light.y());
                    lit[x - area.left()] = Math.max(lit[x - area.left()], inside);
                }
            }
            for (int x = area.left(); x < area.right(); x++) {
                raster.cover(x, y, colour, 1 - Ease.inOut(lit[x - area.left()] / fade));
            }
        }
    }
}
