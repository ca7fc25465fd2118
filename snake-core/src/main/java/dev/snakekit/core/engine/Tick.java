package dev.snakekit.core.engine;

import static dev.snakekit.core.engine.GameState.withoutFirst;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plays a tick, in the phases of {@code docs/rules.md}. All snakes finish one phase before the next begins. Tails move
 * only once the deaths are known, as the dead keep their bodies; the {@link Referee} allows for those that will leave.
 */
public final class Tick {
    private final GameState state;
    private final EngineRules rules;
    private final Referee referee;
    private final FoodPlacer placer;
    private final Shortcut shortcut;
    private final @Nullable Hooks variants;

    /** The game must have its variants by now. */
    public Tick(GameState state) {
        this.state = state;
        this.rules = state.rules;
        this.referee = state.referee;
        this.placer = new FoodPlacer(state);
        this.shortcut = state.shortcut;
        this.variants = state.variants;
    }

    /** Takes a direction for each living player. */
    public void play(Enum<?>[] moves) {
        int unmoved = shortcut.tryAll(moves);
        if (unmoved != 0) {
            for (int rest = unmoved; rest != 0; rest = withoutFirst(rest)) {
                SnakeState snake = state.first(rest);
                Enum<?> move = Objects.requireNonNull(moves[snake.player()], "a living snake needs a move");
                snake.asked = move.ordinal();
            }
            playInFull(unmoved);
        }
    }

    /** Plays the tick of a lone player that the shortcut could not. */
    public void playAlone(int asked) {
        state.snakes[0].asked = asked;
        playInFull(state.alive);
    }

    /** Takes the set of snakes that have yet to move. */
    private void playInFull(int snakes) {
        long tick = state.ticks + 1;
        state.events.begin(tick);
        try {
            referee.turnAndAim(snakes);
            int moving = referee.judge(snakes);
            state.ticks = tick;
            eatAndMoveTails(moving);
            moveHeads(moving);
            tellVariants(moving);
            placer.afterMoves();
            state.end.check();
            shortcut.scheduleFullTick();
        } catch (Exception | LinkageError | AssertionError | StackOverflowError thrown) {
            if (variants == null) {
                throw thrown;
            }
            state.ticks = tick;
            state.end.byFault(variants.blame(thrown));
        }
    }

    private void eatAndMoveTails(int moving) {
        for (int rest = moving; rest != 0; rest = withoutFirst(rest)) {
            SnakeState snake = state.first(rest);
            snake.face();
            if (snake.outcome == Outcomes.ATE) {
                eatFood(snake);
            } else if (snake.outcome == Outcomes.ATE_BONUS) {
                eatBonus(snake);
            }
            snake.moveTail();
        }
    }

    private void eatFood(SnakeState snake) {
        state.food.eat(snake.target);
        snake.grow(rules.growth());
        state.snakes[snake.player()].addPoints(rules.pointsPerFood());
        state.events.add(EventLog.Type.ATE, snake.number, snake.target, EventLog.FOOD);
    }

    private void eatBonus(SnakeState snake) {
        state.bonus.remove();
        state.snakes[snake.player()].addPoints(state.bonus.points());
        state.events.add(EventLog.Type.ATE, snake.number, snake.target, EventLog.bonus(state.bonus.kind()));
    }

    private void moveHeads(int moving) {
        for (int rest = moving; rest != 0; rest = withoutFirst(rest)) {
            SnakeState snake = state.first(rest);
            if (snake.isJumping()) {
                state.events.add(EventLog.Type.WARPED, snake.number, snake.head(), snake.target);
            }
            snake.moveHead();
        }
    }

    private void tellVariants(int moved) {
        if (variants != null) {
            for (int rest = moved; rest != 0; rest = withoutFirst(rest)) {
                variants.entered(state.first(rest));
            }
            variants.ticked();
        }
    }

    /** Completes a position whose snakes have just been laid out. */
    public void setUp() {
        if (variants == null) {
            finishSetUp();
            return;
        }
        try {
            variants.setUp();
            finishSetUp();
        } catch (Exception | LinkageError | AssertionError | StackOverflowError thrown) {
            state.events.begin(EventLog.NO_TICK);
            state.end.byFault(variants.blame(thrown));
        }
    }

    /** Completes a position that the variants have set up. */
    public void finishSetUp() {
        placer.missingFood();
        state.end.check();
        shortcut.scheduleFullTick();
        state.events.begin(EventLog.NO_TICK);
    }
}
