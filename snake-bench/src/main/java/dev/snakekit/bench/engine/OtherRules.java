package dev.snakekit.bench.engine;

import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Short games under other rules, each a change to those of {@link Workloads}. An operation is a tick. */
public class OtherRules extends EngineBenchmark {
    @Param({"10x10", "1024x1024", "wrap", "maze", "bonus", "10-foods", "4-snakes"})
    public String change;

    private final Direction[] tape = Tapes.random(1);
    private Game game;
    private long seed;

    @Setup
    public void setUp() {
        Rules.Builder usual = Tapes.shortGames(Workloads.SIDE);
        Rules.Builder rules = switch (change) {
            case "10x10" -> Tapes.shortGames(10);
            case "1024x1024" -> Tapes.shortGames(1024);
            case "wrap" -> usual.wrap(true);
            case "maze" -> Preset.MAZES.rules().toBuilder();
            case "bonus" -> usual.bonus(BonusRules.STANDARD);
            case "10-foods" -> usual.foodCount(10);
            case "4-snakes" -> usual.players(4);
            default -> throw new IllegalArgumentException("unknown change " + change);
        };
        game = Game.start(rules.build(), 0);
    }

    @Benchmark
    @OperationsPerInvocation(Tapes.MOVES)
    public void shortGames() {
        if (game.players() == 1) {
            seed = Tapes.play(game, tape, seed);
            return;
        }
        Direction[] moves = new Direction[game.players()];
        for (int tick = 0; tick < Tapes.MOVES; tick++) {
            for (int player = 0; player < moves.length; player++) {
                moves[player] = tape[(tick + player * 100_000) & (Tapes.MOVES - 1)];
            }
            game.step(moves);
            if (game.isOver()) {
                game.restart(++seed);
            }
        }
    }
}
