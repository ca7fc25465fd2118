package dev.snakekit.bench.engine;

import dev.snakekit.core.Board;
import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What could cost more on 1024x1024 than on a small board. */
public class LargestBoard extends EngineBenchmark {
    private static final int SIDE = Board.MAX_SIDE;

    private final Game young = Game.start(Tapes.shortGames(SIDE).build(), 0);
    private final Game scratch = young.copy();

    /** A snake that covers 99 % of the board. */
    @State(Scope.Thread)
    public static class Crowded {
        /** The worst that rules can ask for is a draw on every tick. */
        @Param({"1-food", "1000-foods", "bonus-every-tick"})
        public String food;

        private final Direction[] lap = Tapes.cycle(SIDE);
        private Game start;
        private Game game;

        @Setup
        public void setUp() {
            Rules.Builder rules = Tapes.onTheCycle(SIDE).foodCount(food.equals("1000-foods") ? 1000 : 1);
            if (food.equals("bonus-every-tick")) {
                rules.bonus(new BonusRules(1, 1, BonusRules.STANDARD.kinds()));
            }
            start = Tapes.alongTheCycle(rules.build(), SIDE * SIDE / 100 * 99);
            game = start.copy();
        }
    }

    /** An operation is a tick. */
    @Benchmark
    @OperationsPerInvocation(Tapes.MOVES)
    public void lastPercent(Crowded crowded) {
        Game game = crowded.game;
        for (int i = 0; i < Tapes.MOVES; i++) {
            game.step(crowded.lap[(int) (game.ticks() % (SIDE * SIDE))]);
            if (game.isOver()) {
                game.copyFrom(crowded.start, i);
            }
        }
    }

    @Benchmark
    public void copyShortSnake() {
        scratch.copyFrom(young);
    }

    /** With {@code -prof gc}, its bytes an operation bound the memory that a game takes, rules included. */
    @Benchmark
    @OutputTimeUnit(TimeUnit.MILLISECONDS)
    public Game buildRulesAndStart() {
        return Game.start(Tapes.shortGames(SIDE).build(), 0);
    }
}
