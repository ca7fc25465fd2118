package dev.snakekit.bench.replay;

import dev.snakekit.core.Board;
import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Autopilot;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.replay.Playback;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/**
 * Times reading plus verifying a replay, and seeking in it, on games of several shapes and lengths. It prints medians.
 * Given a folder, it also leaves the replays there, for timing the command.
 */
public final class ReplaySpeed {
    private static final long RUN_NANOS = 1_000_000_000;
    private static final int MOST_RUNS = 2000;

    private ReplaySpeed() {}

    /** Prints the table. */
    public static void main(String[] args) throws IOException {
        Map<String, Replay> games = new LinkedHashMap<>();
        games.put("autopilot-30x30", record(open(30).bonus(BonusRules.STANDARD), new Autopilot(), Long.MAX_VALUE));
        games.put("cycle-100x100", record(open(100), ReplaySpeed::alongACycle, Long.MAX_VALUE));
        games.put("cycle-1024x1024-short", record(open(1024), ReplaySpeed::alongACycle, 20_000_000));
        games.put("cycle-1024x1024-long", record(open(1024), ReplaySpeed::alongACycle, 200_000_000));
        games.put("turn-every-tick", record(open(1024).wrap(true), ReplaySpeed::stairs, 7_000_000));
        games.put("two-snakes", record(spread(2), ReplaySpeed::straightOn, 10_000_000));
        games.put("four-snakes", record(spread(4), ReplaySpeed::straightOn, 10_000_000));
        games.put("eight-snakes", record(spread(8), ReplaySpeed::straightOn, 10_000_000));
        System.out.printf(
                "%-22s %12s %10s %10s %9s %13s%n", "game", "ticks", "bytes", "M ticks/s", "seek ms", "step back ms");
        for (Map.Entry<String, Replay> game : games.entrySet()) {
            String text = game.getValue().toText();
            if (args.length > 0) {
                Files.writeString(Path.of(args[0], game.getKey() + ".replay"), text);
            }
            measure(game.getKey(), game.getValue(), text);
        }
    }

    private static void measure(String name, Replay replay, String text) {
        double verify = medianNanos(() -> {
            if (!Replay.read(name, text).verify().holds()) {
                throw new IllegalStateException(name + " does not verify");
            }
        });
        Playback playback = new Playback(replay);
        playback.seek(replay.ticks());
        Random random = new Random(1);
        double seek = medianNanos(() -> playback.seek(random.nextLong(replay.ticks())));
        playback.seek(replay.ticks() * 2 / 3);
        double back = medianNanos(() -> playback.seek(playback.game().ticks() - 1));
        System.out.printf(
                Locale.ROOT,
                "%-22s %,12d %,10d %10.1f %9.2f %13.2f%n",
                name,
                replay.ticks(),
                text.length(),
                replay.ticks() * 1e3 / verify,
                seek / 1e6,
                back / 1e6);
    }

    private static double medianNanos(Runnable work) {
        long[] times = new long[MOST_RUNS];
        int runs = 0;
        for (long total = 0; runs < 3 || (runs < MOST_RUNS && total < RUN_NANOS); runs++) {
            long start = System.nanoTime();
            work.run();
            times[runs] = System.nanoTime() - start;
            total += times[runs];
        }
        Arrays.sort(times, 0, runs);
        return times[runs / 2];
    }

    private static Rules.Builder open(int side) {
        return Rules.builder().board(Board.walled(side, side)).start(new Cell(0, 0), Direction.RIGHT, 1);
    }

    private static Rules.Builder spread(int players) {
        return Rules.builder().board(Board.wrapping(100, 100)).players(players);
    }

    private static Replay record(Rules.Builder rules, Bot bot, long ticks) {
        Recorder recorder = new Recorder(rules.build(), 1);
        GameView game = recorder.game();
        Direction[] moves = new Direction[game.players()];
        while (!game.isOver() && game.ticks() < ticks) {
            for (int player = 0; player < moves.length; player++) {
                moves[player] = bot.choose(game, player);
            }
            recorder.step(moves);
        }
        return recorder.replay();
    }

    private static Direction straightOn(GameView game, int player) {
        return game.snake(player).heading();
    }

    private static Direction stairs(GameView game, int player) {
        return game.snake(player).heading() == Direction.RIGHT ? Direction.DOWN : Direction.RIGHT;
    }

    private static Direction alongACycle(GameView game, int player) {
        Cell head = game.snake(player).head();
        int last = game.rules().board().width() - 1;
        if (head.x() == 0) {
            return head.y() == 0 ? Direction.RIGHT : Direction.UP;
        }
        if (head.y() % 2 == 0) {
            return head.x() == last ? Direction.DOWN : Direction.RIGHT;
        }
        return head.x() == 1 && head.y() < last ? Direction.DOWN : Direction.LEFT;
    }
}
