package dev.snakekit.cli.simulate;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** One object: the rules, a line for each game, then a summary of each bot. It is ASCII, whatever the names are. */
final class JsonReport implements Report {
    private final PrintWriter out;
    private final Map<String, Summary> summaries = new LinkedHashMap<>();

    JsonReport(PrintWriter out, String rules) {
        this.out = out;
        out.print("{\"rules\": " + quote(rules) + ",\n\"games\": [");
    }

    @Override
    public void add(GameResult result) {
        out.print((summaries.isEmpty() ? "\n" : ",\n") + "{\"bot\": " + quote(result.bot()) + ", \"seed\": "
                + result.seed() + ", \"outcome\": \"" + result.outcome() + "\", \"score\": " + result.score()
                + ", \"length\": " + result.length() + ", \"ticks\": " + result.ticks() + "}");
        summaries.computeIfAbsent(result.bot(), bot -> new Summary()).add(result);
    }

    @Override
    public void finish() {
        StringJoiner bots = new StringJoiner(",\n", "\n],\n\"bots\": [\n", "\n]}\n");
        summaries.forEach((bot, summary) -> bots.add("{\"bot\": " + quote(bot) + ", \"games\": " + summary.games
                + ", \"won\": " + summary.won + ", \"died\": " + summary.died + ", \"tickLimit\": " + summary.stopped
                + ", \"errors\": " + summary.errors + ", \"score\": " + object(summary.score) + ", \"length\": "
                + object(summary.length) + ", \"ticks\": " + object(summary.ticks) + "}"));
        out.print(bots);
    }

    private static String object(Summary.Mean mean) {
        return "{\"mean\": " + number(mean.value()) + ", \"standardError\": " + number(mean.standardError()) + "}";
    }

    private static String number(double value) {
        return Double.isNaN(value) ? "null" : String.format(Locale.ROOT, "%.3f", value);
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character < ' ' || character > '~' || character == '"' || character == '\\') {
                quoted.append(String.format(Locale.ROOT, "\\u%04x", (int) character));
            } else {
                quoted.append(character);
            }
        }
        return quoted.append('"').toString();
    }
}
