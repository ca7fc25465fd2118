package dev.snakekit.cli.simulate;

import dev.snakekit.cli.batch.BatchOptions;
import dev.snakekit.cli.batch.GameRunner;
import dev.snakekit.cli.batch.Report;
import dev.snakekit.cli.bots.BotOptions;
import dev.snakekit.cli.bots.NamedBot;
import dev.snakekit.cli.common.RuleOptions;
import dev.snakekit.core.Rules;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.LongFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code snake simulate}: each bot plays the same run of seeds alone. */
@Command(
        name = "simulate",
        description = "Lets bots play with no display, and reports how they did.",
        footer = "%nEach bot plays alone, on the same seeds. With no --bot, the autopilot plays.",
        abbreviateSynopsis = true,
        sortOptions = false)
public final class SimulateCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private BotOptions botOptions;

    @Mixin
    private RuleOptions ruleOptions;

    @Option(names = "--games", paramLabel = "N", description = "How many games each bot plays. Default: 100.")
    private long games = 100;

    @Mixin
    private BatchOptions batch;

    @Override
    public void run() {
        batch.check(games);
        try {
            batch.keepingOutputClean(this::simulate);
        } finally {
            botOptions.reportMisses(spec.commandLine().getErr());
            ruleOptions.plugins().close();
        }
    }

    /** All bots play a seed before any plays the next, so the rows of adjoining ranges of seeds can be joined. */
    private void simulate() {
        Rules rules = ruleOptions.rules();
        List<NamedBot> bots = botOptions.pickDistinct(ruleOptions);
        GameRunner runner = batch.runner(
                rules,
                ruleOptions.plugins().providers(),
                bots.stream().map(NamedBot::fileName).toList(),
                batch.seed(),
                batch.seed() + (games - 1));
        LongFunction<GameResult> play = game -> {
            NamedBot bot = bots.get((int) (game % bots.size()));
            long seed = batch.seed() + game / bots.size();
            return GameResult.of(bot.name(), seed, runner.play(rules, seed, List.of(bot), bot.fileName(), seed));
        };
        batch.play(games * bots.size(), play, report(spec.commandLine().getOut()));
    }

    private Report<GameResult> report(PrintWriter out) {
        return switch (batch.format()) {
            case TABLE -> new TableReport(out, ruleOptions.heading());
            case CSV -> new CsvReport(out);
            case JSON -> new JsonReport(out, ruleOptions.heading());
        };
    }
}
