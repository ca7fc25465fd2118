package dev.snakekit.cli.simulate;

import dev.snakekit.cli.batch.Estimate;
import dev.snakekit.cli.batch.JsonResults;
import dev.snakekit.cli.batch.Report;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;

/** A line for each game, then a summary of each bot. */
final class JsonReport implements Report<GameResult> {
    private record GameLine(String bot, long seed, String outcome, int score, int length, long ticks) {}

    private record BotLine(
            String bot,
            long games,
            long won,
            long died,
            long ended,
            long tickLimit,
            long errors,
            Estimate score,
            Estimate length,
            Estimate ticks) {}

    private final JsonResults json;
    private final Map<String, Summary> summaries = new LinkedHashMap<>();

    JsonReport(PrintWriter out, String rules) {
        this.json = new JsonResults(out, rules);
    }

    @Override
    public void add(GameResult game) {
        json.addGame(new GameLine(game.bot(), game.seed(), game.outcome(), game.score(), game.length(), game.ticks()));
        summaries.computeIfAbsent(game.bot(), bot -> new Summary()).add(game);
    }

    @Override
    public void finish() {
        json.finish(summaries.entrySet().stream()
                .map(bot -> line(bot.getKey(), bot.getValue()))
                .toList());
    }

    private static BotLine line(String bot, Summary sum) {
        return new BotLine(
                bot,
                sum.games,
                sum.won,
                sum.died,
                sum.ended,
                sum.stopped,
                sum.errors,
                sum.score.estimate(),
                sum.length.estimate(),
                sum.ticks.estimate());
    }
}
