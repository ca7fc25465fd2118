package dev.snakekit.core.testkit;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import java.util.Arrays;
import java.util.Comparator;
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

    enum Mood {
        HUNGRY,
        CAREFUL,
        BLIND
    }

    /** Plain directions would end most games in a few ticks, and would mean nothing once the board had shrunk. */
    record Urge(Mood mood, Direction direction) {
        Direction steer(GameView game, int player) {
            if (mood == Mood.BLIND) {
                return direction;
            }
            Cell head = game.snake(player).head();
            List<Cell> food = mood == Mood.HUNGRY ? game.food() : List.of();
            return IntStream.range(0, 4)
                    .mapToObj(turns -> Direction.values()[(direction.ordinal() + turns) % 4])
                    .filter(move -> game.isSafe(player, move))
                    .min(Comparator.comparingInt(move -> distance(head.towards(move), food)))
                    .orElse(direction);
        }

        private static int distance(Cell from, List<Cell> food) {
            int least = Integer.MAX_VALUE;
            for (Cell cell : food) {
                least = Math.min(least, Math.abs(cell.x() - from.x()) + Math.abs(cell.y() - from.y()));
            }
            return least;
        }
    }

    private final Rules rules;
    private final long seed;
    private final List<Urge> urges;

    Scenario(Rules rules, long seed, List<Urge> urges) {
        this.rules = rules;
        this.seed = seed;
        this.urges = List.copyOf(urges);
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
        play(game, urges.size() / rules.players(), this::moves, check);
        return game;
    }

    private Direction[] moves(Game game) {
        int first = (int) game.ticks() * game.players();
        return IntStream.range(0, game.players())
                .mapToObj(player -> urges.get(first + player).steer(game, player))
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
        return rules + ", seed " + seed + ", " + urges.size() / rules.players() + " generated ticks from\n" + start();
    }
}
