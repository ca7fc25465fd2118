package dev.snakekit.core;

import dev.snakekit.core.engine.Shortcut;
import dev.snakekit.core.engine.SnakeState;
import dev.snakekit.core.engine.Tick;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.World;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game in progress. It is mutable and belongs to one thread at a time; give each thread its own {@link #copy()}.
 * Stepping, restarting and {@link #copyFrom} allocate nothing, but for a variant's items and doubles or a snake that
 * passes 65,536 segments. It knows no clock: call {@link #step(Direction)} as fast as you like, or once every
 * {@link #interval()}.
 */
public final class Game extends StateView {
    private final Tick tick;
    private final SnakeState first;
    private final GameView view;
    private final @Nullable VariantCalls variants;

    /** Rules last found equal to this game's. Comparing takes as long as reading the board. */
    private Rules equalRules;

    Game(Rules rules) {
        this(new StateView(rules));
    }

    private Game(StateView view) {
        super(view);
        this.view = view;
        this.variants = rules().variants().isEmpty() ? null : new VariantCalls(view);
        state.setVariants(variants);
        this.tick = new Tick(state);
        this.first = state.snakes[0];
        this.equalRules = rules();
    }

    /** A new game. The same rules, seed and moves always give the same game. */
    public static Game start(Rules rules, long seed) {
        Game game = new Game(rules);
        game.restart(seed);
        return game;
    }

    /**
     * A game in the position that {@code text} shows, as {@link #toString()} prints it, with seed 0. Its rules are the
     * builder's defaults on that board, with as much food as is drawn, and the standard bonus if one is drawn.
     *
     * @throws IllegalArgumentException if the text is not a position, with a message that names the cell or line
     */
    public static Game parse(String text) {
        return parse(text, new Positions(text, List.of()).rules(), 0);
    }

    /**
     * A game of these rules in the position that {@code text} shows. Indentation and blank lines are ignored. Ticks and
     * scores begin at 0, a bonus is fresh and of the first kind, and missing food is drawn from the seed. Items
     * have the value 0, and variants are set up on the position as it is drawn.
     *
     * @throws IllegalArgumentException if the text is not a position, or not one with the rules' board and players
     */
    public static Game parse(String text, Rules rules, long seed) {
        Game game = new Game(rules);
        game.reseed(seed);
        new Positions(text, rules.itemKinds()).layOut(rules, game.state);
        game.tick.setUp();
        return game;
    }

    /**
     * Plays one tick of a lone snake. Asking it to turn back means going straight on.
     *
     * @throws IllegalStateException if the game is over or has several snakes
     */
    public Outcome step(Direction move) {
        int asked = move.ordinal();
        return Shortcut.tryAlone(state, first, asked) ? Outcome.MOVED : playFullTick(asked);
    }

    private Outcome playFullTick(int asked) {
        requireRunning();
        if (players() > 1) {
            throw new IllegalStateException("this game has " + players() + " snakes: give each a move");
        }
        tick.playAlone(asked);
        return Outcome.of(first.outcome());
    }

    /**
     * Plays one tick, in which all snakes move at once. Each then has its {@link Snake#outcome()}.
     *
     * @param moves one for each player; those of the dead are ignored
     * @throws IllegalStateException if the game is over
     * @throws IllegalArgumentException if the number of moves is not the number of players
     */
    public void step(Direction[] moves) {
        requireRunning();
        if (moves.length != players()) {
            throw new IllegalArgumentException("expected " + players() + " moves, not " + moves.length);
        }
        tick.play(moves);
    }

    private void requireRunning() {
        if (isOver()) {
            throw new IllegalStateException("the game is over");
        }
    }

    /** Begins again, exactly as {@code Game.start(rules(), seed)} would. */
    public void restart(long seed) {
        state.reset(seed);
        tick.setUp();
    }

    /**
     * Builds a position with the edits of one of the game's variants, such as one that another program has described.
     * The game then stands at that tick and runs, unless the position ends it; missing food is placed.
     *
     * @throws IllegalArgumentException if the rules lack the variant, or an edit is illegal
     */
    public void edit(Variant variant, long ticks, Consumer<World> edits) {
        World world = variants == null ? null : variants.worldOf(variant.id());
        if (world == null || ticks < 0) {
            throw new IllegalArgumentException(
                    "cannot edit as " + variant.id() + " at tick " + ticks + " under " + rules());
        }
        state.resumeAt(ticks);
        edits.accept(world);
        tick.finishSetUp();
    }

    /** Changes where future food and bonuses will appear, and nothing else. */
    public void reseed(long seed) {
        state.random.seed(seed);
    }

    /**
     * This game for someone who may only read it, such as a bot that you did not write. Unlike the game itself, it
     * cannot be cast to {@code Game}, to step it or to learn where food will fall.
     */
    public GameView view() {
        return view;
    }

    /** An independent game that, given the same moves, continues exactly as this one does. */
    public Game copy() {
        Game copy = new Game(rules());
        copy.copyFrom(this);
        return copy;
    }

    /**
     * Makes this game the same position as {@code other}, with future food that comes from {@code seed}. This is how a
     * bot reuses a scratch game, which it first gets from {@link GameView#copy(long)}.
     *
     * @throws IllegalArgumentException if the rules differ
     */
    public void copyFrom(GameView other, long seed) {
        copyState(other instanceof StateView ours ? ours : other.copy(seed));
        reseed(seed);
    }

    /**
     * Makes this game an independent copy of {@code other}, future food included.
     *
     * @throws IllegalArgumentException if the rules differ
     */
    public void copyFrom(Game other) {
        copyState(other);
    }

    @SuppressWarnings("ReferenceEquality") // It only spares the comparison by value.
    private void copyState(StateView other) {
        if (other.rules() != rules() && other.rules() != equalRules) {
            if (!other.rules().equals(rules())) {
                throw new IllegalArgumentException("cannot copy a game with other rules: " + other.rules());
            }
            equalRules = other.rules();
        }
        if (other.state != state) {
            state.copyFrom(other.state);
        }
    }
}
