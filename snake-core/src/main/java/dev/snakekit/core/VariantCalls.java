package dev.snakekit.core;

import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.variant.Entry;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.World;
import dev.snakekit.core.variant.WorldView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls one variant of a game with that variant's own {@link World}, then passes the call on to the next. */
final class VariantCalls {
    private final GameState state;
    private final int position;
    private final Variant variant;
    private final WorldView view;
    private final World world;
    private final @Nullable VariantCalls next;

    private VariantCalls(GameState state, int position) {
        this.state = state;
        this.position = position;
        this.variant = state.rules.variants().get(position);
        this.next = from(state, position + 1);
        this.view = new VariantView(state, position);
        this.world = new VariantWorld(state, position, next);
    }

    /** The calls to the variants from that position on; null if there are none. */
    static @Nullable VariantCalls from(GameState state, int position) {
        return position < state.rules.variants().size() ? new VariantCalls(state, position) : null;
    }

    /** Notes who is to blame for an exception. */
    private Variant variant() {
        state.lastCalled = position;
        return variant;
    }

    /** One line for {@link Ending#detail()}. */
    static String blame(GameState state, Throwable thrown) {
        List<Variant> variants = state.rules.variants();
        return PlainText.of("The variant " + variants.get(state.lastCalled).name() + " failed: " + thrown, 200);
    }

    @Nullable
    World worldOf(String id) {
        return variant.id().equals(id) ? world : next == null ? null : next.worldOf(id);
    }

    void setUp() {
        variant().setUp(world);
        if (next != null) {
            next.setUp();
        }
    }

    Direction steer(int snake, Direction asked) {
        Direction way = variant().steer(view, snake, asked);
        if (way == null) {
            throw new IllegalArgumentException("steer gave null");
        }
        return next == null ? way : next.steer(snake, way);
    }

    /** Takes a cell that is not a wall of the board. */
    int aim(int snake, int cell) {
        int aimed = variant().aim(view, snake, cell);
        if (aimed != cell) {
            state.requireFloor(aimed);
        }
        return next == null ? aimed : next.aim(snake, aimed);
    }

    /** The sternest answer. */
    Entry entry(int snake, int cell, Direction way) {
        Entry entry = variant().entry(view, snake, cell, way);
        int sternness = entry.verdict().ordinal();
        Entry later = next == null ? entry : next.entry(snake, cell, way);
        return later.verdict().ordinal() > sternness ? later : entry;
    }

    boolean spares(int snake) {
        return variant().spares(view, snake) || (next != null && next.spares(snake));
    }

    void entered(Snake snake) {
        if (snake.isAlive()) {
            variant().entered(world, snake.number, snake.target);
            if (next != null) {
                next.entered(snake);
            }
        }
    }

    void ticked() {
        variant().ticked(world);
        if (next != null) {
            next.ticked();
        }
    }

    /** Tells all but the variant whose world made the edit. */
    void foodMoved(World editor, int from, int to) {
        int caller = state.lastCalled;
        for (VariantCalls calls = this; calls != null; calls = calls.next) {
            if (!calls.world.equals(editor)) {
                calls.variant().foodMoved(calls.world, from, to);
            }
        }
        state.lastCalled = caller;
    }

    /** Tells all but the variant whose world made the edit. */
    void buried(World editor, int cell) {
        int caller = state.lastCalled;
        for (VariantCalls calls = this; calls != null; calls = calls.next) {
            if (!calls.world.equals(editor)) {
                calls.variant().buried(calls.world, cell);
            }
        }
        state.lastCalled = caller;
    }

    void foodPlaced(int cell) {
        int caller = state.lastCalled;
        variant().foodPlaced(world, cell);
        if (next != null && state.grid.isFood(cell)) {
            next.foodPlaced(cell);
        }
        state.lastCalled = caller;
    }
}
