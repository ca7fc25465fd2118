package dev.snakekit.core.testkit;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A generated game: rules, a seed and a way to steer. It plays the same each time. Immutable. */
public final class Scenario {
    /** What a test asserts of one tick. */
    @FunctionalInterface
    public interface Check {
        /** Throws if going from {@code before} by {@code moves} to {@code after} was wrong. It changes none of them. */
        void tick(Game before, Direction[] moves, Game after);
    }

    private final Rules rules;
    private final long seed;
    private final List<Urge> urges;
    private final int ticks;

    /** The players take the urges in turn, and begin again when they run out. */
    Scenario(Rules rules, long seed, List<Urge> urges, int ticks) {
        this.rules = rules;
        this.seed = seed;
        this.urges = List.copyOf(urges);
        this.ticks = ticks;
    }

    /** Its rules. */
    public Rules rules() {
        return rules;
    }

    /** Its seed. */
    public long seed() {
        return seed;
    }

    /** A new game, before the first move. */
    public Game start() {
        return Game.start(rules, seed);
    }

    /** A new game, played until it is over or the moves run out. */
    public Game play() {
        return play((before, moves, after) -> {});
    }

    /** As {@link #play()}, with a check of each tick. A failure shows the board before and after that tick. */
    public Game play(Check check) {
        Game game = start();
        play(game, ticks, this::moves, check);
        return game;
    }

    int ticks() {
        return ticks;
    }

    Scenario under(Rules other) {
        return new Scenario(other, seed, urges, ticks);
    }

    Direction[] moves(Game game) {
        int first = (int) game.ticks() * game.players();
        return IntStream.range(0, game.players())
                .mapToObj(player -> urges.get((first + player) % urges.size()).steer(game, player))
                .toArray(Direction[]::new);
    }

    static void play(Game game, int ticks, Function<Game, Direction[]> steering, Check check) {
        Game before = game.copy();
        for (int tick = 0; tick < ticks && !game.isOver(); tick++) {
            before.copyFrom(game);
            Direction[] moves = null;
            try {
                moves = steering.apply(game);
                step(game, moves);
                check.tick(before, moves, game);
            } catch (AssertionError | RuntimeException failure) {
                String what = failure instanceof AssertionError ? failure.getMessage() : failure.toString();
                String then = moves == null ? "" : "the moves " + Arrays.toString(moves) + " gave\n" + game;
                throw new AssertionError(
                        what + "\nOn tick " + (before.ticks() + 1) + ", from\n" + before + then, failure);
            }
        }
    }

    /** Plays one tick as users do: a lone snake's through {@link Game#step(Direction)}. */
    public static void step(Game game, Direction[] moves) {
        if (moves.length == 1) {
            game.step(moves[0]);
        } else {
            game.step(moves);
        }
    }

    @Override
    public String toString() {
        return rules + ", seed " + seed + ", " + ticks + " generated ticks from\n" + start();
    }
}
