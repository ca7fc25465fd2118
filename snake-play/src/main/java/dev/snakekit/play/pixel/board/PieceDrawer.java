package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Cell;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.play.field.CellMap;
import dev.snakekit.play.pixel.raster.DirtyRegion;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Ease;
import dev.snakekit.play.scene.Change;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.scene.Piece;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Draws what lies on the cells: items, then food and the bonus. What the latest tick changed is on its way. */
final class PieceDrawer {
    private static final double FOOD = 1.08;

    private final CellLayout cells;
    private final PixelPalette palette;
    private final double size;
    private final SettledItems settled;
    private CellMap<List<Item>> items = CellMap.empty();
    private List<PairLabel> pairLabels = List.of();
    private Set<SettledItems.Arrival> arrivals = Set.of();

    /** Takes the size of food, which may be more than that of a cell. */
    PieceDrawer(CellLayout cells, PixelPalette palette, double size) {
        this.cells = cells;
        this.palette = palette;
        this.size = size;
        this.settled = new SettledItems(cells, palette);
    }

    /** Called once for each field, before it is drawn. */
    void prepare(Field field) {
        items = CellMap.copyOf(field.items().cells());
        pairLabels = new ArrayList<>();
        new TreeMap<>(field.items().pairs())
                .forEach((cell, label) ->
                        pairLabels.add(new PairLabel(cells.centreX(cell), cells.centreY(cell), size, label, palette)));
        arrivals = new HashSet<>();
        for (Change change : field.changes()) {
            change.to().ifPresent(cell -> arrivals.add(new SettledItems.Arrival(change.piece(), cell)));
        }
    }

    /** Returns which cells are worth biting. They include an eaten piece while the head still glides to it. */
    Predicate<Cell> draw(Field field, double glide, List<Motion.Effect> effects, List<Drawing> out, DirtyRegion dirty) {
        Set<SettledItems.Arrival> arriving = glide < 1 ? arrivals : Set.of();
        settled.update(items, arriving, dirty);
        out.add(settled);
        List<Change> changes = glide < 1 ? field.changes() : List.of();
        addChanges(changes, true, glide, out);
        List<Cell> edible = new ArrayList<>(field.food());
        for (Cell cell : field.food()) {
            addIfSettled(Icon.FOOD, cell, arriving, out);
        }
        field.bonus().ifPresent(bonus -> {
            edible.add(bonus.cell());
            addIfSettled(Icon.ofBonus(bonus.kind()), bonus.cell(), arriving, out);
        });
        addChanges(changes, false, glide, out);
        out.addAll(pairLabels);
        for (Motion.Effect effect : effects) {
            if (effect.progress() < 0 && glide < 1) {
                edible.add(effect.cell());
                out.add(sprite(effect.icon(), effect.cell(), 0, 0, 1 - 0.55 * Ease.inOut(2 * glide - 1)));
            }
        }
        return cell -> edible.contains(cell) || hasItemToFetch(cell);
    }

    private boolean hasItemToFetch(Cell cell) {
        return items.getOrDefault(cell, List.of()).stream()
                .anyMatch(item -> item.kind().role() == ItemKind.Role.FETCH);
    }

    private void addIfSettled(Icon icon, Cell cell, Set<SettledItems.Arrival> arriving, List<Drawing> out) {
        if (!arriving.contains(new SettledItems.Arrival(icon, cell))) {
            out.add(sprite(icon, cell, 0, 0, 1));
        }
    }

    /** A step to the next cell is a glide. Otherwise the piece shrinks away where it was, and grows where it is. */
    private void addChanges(List<Change> changes, boolean ofItems, double glide, List<Drawing> out) {
        for (Change change : changes) {
            if (change.piece() instanceof Item != ofItems) {
                continue;
            }
            Cell from = change.from().orElse(null);
            Cell to = change.to().orElse(null);
            if (from != null && to != null && Math.abs(from.x() - to.x()) <= 1 && Math.abs(from.y() - to.y()) <= 1) {
                out.add(sprite(change.piece(), from, glide * (to.x() - from.x()), glide * (to.y() - from.y()), 1));
                continue;
            }
            if (from != null) {
                out.add(sprite(change.piece(), from, 0, 0, 1 - 0.9 * glide * glide));
            }
            if (to != null) {
                out.add(sprite(change.piece(), to, 0, 0, 0.3 + 0.7 * Ease.out(glide)));
            }
        }
    }

    private IconSprite sprite(Piece piece, Cell cell, double dx, double dy, double scale) {
        double full =
                piece instanceof Item ? cells.size() : piece == Icon.FOOD && !palette.isDots() ? FOOD * size : size;
        double x = cell.x() + 0.5 + dx;
        double y = cell.y() + 0.5 + dy;
        return new IconSprite(piece, cells.screenX(x, y), cells.screenY(x, y), scale * full, palette);
    }
}
