package dev.snakekit.core;

import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.variant.Entry;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.World;
import dev.snakekit.core.variant.WorldView;

/** Calls each variant of one game in turn, with that variant's own {@link World}. */
final class VariantCalls {
    private final GameState state;
    private final Variant[] variants;
    private final WorldView[] views;
    private final World[] worlds;

    /** The variant that was called last, which is the one to blame for an exception. */
    private int current;

    VariantCalls(GameState state) {
        this.state = state;
        this.variants = state.rules.variants().toArray(new Variant[0]);
        this.views = new WorldView[variants.length];
        this.worlds = new World[variants.length];
        for (int variant = 0; variant < variants.length; variant++) {
            views[variant] = new VariantView(state, variant);
            worlds[variant] = new VariantWorld(state, variant);
        }
    }

    boolean isEmpty() {
        return variants.length == 0;
    }

    World world(int variant) {
        return worlds[variant];
    }

    private Variant call(int variant) {
        current = variant;
        return variants[variant];
    }

    /** One line for {@link Ending#detail()}. */
    String blame(Throwable thrown) {
        return PlainText.of("The variant " + variants[current].name() + " failed: " + thrown, 200);
    }

    void setUp() {
        for (int i = 0; i < variants.length; i++) {
            call(i).setUp(worlds[i]);
        }
    }

    /** The way that a snake goes when its player asks for {@code asked}. */
    int way(Snake snake, Direction asked) {
        Direction way = asked;
        for (int i = 0; i < variants.length; i++) {
            way = call(i).steer(views[i], snake.number, way);
            if (way == null) {
                throw new IllegalArgumentException("steer gave null");
            }
        }
        return state.rules.variantSet.allowsTurningBack ? way.ordinal() : snake.turned(way);
    }

    /** The cell that its head then lands on. */
    int target(Snake snake, int way) {
        int cell = snake.ahead(way);
        for (int i = 0; i < variants.length && state.terrain.get(cell) == Grid.EMPTY; i++) {
            cell = state.requireFloor(call(i).aim(views[i], snake.number, cell));
        }
        return cell;
    }

    Entry entry(Snake snake, int cell, int way) {
        Entry sternest = Entry.ENTER;
        for (int i = 0; i < variants.length; i++) {
            Entry entry = call(i).entry(views[i], snake.number, cell, Direction.of(way));
            sternest = entry.verdict().compareTo(sternest.verdict()) > 0 ? entry : sternest;
        }
        return sternest;
    }

    boolean spares(Snake snake) {
        for (int i = 0; i < variants.length; i++) {
            if (call(i).spares(views[i], snake.number)) {
                return true;
            }
        }
        return false;
    }

    void entered(Snake snake) {
        for (int i = 0; i < variants.length && snake.isAlive(); i++) {
            call(i).entered(worlds[i], snake.number, snake.target);
        }
    }

    void ticked() {
        for (int i = 0; i < variants.length; i++) {
            call(i).ticked(worlds[i]);
        }
    }

    /** Tells the variants from {@code first} on. */
    void foodPlaced(int cell, int first) {
        int caller = current;
        for (int i = first; i < variants.length && state.grid.isFood(cell); i++) {
            call(i).foodPlaced(worlds[i], cell);
        }
        current = caller;
    }
}
