package dev.snakekit.bench.engine;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** The four standard workloads, on 30x30 with walls and one food. An operation is a step, or a copy. */
public class Workloads extends EngineBenchmark {
    static final int SIDE = 30;
    static final int RADIUS = 5;
    static final int WINDOW = 11 * 11;
    static final int COPIED_LENGTH = 450;

    private final Direction[] tape = Tapes.random(1);
    private final byte[] window = new byte[WINDOW];
    private final Game brief = Game.start(Tapes.shortGames(SIDE).build(), 0);
    private final Game filling = Game.start(Tapes.onTheCycle(SIDE).build(), 0);
    private final Game half = Tapes.alongTheCycle(filling.rules(), COPIED_LENGTH);
    private final Direction[] laps = Tapes.filling(filling.rules());
    private long seed;

    @Benchmark
    @OperationsPerInvocation(Tapes.MOVES)
    public void shortGames() {
        seed = Tapes.play(brief, tape, seed);
    }

    @Benchmark
    @OperationsPerInvocation(Tapes.MOVES)
    public long fullBoard() {
        filling.restart(0);
        return Tapes.play(filling, laps, 0);
    }

    @Benchmark
    @OperationsPerInvocation(Tapes.MOVES)
    public int observe() {
        Game game = brief;
        int seen = 0;
        for (Direction move : tape) {
            game.step(move);
            if (game.isOver()) {
                game.restart(++seed);
            }
            game.observe(0, RADIUS, window);
            seen += window[0];
        }
        return seen;
    }

    @Benchmark
    public Game copy() {
        filling.copyFrom(half);
        return filling;
    }
}
