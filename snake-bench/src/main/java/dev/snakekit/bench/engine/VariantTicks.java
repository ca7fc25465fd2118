package dev.snakekit.bench.engine;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.Variants;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Games with one variant, replayed from the moves of a player that makes straight for the food. An operation is a tick,
 * with its share of the meals and of beginning again after a death.
 */
public class VariantTicks extends EngineBenchmark {
    private static final int TICKS = 1 << 18;

    /** It changes nothing, but takes the shortcut away: what the others cost is measured against it. */
    private record Idle(String id, String help) implements Variant {}

    @Param({
        "idle",
        "walls",
        "peaceful",
        "teleport",
        "poison",
        "keys",
        "boxes",
        "twin",
        "mirror",
        "runaway",
        "mines",
        "skin",
        "dark",
        "trail",
        "shrink"
    })
    public String variant;

    /** A late game is one on the largest board, whose snake covers a quarter of it. */
    @Param({"30x30", "1024x1024", "late"})
    public String position;

    private final Direction[] tape = new Direction[TICKS];
    private Game start;
    private Game game;

    @Setup
    public void setUp() {
        Variant chosen = Variants.all().stream()
                .filter(each -> each.name().equals(variant))
                .findFirst()
                .orElse(new Idle("idle/1", ""));
        int side = position.equals("30x30") ? Workloads.SIDE : Board.MAX_SIDE;
        start = position.equals("late")
                ? Tapes.alongTheCycle(Tapes.onTheCycle(side).variant(chosen).build(), side * side / 4)
                : Game.start(
                        Rules.builder()
                                .board(Board.walled(side, side))
                                .variant(chosen)
                                .build(),
                        0);
        game = start.copy();
        for (int tick = 0; tick < TICKS; tick++) {
            tape[tick] = towardsFood();
            play(tick);
        }
    }

    private Direction towardsFood() {
        Cell food = game.food().get(0);
        Direction best = game.snake().heading();
        int nearest = Integer.MAX_VALUE;
        for (Direction way : Direction.values()) {
            Cell next = game.snake().head().towards(way);
            int distance = Math.abs(next.x() - food.x()) + Math.abs(next.y() - food.y());
            if (distance < nearest && way != game.snake().heading().opposite() && game.isSafe(0, way)) {
                nearest = distance;
                best = way;
            }
        }
        return best;
    }

    private void play(int tick) {
        game.step(tape[tick]);
        if (game.isOver()) {
            game.copyFrom(start, tick);
        }
    }

    @Benchmark
    @OperationsPerInvocation(TICKS)
    public void tick() {
        game.copyFrom(start);
        for (int tick = 0; tick < TICKS; tick++) {
            play(tick);
        }
    }
}
