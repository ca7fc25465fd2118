package dev.snakekit.cli.simulate;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.cli.common.RuleOptions;
import dev.snakekit.core.Rules;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code snake simulate}: each bot plays the same run of seeds alone. */
@Command(
        name = "simulate",
        description = "Lets bots play with no display, and reports how they did.",
        abbreviateSynopsis = true,
        sortOptions = false)
public final class SimulateCommand implements Runnable {
    private static final int MOST_THREADS = 1024;
    private static final long MOST_GAMES = 1_000_000_000_000L;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--bot",
            paramLabel = "NAME",
            description = "autopilot (the default), easy, medium, hard or one of yours. Repeat it to compare bots.")
    private List<String> bots = new ArrayList<>();

    @Option(names = "--bot-path", paramLabel = "JAR", description = "A jar, or folder of classes, with your bots.")
    private List<Path> botPath = new ArrayList<>();

    @Mixin
    private RuleOptions ruleOptions;

    @Option(names = "--games", paramLabel = "N", description = "How many games each bot plays. Default: 100.")
    private long games = 100;

    @Option(names = "--seed", paramLabel = "S", description = "Game i, from 0, uses seed S + i. Default: 0.")
    private long seed;

    @Option(
            names = "--max-ticks",
            paramLabel = "N",
            description = "Stops a game after this many ticks. Default: the playable cells squared, plus 1000.")
    private @Nullable Long maxTicks;

    @Option(names = "--threads", paramLabel = "N", description = "It changes no result. Default: one a core.")
    private long threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--format", paramLabel = "table|csv|json", description = "A summary, a row a game, or both.")
    private Report.Format format = Report.Format.TABLE;

    @Option(names = "--record", paramLabel = "DIR", description = "Writes each game there, as BOT-SEED.replay.")
    private @Nullable Path record;

    @Option(names = "--overwrite", description = "Lets --record replace earlier replays.")
    private boolean overwrite;

    @Override
    public void run() {
        Rules rules = ruleOptions.rules();
        long limit = maxTicks == null ? 1000 + (long) rules.playableCount() * rules.playableCount() : maxTicks;
        require("--games", games, 1, MOST_GAMES);
        require("--seed", seed, Long.MIN_VALUE, Long.MAX_VALUE - (games - 1));
        require("--max-ticks", limit, 1, Long.MAX_VALUE);
        require("--threads", threads, 1, MOST_THREADS);
        PrintWriter out = spec.commandLine().getOut();
        PrintStream standardOut = System.out;
        // What a bot prints must not end up among the results.
        System.setOut(System.err);
        try (BotRegistry registry = new BotRegistry(botPath)) {
            List<NamedBot> chosen = registry.pick(bots);
            RecordFolder replays = record == null ? null : new RecordFolder(record, overwrite);
            if (replays != null) {
                replays.prepare(chosen, seed, seed + (games - 1));
            }
            Simulator simulator = new Simulator(rules, limit, replays);
            simulate(simulator, chosen, format.open(out, rules), () -> {
                if (out.checkError() || standardOut.checkError()) {
                    throw Failure.of("cannot write the results: the output is closed or full");
                }
            });
        } finally {
            System.setOut(standardOut);
        }
    }

    /** All bots play a seed before any plays the next, so the rows of adjoining ranges of seeds can be joined. */
    private void simulate(Simulator simulator, List<NamedBot> chosen, Report report, Runnable flush) {
        int count = chosen.size();
        try (Progress progress =
                        new Progress(spec.commandLine().getErr(), games * count, Progress.standardErrorIsTerminal());
                Workers<GameResult> workers = new Workers<>(
                        (int) threads,
                        games * count,
                        i -> simulator.play(chosen.get((int) (i % count)), seed + i / count))) {
            while (workers.hasMore()) {
                List<GameResult> results = workers.awaitNext();
                progress.hide();
                for (GameResult result : results) {
                    report.add(result);
                    progress.count(result);
                }
                flush.run();
                progress.show();
            }
        }
        report.finish();
        flush.run();
    }

    private static void require(String flag, long value, long least, long most) {
        if (value < least || value > most) {
            throw Failure.usage(
                    flag + " must be " + (value < least ? "at least " + least : "at most " + most) + ", not " + value);
        }
    }
}
