package dev.snakekit.cli.simulate;

import dev.snakekit.cli.batch.Csv;
import dev.snakekit.cli.batch.Report;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.Map;

/** A header, then a row for each game. */
final class CsvReport implements Report<GameResult> {
    private final PrintWriter out;
    private final Map<String, String> fields = new HashMap<>();

    CsvReport(PrintWriter out) {
        this.out = out;
        out.print("bot,seed,outcome,score,length,ticks\n");
    }

    @Override
    public void add(GameResult result) {
        out.print(fields.computeIfAbsent(result.bot(), Csv::field) + "," + result.seed() + "," + result.outcome() + ","
                + result.score() + "," + result.length() + "," + result.ticks() + "\n");
    }
}
