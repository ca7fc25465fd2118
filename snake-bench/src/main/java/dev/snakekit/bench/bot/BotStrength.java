package dev.snakekit.bench.bot;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Level;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Autopilot;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.Rival;
import java.lang.management.ManagementFactory;
import java.util.Locale;

/**
 * Plays whole games on one thread: the autopilot alone, then each rival against the one below. Given a number, it plays
 * only that many games on 30x30, for a comparison with another program.
 */
public final class BotStrength {
    /** The bots were tuned on seeds below 5,000. */
    private static final long FIRST_SEED = 1_000_000;

    private static final int DUELS = 500;

    private BotStrength() {}

    /** Prints the tables. */
    public static void main(String[] args) {
        System.out.printf(
                "%-16s %6s %6s %9s %7s %8s %6s %12s%n",
                "autopilot", "games", "won", "moves", "s.e.", "length", "of", "CPU ms/game");
        alone("30x30", open(Board.walled(30, 30)), args.length > 0 ? Integer.parseInt(args[0]) : 400);
        if (args.length > 0) {
            return;
        }
        alone("10x10", open(Board.walled(10, 10)), 5000);
        alone("30x30 wrapping", open(Board.wrapping(30, 30)), 50);
        alone("29x29", open(Board.walled(29, 29)), 50);
        alone("classic", Preset.CLASSIC.rules(), 500);
        alone("retro", Preset.RETRO.rules(), 100);
        for (Level level : Level.builtIn()) {
            alone(level.name(), Preset.MAZES.rules().toBuilder().level(level).build(), 10);
        }
        System.out.printf("%n%-16s %6s %6s %6s%n", "duel on classic", "games", "won", "drawn");
        duel(Rival.MEDIUM, Rival.EASY);
        duel(Rival.HARD, Rival.MEDIUM);
    }

    static Rules open(Board board) {
        return Rules.builder().board(board).randomStart(1).build();
    }

    static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private static void alone(String name, Rules rules, int games) {
        int won = 0;
        double moves = 0;
        double squares = 0;
        double length = 0;
        long start = cpuNanos();
        for (int i = 0; i < games; i++) {
            Game game = Game.start(rules, FIRST_SEED + i);
            Bot bot = new Autopilot();
            while (!game.isOver()) {
                game.step(bot.choose(game, 0));
            }
            won += game.winner().isPresent() ? 1 : 0;
            moves += (double) game.ticks();
            squares += Math.pow((double) game.ticks(), 2);
            length += game.snake().length();
        }
        System.out.printf(
                Locale.ROOT,
                "%-16s %6d %6d %9.1f %7.1f %8.1f %6d %12.1f%n",
                name,
                games,
                won,
                moves / games,
                Math.sqrt((squares - moves * moves / games) / (games - 1) / games),
                length / games,
                rules.playableCount(),
                (double) (cpuNanos() - start) / 1e6 / games);
    }

    /** The two change sides after each game. */
    private static void duel(Rival stronger, Rival weaker) {
        Rules rules = Preset.CLASSIC.rules().toBuilder().players(2).build();
        int won = 0;
        int drawn = 0;
        for (int i = 0; i < DUELS; i++) {
            int side = i % 2;
            Game game = Game.start(rules, FIRST_SEED + i);
            Bot first = (side == 0 ? stronger : weaker).create();
            Bot second = (side == 0 ? weaker : stronger).create();
            while (!game.isOver()) {
                game.step(new Direction[] {first.choose(game, 0), second.choose(game, 1)});
            }
            won += game.winner().orElse(-1) == side ? 1 : 0;
            drawn += game.winner().isEmpty() ? 1 : 0;
        }
        System.out.printf(Locale.ROOT, "%-16s %6d %6d %6d%n", stronger + " v " + weaker, DUELS, won, drawn);
    }
}
