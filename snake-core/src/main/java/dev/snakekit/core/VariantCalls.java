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
    /**
     * A variant, with its position in the order and what it reads and edits. Most games have one, and a tick is a tenth
     * quicker with {@code next} than with loops over an array.
     */
    private record Member(
            int position,
            Variant variant,
            VariantView view,
            VariantWorld world,
            @Nullable Member next) {}

    private final StateView game;
    private final GameState state;
    private final Member first;

    /** The position of the variant that was called last, which is the one to blame for an exception. */
    private int lastCalled;

    private String refusal = "";

    /** The game must have a variant. */
    VariantCalls(StateView game) {
        this.game = game;
        this.state = game.state;
        this.first = member(0);
    }

    private Member member(int position) {
        return new Member(
                position,
                game.rules().variants().get(position),
                new VariantView(game, position),
                new VariantWorld(game, position, this),
                position + 1 < game.rules().variants().size() ? member(position + 1) : null);
    }

    /** Its variant, which is about to be called. */
    private Variant nextToCall(Member member) {
        lastCalled = member.position;
        return member.variant;
    }

    @Override
    public String blame(Throwable thrown) {
        String name = game.rules().variants().get(lastCalled).name();
        return PlainText.of("The variant " + name + " failed: " + thrown, 200);
    }

    @Nullable
    World worldOf(String id) {
        for (Member member = first; member != null; member = member.next) {
            if (member.variant.id().equals(id)) {
                return member.world;
            }
        }
        return null;
    }

    @Override
    public void setUp() {
        for (Member member = first; member != null; member = member.next) {
            nextToCall(member).setUp(member.world);
        }
    }

    @Override
    public int steer(int snake, int asked) {
        Direction way = Direction.of(asked);
        for (Member member = first; member != null; member = member.next) {
            way = nextToCall(member).steer(member.view, snake, way);
            if (way == null) {
                throw new IllegalArgumentException("steer gave null");
            }
        }
        return way.ordinal();
    }

    @Override
    public int aim(int snake, int cell) {
        int aimed = cell;
        for (Member member = first; member != null; member = member.next) {
            int given = aimed;
            aimed = nextToCall(member).aim(member.view, snake, given);
            if (aimed != given) {
                member.world.requireFloor(aimed);
            }
        }
        return aimed;
    }

    /** The sternest answer, and of equal ones the first. */
    @Override
    public int entry(int snake, int cell, int way) {
        Entry sternest = Entry.ENTER;
        for (Member member = first; member != null; member = member.next) {
            Entry entry = nextToCall(member).entry(member.view, snake, cell, Direction.of(way));
            sternest = entry.verdict().ordinal() > sternest.verdict().ordinal() ? entry : sternest;
        }
        if (sternest.verdict() != Entry.Verdict.ENTER) {
            refusal = sternest.cause();
        }
        return sternest.verdict().ordinal();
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
        for (Member member = first; member != null; member = member.next) {
            if (nextToCall(member).spares(member.view, snake)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void entered(SnakeState snake) {
        for (Member member = first; member != null; member = member.next) {
            if (snake.isAlive()) {
                nextToCall(member).entered(member.world, snake.number, snake.target());
            }
        }
    }

    @Override
    public void ticked() {
        for (Member member = first; member != null; member = member.next) {
            nextToCall(member).ticked(member.world);
        }
    }

    @Override
    public void foodPlaced(int cell) {
        foodPlaced(0, cell);
    }

    /** Tells the variants from that position on, for as long as the food is there. */
    void foodPlaced(int from, int cell) {
        int caller = lastCalled;
        for (Member member = first; member != null; member = member.next) {
            if (member.position >= from && state.grid.isFood(cell)) {
                nextToCall(member).foodPlaced(member.world, cell);
            }
        }
        lastCalled = caller;
    }

    /** What a variant can be told of another's edit. */
    interface EditListener {
        void tell(Variant variant, World world, int cell, int other);
    }

    /** Tells all but the variant in the editor's position. */
    void tellOthers(int editor, EditListener listener, int cell, int other) {
        int caller = lastCalled;
        for (Member member = first; member != null; member = member.next) {
            if (member.position != editor) {
                listener.tell(nextToCall(member), member.world, cell, other);
            }
        }
        lastCalled = caller;
    }
}
