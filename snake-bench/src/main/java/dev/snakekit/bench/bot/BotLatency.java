package dev.snakekit.bench.bot;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Autopilot;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.Rival;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times single moves on large boards, in CPU time. A bot's first move builds its tables, and in the first row also
 * loads and interprets its code, so it has a column of its own.
 */
public final class BotLatency {
    private BotLatency() {}

    /** Prints the table. */
    public static void main(String[] args) {
        Rules rush = Preset.RUSH.rules();
        Rules largest = BotStrength.open(Board.walled(Board.MAX_SIDE, Board.MAX_SIDE));
        System.out.printf(
                "%-26s %9s %7s %9s %8s %11s %8s%n",
                "bot and board", "ticks", "length", "first ms", "mean ms", "slowest ms", "heap MB");
        time("autopilot 151x61", rush, Autopilot::new, Long.MAX_VALUE);
        time("autopilot 151x61, split", split(rush), Autopilot::new, 200_000);
        time("autopilot 1024x1024", largest, Autopilot::new, 100_000);
        time("hard, four on 151x61", rush.toBuilder().players(4).build(), Rival.HARD::create, 2000);
        time("hard, four on 1024x1024", largest.toBuilder().players(4).build(), Rival.HARD::create, 1000);
        time("expert, four on 151x61", rush.toBuilder().players(4).build(), Rival.EXPERT::create, 300);
        time("expert, four on 1024x1024", largest.toBuilder().players(4).build(), Rival.EXPERT::create, 300);
    }

    /** Only portals join the halves, so the autopilot has no streets and must search. */
    private static Rules split(Rules rules) {
        Board board = rules.board();
        List<Cell> wall = IntStream.range(0, board.height())
                .mapToObj(y -> new Cell(board.width() / 2, y))
                .toList();
        Cell left = new Cell(20, 20);
        Cell right = new Cell(120, 40);
        return rules.toBuilder()
                .board(board.withWalls(wall).withPortals(Map.of(left, right, right, left)))
                .build();
    }

    private static void time(String name, Rules rules, Supplier<Bot> maker, long ticks) {
        Game game = Game.start(rules, 1);
        Bot[] bots = Stream.generate(maker).limit(rules.players()).toArray(Bot[]::new);
        Direction[] moves = new Direction[bots.length];
        long first = 0;
        long slowest = 0;
        long total = 0;
        long count = 0;
        while (!game.isOver() && game.ticks() < ticks) {
            for (int player = 0; player < moves.length; player++) {
                if (game.snake(player).isAlive()) {
                    long start = BotStrength.cpuNanos();
                    moves[player] = bots[player].choose(game, player);
                    long nanos = BotStrength.cpuNanos() - start;
                    if (game.ticks() == 0) {
                        first = Math.max(first, nanos);
                    } else {
                        slowest = Math.max(slowest, nanos);
                        total += nanos;
                        count++;
                    }
                }
            }
            game.step(moves);
        }
        long heap = bytesFreedByDropping(bots);
        System.out.printf(
                Locale.ROOT,
                "%-26s %9d %7d %9.1f %8.3f %11.1f %8.1f%n",
                name,
                game.ticks(),
                game.snake().length(),
                (double) first / 1e6,
                (double) total / 1e6 / (double) count,
                (double) slowest / 1e6,
                (double) heap / 1e6 / bots.length);
    }

    private static long bytesFreedByDropping(Bot[] bots) {
        long before = liveBytes();
        Arrays.fill(bots, null);
        return before - liveBytes();
    }

    private static long liveBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
