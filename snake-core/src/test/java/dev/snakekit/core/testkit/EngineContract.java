package dev.snakekit.core.testkit;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * Holds somebody else's Snake engine to Snakekit's rules for a lone snake, tick by tick. The engine places its own
 * food, in any way that it likes: the contract looks where it fell, checks that it may lie there, and plays on from
 * that. jqwik makes an instance for each property, on one thread.
 */
@AddLifecycleHook(Seeded.class)
public abstract class EngineContract {
    /** One game of the engine under test. A cell is counted from (0, 0) at the top left. */
    public interface Engine {
        /** Plays one tick, with the player asking for that move, which may be backwards. */
        void step(Direction move);

        /** The snake's cells, head first. It is not asked for after a death. */
        List<Cell> body();

        /** Where food lies, in any order. It is not asked for once the game is over. */
        Collection<Cell> food();

        /** The points so far. */
        int score();

        /** Whether the game has ended, lost or won. */
        boolean isOver();
    }

    /**
     * Starts a game of the engine on {@code rules.board()}, from {@code rules.starts().get(0)}, with its food placed.
     *
     * @param random for the engine's food, if it can take one. Failures then repeat and shrink well, and an endless
     *     search for a free cell fails instead of hanging.
     */
    protected abstract Engine start(Rules rules, Random random);

    /**
     * The rules that the engine knows. By default the snake starts anywhere on an open board of up to 8x8 whose edges
     * kill, and one food scores one point and adds one segment. Any will do that have one snake with a fixed start, and
     * no bonus or variant.
     */
    protected Arbitrary<Rules> rules() {
        return Generators.basicRules();
    }

    @Provide
    Arbitrary<EngineTrial> trials() {
        return Generators.scenariosWithMeals(rules()).map(EngineTrial::new);
    }

    @Property
    void itPlaysByTheRules(@ForAll("trials") EngineTrial trial) {
        trial.run(this::start);
    }
}
