package dev.snakekit.core;

import dev.snakekit.core.engine.GameState;
import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.engine.Hooks;
import dev.snakekit.core.engine.SnakeState;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.variant.Entry;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.World;
import org.jspecify.annotations.Nullable;

/** Calls the variants of a game in their order, each with its own {@link World}. */
final class VariantCalls implements Hooks {
    /** A variant, what it reads and edits, and the one after it. */
    private record Link(
            int position,
            Variant variant,
            VariantView view,
            VariantWorld world,
            @Nullable Link next) {}

    private final StateView game;
    private final GameState state;
    private final Link first;

    /** The position of the variant that was called last, which is the one to blame for an exception. */
    private int lastCalled;

    private String refusal = "";

    /** The game must have a variant. */
    VariantCalls(StateView game) {
        this.game = game;
        this.state = game.state;
        this.first = link(0);
    }

    private Link link(int position) {
        return new Link(
                position,
                game.rules().variants().get(position),
                new VariantView(game, position),
                new VariantWorld(game, position, this),
                position + 1 < game.rules().variants().size() ? link(position + 1) : null);
    }

    private Variant call(Link link) {
        lastCalled = link.position;
        return link.variant;
    }

    @Override
    public String blame(Throwable thrown) {
        String name = game.rules().variants().get(lastCalled).name();
        return PlainText.of("The variant " + name + " failed: " + thrown, 200);
    }

    @Nullable
    World worldOf(String id) {
        for (Link link = first; link != null; link = link.next) {
            if (link.variant.id().equals(id)) {
                return link.world;
            }
        }
        return null;
    }

    @Override
    public void setUp() {
        for (Link link = first; link != null; link = link.next) {
            call(link).setUp(link.world);
        }
    }

    @Override
    public int steer(int snake, int asked) {
        Direction way = Direction.of(asked);
        for (Link link = first; link != null; link = link.next) {
            way = call(link).steer(link.view, snake, way);
            if (way == null) {
                throw new IllegalArgumentException("steer gave null");
            }
        }
        return way.ordinal();
    }

    @Override
    public int aim(int snake, int cell) {
        int aimed = cell;
        for (Link link = first; link != null; link = link.next) {
            int given = aimed;
            aimed = call(link).aim(link.view, snake, given);
            if (aimed != given) {
                link.world.requireFloor(aimed);
            }
        }
        return aimed;
    }

    /** The sternest answer, and of equal ones the first. */
    @Override
    public int entry(int snake, int cell, int way) {
        int sternest = ENTER;
        for (Link link = first; link != null; link = link.next) {
            Entry entry = call(link).entry(link.view, snake, cell, Direction.of(way));
            if (entry.verdict().ordinal() > sternest) {
                sternest = entry.verdict().ordinal();
                refusal = entry.cause();
            }
        }
        return sternest;
    }

    @Override
    public String refusal() {
        return refusal;
    }

    @Override
    public String solidItemAt(int cell) {
        for (int kind = 0; kind < game.rules().itemKinds().size(); kind++) {
            ItemKind item = game.rules().itemKinds().get(kind);
            if (item.role() == ItemKind.Role.SOLID && state.grid.items.find(kind, cell) != Grid.NONE) {
                return item.name();
            }
        }
        return "";
    }

    @Override
    public boolean spares(int snake) {
        for (Link link = first; link != null; link = link.next) {
            if (call(link).spares(link.view, snake)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void entered(SnakeState snake) {
        for (Link link = first; link != null && snake.isAlive(); link = link.next) {
            call(link).entered(link.world, snake.number, snake.target());
        }
    }

    @Override
    public void ticked() {
        for (Link link = first; link != null; link = link.next) {
            call(link).ticked(link.world);
        }
    }

    @Override
    public void foodPlaced(int cell) {
        foodPlaced(0, cell);
    }

    /** Tells the variants from that position on, for as long as the food is there. */
    void foodPlaced(int from, int cell) {
        int caller = lastCalled;
        for (Link link = first; link != null; link = link.next) {
            if (link.position >= from && state.grid.isFood(cell)) {
                call(link).foodPlaced(link.world, cell);
            }
        }
        lastCalled = caller;
    }

    /** What a variant can be told of another's edit. */
    interface News {
        void tell(Variant variant, World world, int cell, int other);
    }

    /** Tells all but the variant in the editor's position. */
    void tellOthers(int editor, News news, int cell, int other) {
        int caller = lastCalled;
        for (Link link = first; link != null; link = link.next) {
            if (link.position != editor) {
                news.tell(call(link), link.world, cell, other);
            }
        }
        lastCalled = caller;
    }
}
