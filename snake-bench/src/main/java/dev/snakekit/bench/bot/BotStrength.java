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
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.Variants;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;

/**
 * Plays whole games on one thread: the autopilot alone, then each rival against the one below. Given a side and a
 * number of games, it plays only those, on a walled square.
 */
public final class BotStrength {
    /** The bots were tuned on seeds below 5,000. */
    private static final long FIRST_SEED = 1_000_000;

    private static final int DUELS = 500;
    private static final int GAMES_FOR_A_VARIANT = 5;

    private BotStrength() {}

    /** Prints the tables. */
    public static void main(String[] args) {
        System.out.printf(
                "%-16s %6s %6s %20s %14s %6s %12s%n",
                "autopilot", "games", "won", "moves (s.e.)", "length (s.e.)", "of", "CPU ms/game");
        if (args.length == 2) {
            int side = Integer.parseInt(args[0]);
            alone(side + "x" + side, open(Board.walled(side, side)), Integer.parseInt(args[1]));
            return;
        }
        alone("30x30", open(Board.walled(30, 30)), 400);
        alone("10x10", open(Board.walled(10, 10)), 5000);
        alone("30x30 wrapping", open(Board.wrapping(30, 30)), 50);
        alone("29x29", open(Board.walled(29, 29)), 50);
        alone("3x301", open(Board.walled(3, 301)), 10);
        alone("classic", Preset.CLASSIC.rules(), 500);
        alone("retro", Preset.RETRO.rules(), 100);
        for (Level level : Level.builtIn()) {
            alone(level.name(), Preset.MAZES.rules().toBuilder().level(level).build(), 10);
        }
        everyBoard();
        underVariants();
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
        long start = cpuNanos();
        List<Game> played = LongStream.range(0, games)
                .mapToObj(game -> play(rules, FIRST_SEED + game))
                .toList();
        long nanos = cpuNanos() - start;
        System.out.printf(
                Locale.ROOT,
                "%-16s %6d %6d %20s %14s %6d %12.1f%n",
                name,
                games,
                played.stream().filter(game -> game.winner().isPresent()).count(),
                mean(played, Game::ticks),
                mean(played, game -> game.snake().length()),
                rules.playableCount(),
                (double) nanos / 1e6 / games);
    }

    private static Game play(Rules rules, long seed) {
        return play(rules, seed, new Autopilot());
    }

    private static Game play(Rules rules, long seed, Bot bot) {
        Game game = Game.start(rules, seed);
        while (!game.isOver()) {
            game.step(bot.choose(game, 0));
        }
        return game;
    }

    private static String mean(List<Game> games, ToLongFunction<Game> measure) {
        double mean = games.stream().mapToLong(measure).average().orElseThrow();
        double squares = games.stream()
                .mapToDouble(game -> Math.pow((double) measure.applyAsLong(game) - mean, 2))
                .sum();
        return String.format(Locale.ROOT, "%.1f (%.1f)", mean, Math.sqrt(squares / (games.size() - 1) / games.size()));
    }

    /** One game on each open board up to 32x32, walled and wrapping. */
    private static void everyBoard() {
        int games = 0;
        int won = 0;
        for (int width = Board.MIN_SIDE; width <= 32; width++) {
            for (int height = Board.MIN_SIDE; height <= 32; height++) {
                for (Board board : List.of(Board.walled(width, height), Board.wrapping(width, height))) {
                    won += play(open(board), FIRST_SEED + games++).winner().isPresent() ? 1 : 0;
                }
            }
        }
        System.out.printf(Locale.ROOT, "%-16s %6d %6d%n", "2x2 to 32x32", games, won);
    }

    /** Mean scores on the classic board, without bonuses. */
    private static void underVariants() {
        System.out.printf("%n%-16s %14s %14s%n", "variant", "autopilot", "medium");
        for (Variant variant : Variants.all()) {
            Rules rules = Preset.CLASSIC.rules().toBuilder()
                    .noBonus()
                    .variant(variant)
                    .build();
            System.out.printf(
                    "%-16s %14s %14s%n",
                    variant.id(), meanScore(rules, Autopilot::new), meanScore(rules, Rival.MEDIUM::create));
        }
    }

    private static String meanScore(Rules rules, Supplier<Bot> bots) {
        List<Game> played = LongStream.range(0, GAMES_FOR_A_VARIANT)
                .mapToObj(game -> play(rules, FIRST_SEED + game, bots.get()))
                .toList();
        return mean(played, game -> game.snake().score());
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
