package dev.snakekit.cli.tournament;

import dev.snakekit.cli.batch.Estimate;
import dev.snakekit.cli.bots.NamedBot;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a tournament's games add up to. */
final class Standings {
    /**
     * One bot's line. JSON shows it as it is.
     *
     * @param errors the games in which it threw or gave null
     * @param missed the moves that a remote bot did not answer properly
     */
    record Standing(
            String bot,
            long games,
            long won,
            long drawn,
            long lost,
            long errors,
            long missed,
            Estimate winPercent,
            Estimate rating) {}

    private static final class Tally {
        long games;
        long won;
        long drawn;
        long errors;
    }

    private final List<NamedBot> bots;
    private final List<Tally> tallies;
    private final Ratings ratings;

    Standings(List<NamedBot> bots) {
        this.bots = bots;
        this.tallies = Stream.generate(Tally::new).limit(bots.size()).toList();
        this.ratings = new Ratings(bots.size());
    }

    void add(Placing game) {
        ratings.add(game.bots(), game.places());
        for (int seat = 0; seat < game.bots().size(); seat++) {
            Tally tally = tallies.get(game.bots().get(seat));
            boolean first = game.places().get(seat) == 1;
            tally.games++;
            tally.won += first && !game.isDraw() ? 1 : 0;
            tally.drawn += first && game.isDraw() ? 1 : 0;
            tally.errors += game.failed().get(seat) ? 1 : 0;
        }
    }

    /** The best rating first. Each bot must have played. */
    List<Standing> table() {
        List<Estimate> rated = ratings.fit();
        return IntStream.range(0, bots.size())
                .mapToObj(bot -> standing(bots.get(bot), tallies.get(bot), rated.get(bot)))
                .sorted(Comparator.comparing(line -> line.rating().mean().negate()))
                .toList();
    }

    private static Standing standing(NamedBot bot, Tally tally, Estimate rating) {
        double share = (double) tally.won / tally.games;
        return new Standing(
                bot.name(),
                tally.games,
                tally.won,
                tally.drawn,
                tally.games - tally.won - tally.drawn,
                tally.errors,
                bot.missedMoves(),
                Estimate.of(100 * share, 100 * Math.sqrt(share * (1 - share) / (tally.games - 1))),
                rating);
    }
}
