package dev.snakekit.bench.engine;

import dev.snakekit.core.Direction;
import dev.snakekit.core.learn.Batch;
import dev.snakekit.core.learn.Environment;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Short games in a batch, with an 11x11 view, reward and mask. An operation is one game's step. */
public class LearningStep extends EngineBenchmark {
    @Param({"64", "1024"})
    public int games;

    private Environment environment;
    private Batch batch;
    private int[][] actions;

    @Setup
    public void setUp() {
        environment = Environment.builder(Tapes.shortGames(Workloads.SIDE).build())
                .games(games)
                .around(Workloads.RADIUS)
                .build();
        batch = environment.newBatch();
        environment.reset(0, batch);
        Direction[] tape = Tapes.random(1);
        actions = new int[Tapes.MOVES / games][games];
        for (int move = 0; move < tape.length; move++) {
            actions[move % actions.length][move / actions.length] = tape[move].ordinal();
        }
    }

    @Benchmark
    @OperationsPerInvocation(Tapes.MOVES)
    public Batch step() {
        for (int[] each : actions) {
            environment.step(each, batch);
        }
        return batch;
    }
}
