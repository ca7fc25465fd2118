package dev.snakekit.cli.simulate;

import dev.snakekit.cli.batch.Report;
import dev.snakekit.cli.common.Table;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A line for each bot, for people. */
final class TableReport implements Report<GameResult> {
    private static final List<String> HEADINGS =
            List.of("Bot", "Games", "Won", "Died", "Ended", "Tick limit", "Errors", "Score", "Length", "Ticks");

    private final PrintWriter out;
    private final String rules;
    private final Map<String, Summary> summaries = new LinkedHashMap<>();

    TableReport(PrintWriter out, String rules) {
        this.out = out;
        this.rules = rules;
    }

    @Override
    public void add(GameResult result) {
        summaries.computeIfAbsent(result.bot(), bot -> new Summary()).add(result);
    }

    @Override
    public void finish() {
        List<List<String>> rows = new ArrayList<>(List.of(new ArrayList<>(HEADINGS)));
        summaries.forEach((bot, summary) -> rows.add(new ArrayList<>(List.of(
                bot,
                Long.toString(summary.games),
                Long.toString(summary.won),
                Long.toString(summary.died),
                Long.toString(summary.ended),
                Long.toString(summary.stopped),
                Long.toString(summary.errors),
                summary.score.estimate().text(1),
                summary.length.estimate().text(1),
                summary.ticks.estimate().text(1)))));
        if (summaries.values().stream().allMatch(summary -> summary.ended == 0)) {
            rows.forEach(row -> row.remove(HEADINGS.indexOf("Ended")));
        }
        out.println(rules + ": means, with standard errors in brackets");
        Table.lines(rows, 1).forEach(out::println);
    }
}
