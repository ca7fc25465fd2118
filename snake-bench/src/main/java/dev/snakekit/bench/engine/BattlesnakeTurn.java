package dev.snakekit.bench.engine;

import dev.snakekit.battlesnake.BattlesnakeVariant;
import dev.snakekit.battlesnake.Ruleset;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Standard Battlesnake on 11x11 with four snakes and no minimum of food. Each game copies the start, and plays
 * random safe moves, which are chosen beforehand, to the first death. An operation is a turn.
 */
public class BattlesnakeTurn extends EngineBenchmark {
    private static final int TURNS = 20_000;
    private static final int PLAYERS = 4;

    /** With the official 15, food falls too, and the engine's shortcut cannot be used. */
    @Param({"0", "15"})
    public int foodChance;

    private Game start;
    private Game game;
    private Direction[][][] games;

    @Setup
    public void setUp() {
        Rules rules = Ruleset.STANDARD.rules(PLAYERS).toBuilder()
                .variant(new BattlesnakeVariant(foodChance, 0, 14, 0, false))
                .build();
        start = Game.start(rules, 0);
        game = start.copy();
        SplittableRandom random = new SplittableRandom(1);
        List<Direction[][]> played = new ArrayList<>();
        for (int left = TURNS; left > 0; ) {
            List<Direction[]> turns = new ArrayList<>();
            game.copyFrom(start);
            for (; left > 0 && allLive(); left--) {
                Direction[] moves = new Direction[PLAYERS];
                Arrays.setAll(moves, player -> safeMove(player, random));
                game.step(moves);
                turns.add(moves);
            }
            played.add(turns.toArray(Direction[][]::new));
        }
        games = played.toArray(Direction[][][]::new);
    }

    private boolean allLive() {
        return IntStream.range(0, PLAYERS).allMatch(player -> game.snake(player).isAlive());
    }

    private Direction safeMove(int player, SplittableRandom random) {
        List<Direction> safe = Arrays.stream(Direction.values())
                .filter(move -> game.isSafe(player, move))
                .toList();
        return safe.isEmpty() ? Direction.UP : safe.get(random.nextInt(safe.size()));
    }

    @Benchmark
    @OperationsPerInvocation(TURNS)
    public void turn() {
        for (Direction[][] turns : games) {
            game.copyFrom(start);
            for (Direction[] moves : turns) {
                game.step(moves);
            }
        }
    }
}
