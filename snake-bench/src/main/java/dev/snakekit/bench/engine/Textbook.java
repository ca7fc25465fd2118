package dev.snakekit.bench.engine;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** The {@link Workloads} on an {@code ArrayDeque} and a {@code HashSet}: a standing baseline. */
public class Textbook extends EngineBenchmark {
    /** Observing is slow enough here that a whole tape would outlast an iteration. */
    private static final int OBSERVATIONS = 1 << 15;

    private final Direction[] tape = Tapes.random(1);
    private final Direction[] lap = Tapes.cycle(Workloads.SIDE);
    private final byte[] window = new byte[Workloads.WINDOW];
    private final TextbookSnake snake = new TextbookSnake(Workloads.SIDE);
    private final TextbookSnake half = new TextbookSnake(Workloads.SIDE);

    public Textbook() {
        half.restart(new Cell(0, 0), Direction.RIGHT);
        for (int at = 0; half.length() < Workloads.COPIED_LENGTH; at++) {
            half.step(lap[at % lap.length]);
        }
    }

    @Benchmark
    @OperationsPerInvocation(Tapes.MOVES)
    public void shortGames() {
        for (Direction move : tape) {
            if (!snake.step(move)) {
                snake.restart();
            }
        }
    }

    @Benchmark
    @OperationsPerInvocation(Tapes.MOVES)
    public void fullBoard() {
        boolean running = false;
        for (int i = 0, at = 0; i < Tapes.MOVES; i++) {
            if (!running) {
                snake.restart(new Cell(0, 0), Direction.RIGHT);
                at = 0;
            }
            running = snake.step(lap[at]);
            at = at + 1 == lap.length ? 0 : at + 1;
        }
    }

    @Benchmark
    @OperationsPerInvocation(OBSERVATIONS)
    public byte[] observe() {
        for (int i = 0; i < OBSERVATIONS; i++) {
            if (!snake.step(tape[i])) {
                snake.restart();
            }
            snake.observe(Workloads.RADIUS, window);
        }
        return window;
    }

    @Benchmark
    public void copy() {
        snake.copyFrom(half);
    }
}
