package dev.snakekit.cli.files;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.cli.common.Plugins;
import dev.snakekit.play.data.StoreAccess;
import dev.snakekit.play.data.StoredGame;
import dev.snakekit.play.store.Store;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code snake scores}: lists the high scores. */
@Command(name = "scores", description = "Lists the ten best games for each set of rules.")
public final class ScoresCommand implements Runnable {
    private static final String ROW = "%4s %6s %7s  %-10s  %s%n";

    @Spec
    private CommandSpec spec;

    @Mixin
    private Plugins plugins;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        Path folder = Store.defaultFolder();
        try (Plugins jars = plugins;
                Store store = jars.openStore()) {
            boolean any = false;
            for (String tables : StoreAccess.contents(store).scores().folders().await()) {
                for (List<StoredGame> table :
                        StoreAccess.contents(store).scores().tablesIn(tables).await()) {
                    if (any) {
                        out.println();
                    }
                    print(table, folder, out);
                    any = true;
                }
            }
            if (!any) {
                out.println("No scores yet. Finish a game with a point or more to set one.");
            }
            Failure.warn(store, spec.commandLine().getErr());
        }
    }

    private static void print(List<StoredGame> table, Path folder, PrintWriter out) {
        out.println(table.get(0).heading());
        out.printf(ROW, "", "Score", "Length", "Date", "Replay");
        int rank = 0;
        for (StoredGame entry : table) {
            out.printf(
                    Locale.ROOT,
                    ROW,
                    ++rank + ".",
                    entry.score(),
                    entry.length(),
                    entry.time().toLocalDate(),
                    Failure.plain(folder.resolve(entry.key()).toString()));
        }
    }
}
