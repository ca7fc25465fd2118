package dev.snakekit.cli.simulate;

import java.io.PrintWriter;
import java.util.HashMap;
import java.util.Map;

/** A header, then a row for each game. */
final class CsvReport implements Report {
    private final PrintWriter out;
    private final Map<String, String> fields = new HashMap<>();

    CsvReport(PrintWriter out) {
        this.out = out;
        out.print("bot,seed,outcome,score,length,ticks\n");
    }

    @Override
    public void add(GameResult result) {
        out.print(fields.computeIfAbsent(result.bot(), CsvReport::field) + "," + result.seed() + "," + result.outcome()
                + "," + result.score() + "," + result.length() + "," + result.ticks() + "\n");
    }

    /** A spreadsheet runs a cell that begins like a formula, quoted or not, and some begin a cell at a semicolon. */
    private static String field(String name) {
        String text = name.replaceAll("(^|;)([ \"]*[=+@-])", "$1'$2");
        return text.matches("[^,;\"]*") ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
}
