package dev.snakekit.cli.files;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.play.store.Store;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code snake scores}: lists the high scores. */
@Command(name = "scores", description = "Lists the ten best games for each set of rules.")
public final class ScoresCommand implements Runnable {
    private static final String ROW = "%4s %6s %7s  %-10s  %s%n";

    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        Path folder = Store.defaultFolder();
        try (Store store = Store.open(folder)) {
            List<List<Store.Entry>> tables = store.scoreTables();
            if (tables.isEmpty()) {
                out.println("No scores yet. Finish a game with a point or more to set one.");
            }
            for (int table = 0; table < tables.size(); table++) {
                if (table > 0) {
                    out.println();
                }
                print(tables.get(table), folder, out);
            }
            Failure.warn(store, spec.commandLine().getErr());
        }
    }

    private static void print(List<Store.Entry> table, Path folder, PrintWriter out) {
        out.println(Store.describe(table.get(0).replay()));
        out.printf(ROW, "", "Score", "Length", "Date", "Replay");
        int rank = 0;
        for (Store.Entry entry : table) {
            out.printf(
                    Locale.ROOT,
                    ROW,
                    ++rank + ".",
                    entry.replay().score(0),
                    entry.replay().length(0),
                    entry.day(),
                    Failure.plain(entry.fileIn(folder).toString()));
        }
    }
}
