package dev.snakekit.cli.simulate;

import dev.snakekit.core.Rules;
import dev.snakekit.play.data.Headings;
import java.io.PrintWriter;

/** Writes a run's results as they come, in order, keeping nothing that grows with their number. */
interface Report {
    /** The values of {@code --format}. */
    enum Format {
        TABLE,
        CSV,
        JSON;

        Report open(PrintWriter out, Rules rules) {
            return switch (this) {
                case TABLE -> new TableReport(out, Headings.of(rules).toString());
                case CSV -> new CsvReport(out);
                case JSON -> new JsonReport(out, Headings.of(rules).toString());
            };
        }
    }

    void add(GameResult result);

    /** Called once, after the last result. */
    default void finish() {}
}
