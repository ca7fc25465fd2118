package dev.snakekit.cli.tournament;

import dev.snakekit.cli.batch.Csv;
import dev.snakekit.cli.batch.Estimate;
import dev.snakekit.cli.batch.JsonResults;
import dev.snakekit.cli.batch.Report;
import dev.snakekit.cli.bots.NamedBot;
import dev.snakekit.cli.common.Table;
import dev.snakekit.cli.tournament.Standings.Standing;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line for each bot and, in JSON, one for each game. */
final class TournamentReport implements Report<Placing> {
    private record GameLine(long game, long seed, List<String> bots, List<Integer> places, String ending, long ticks) {}

    private final PrintWriter out;
    private final Format format;
    private final String rules;
    private final List<NamedBot> bots;
    private final Standings standings;
    private final @Nullable JsonResults json;

    TournamentReport(PrintWriter out, Format format, String rules, List<NamedBot> bots) {
        this.out = out;
        this.format = format;
        this.rules = rules;
        this.bots = bots;
        this.standings = new Standings(bots);
        this.json = format == Format.JSON ? new JsonResults(out, rules) : null;
    }

    @Override
    public void add(Placing game) {
        standings.add(game);
        if (json != null) {
            List<String> names =
                    game.bots().stream().map(bot -> bots.get(bot).name()).toList();
            json.addGame(new GameLine(game.number(), game.seed(), names, game.places(), game.ending(), game.ticks()));
        }
    }

    @Override
    public void finish() {
        if (json != null) {
            json.finish(standings.table());
        } else if (format == Format.CSV) {
            printCsv();
        } else {
            printTable();
        }
    }

    private void printCsv() {
        out.print("bot,games,won,drawn,lost,errors,missed,win_percent,win_percent_error,rating,rating_error\n");
        for (Standing line : standings.table()) {
            out.print(String.join(",", cells(line, Csv.field(line.bot()), csv(line.winPercent()), csv(line.rating())))
                    + "\n");
        }
    }

    private static String csv(Estimate estimate) {
        return estimate.mean() + "," + Objects.toString(estimate.standardError(), "");
    }

    private void printTable() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Bot", "Games", "Won", "Drawn", "Lost", "Errors", "Missed", "Won %", "Rating"));
        for (Standing line : standings.table()) {
            rows.add(cells(
                    line, line.bot(), line.winPercent().text(1), line.rating().text(0)));
        }
        out.println(rules + ": standard errors are in brackets");
        Table.lines(rows, 1).forEach(out::println);
    }

    private static List<String> cells(Standing line, String bot, String wins, String rating) {
        return Stream.of(
                        bot,
                        line.games(),
                        line.won(),
                        line.drawn(),
                        line.lost(),
                        line.errors(),
                        line.missed(),
                        wins,
                        rating)
                .map(String::valueOf)
                .toList();
    }
}
