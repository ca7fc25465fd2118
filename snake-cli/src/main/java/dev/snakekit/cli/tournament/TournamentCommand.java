package dev.snakekit.cli.tournament;

import dev.snakekit.cli.batch.BatchOptions;
import dev.snakekit.cli.batch.GameRunner;
import dev.snakekit.cli.bots.BotOptions;
import dev.snakekit.cli.bots.NamedBot;
import dev.snakekit.cli.common.Failure;
import dev.snakekit.cli.common.RuleOptions;
import dev.snakekit.core.Rules;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code snake tournament}: bots play each other from every seat. */
@Command(
        name = "tournament",
        description = "Lets bots play each other with no display, and rates them.",
        abbreviateSynopsis = true,
        sortOptions = false)
public final class TournamentCommand implements Runnable {
    private static final int MOST_BOTS = 16;
    private static final long USUAL_GAMES = 100;

    @Spec
    private CommandSpec spec;

    @Mixin
    private BotOptions botOptions;

    @Option(names = "--players", paramLabel = "N", description = "The snakes in each game. Default: all the bots.")
    private @Nullable Long players;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "The games in all. Default: 100, rounded up so that each bot has each seat equally often.")
    private @Nullable Long games;

    @Mixin
    private RuleOptions ruleOptions;

    @Mixin
    private BatchOptions batch;

    @Override
    public void run() {
        int entrants = botOptions.count();
        if (entrants < 2 || entrants > MOST_BOTS) {
            throw Failure.usage("a tournament takes from 2 to " + MOST_BOTS + " bots: --bot hard --bot medium");
        }
        long seats = players == null ? Math.min(entrants, Rules.MAX_PLAYERS) : players;
        Failure.requireBetween("--players", seats, 2, Math.min(entrants, Rules.MAX_PLAYERS));
        Schedule schedule = new Schedule(entrants, (int) seats);
        long round = schedule.gamesInARound();
        long total = games == null ? (USUAL_GAMES + round - 1) / round * round : games;
        Failure.requireBetween("--games", total, schedule.fewestGames(), Long.MAX_VALUE);
        batch.check(total);
        try {
            batch.keepingOutputClean(() -> play(schedule, (int) seats, total));
        } finally {
            botOptions.reportMisses(spec.commandLine().getErr());
            ruleOptions.plugins().close();
        }
    }

    private void play(Schedule schedule, int seats, long total) {
        LongFunction<Rules> rules = rulesBySeed(seats);
        Rules first = rules.apply(batch.seed());
        List<NamedBot> bots = botOptions.pick(ruleOptions);
        GameRunner runner = batch.runner(first, ruleOptions.plugins().providers(), List.of("game"), 1, total);
        LongFunction<Placing> play = game -> {
            long seed = batch.seed() + schedule.round(game);
            List<Integer> seating = schedule.seating(game);
            List<NamedBot> seated = seating.stream().map(bots::get).toList();
            return Placing.of(game + 1, seed, seating, runner.play(rules.apply(seed), seed, seated, "game", game + 1));
        };
        String heading = ruleOptions.heading() + ", " + seats + " snakes a game";
        batch.play(total, play, new TournamentReport(spec.commandLine().getOut(), batch.format(), heading, bots));
    }

    /** Battlesnake deals its own starts. */
    private LongFunction<Rules> rulesBySeed(int seats) {
        if (ruleOptions.isBattlesnake()) {
            Rules rules = ruleOptions.battlesnake(seats);
            return seed -> rules;
        }
        Rules lone = ruleOptions.rules();
        return seed -> {
            try {
                return RandomStarts.apply(lone, seats, seed);
            } catch (IllegalArgumentException refusal) {
                throw Failure.of(refusal);
            }
        };
    }
}
