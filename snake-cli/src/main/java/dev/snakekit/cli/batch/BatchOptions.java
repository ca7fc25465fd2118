package dev.snakekit.cli.batch;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.core.Providers;
import dev.snakekit.core.Rules;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags of every command that plays many games with no display, and the loop that they steer. */
public final class BatchOptions {
    private static final int MOST_THREADS = 1024;
    private static final long MOST_GAMES = 1_000_000_000_000L;

    private final PrintStream standardOut = System.out;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(names = "--seed", paramLabel = "S", description = "The first seed; later ones count up. Default: 0.")
    private long seed;

    @Option(
            names = "--max-ticks",
            paramLabel = "N",
            description = "Stops a game after this many ticks. Default: the playable cells squared, plus 1000.")
    private @Nullable Long maxTicks;

    @Option(names = "--threads", paramLabel = "N", description = "How many games run at once. Default: one a core.")
    private long threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--format", paramLabel = "table|csv|json", description = "How results are printed.")
    private Report.Format format = Report.Format.TABLE;

    @Option(names = "--record", paramLabel = "DIR", description = "Writes a replay of each game there.")
    private @Nullable Path record;

    @Option(names = "--overwrite", description = "Lets --record replace earlier replays.")
    private boolean overwrite;

    public long seed() {
        return seed;
    }

    public Report.Format format() {
        return format;
    }

    /** Refuses flags that are out of range for that many games. */
    public void check(long games) {
        Failure.requireBetween("--games", games, 1, MOST_GAMES);
        Failure.requireBetween("--seed", seed, Long.MIN_VALUE, Long.MAX_VALUE - (games - 1));
        Failure.requireBetween("--max-ticks", maxTicks == null ? 1 : maxTicks, 1, Long.MAX_VALUE);
        Failure.requireBetween("--threads", threads, 1, MOST_THREADS);
    }

    /** A runner for games on the board of those rules, whose replays will have those stems and range of numbers. */
    public GameRunner runner(Rules rules, Providers providers, List<String> stems, long first, long last) {
        RecordFolder replays = record == null ? null : new RecordFolder(record, overwrite, providers);
        if (replays != null) {
            replays.prepare(stems, first, last);
        }
        return new GameRunner(
                maxTicks == null ? 1000 + (long) rules.playableCount() * rules.playableCount() : maxTicks, replays);
    }

    /** Plays the games with the numbers from 0, and reports them in that order. */
    public <T extends Report.Row> void play(long games, LongFunction<T> game, Report<T> report) {
        PrintWriter out = spec.commandLine().getOut();
        try (ProgressLog progress =
                        new ProgressLog(spec.commandLine().getErr(), games, ProgressLog.standardErrorIsTerminal());
                Workers<T> workers = new Workers<>((int) threads, games, game)) {
            while (workers.hasMore()) {
                List<T> results = workers.awaitNext();
                progress.hide();
                for (T result : results) {
                    report.add(result);
                    progress.count(result.remarks());
                }
                flush(out);
                progress.show();
            }
        }
        report.finish();
        flush(out);
    }

    private void flush(PrintWriter out) {
        if (out.checkError() || standardOut.checkError()) {
            throw Failure.of("cannot write the results: the output is closed or full");
        }
    }

    /** Runs a command with {@code System.out} turned to standard error, so that what bots print is no result. */
    public void keepingOutputClean(Runnable command) {
        // Picocli binds its writer to System.out when it is first asked for it.
        spec.commandLine().getOut();
        System.setOut(System.err);
        try {
            command.run();
        } finally {
            System.setOut(standardOut);
        }
    }
}
