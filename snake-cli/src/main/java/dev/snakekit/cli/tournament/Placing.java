package dev.snakekit.cli.tournament;

import dev.snakekit.cli.batch.GameRunner.Played;
import dev.snakekit.cli.batch.Report;
import dev.snakekit.cli.batch.Seat;
import dev.snakekit.core.Ending;
import dev.snakekit.core.GameView;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How the bots of one game finished. The winner comes first, then those still playing, then the others by how long
 * they lasted.
 *
 * @param number the game's, from 1
 * @param bots the bot in each seat
 * @param places each seat's place, from 1; seats that tie share the better one
 * @param failed whether each seat's bot threw or gave null
 * @param ending the reason of the game's {@link Ending}, or {@code tick-limit} or {@code bot-error}
 */
record Placing(
        long number,
        long seed,
        List<Integer> bots,
        List<Integer> places,
        List<Boolean> failed,
        String ending,
        long ticks,
        List<String> remarks)
        implements Report.Row {
    static Placing of(long number, long seed, List<Integer> bots, Played played) {
        GameView game = played.game();
        List<Seat> seats = played.seats();
        long[] merits = IntStream.range(0, seats.size())
                .mapToLong(player -> merit(game, player, seats.get(player)))
                .toArray();
        boolean contested = seats.stream().filter(Seat::isPlaying).count() > 1;
        return new Placing(
                number,
                seed,
                bots,
                Arrays.stream(merits)
                        .mapToObj(merit -> 1
                                + (int) Arrays.stream(merits)
                                        .filter(other -> other > merit)
                                        .count())
                        .toList(),
                seats.stream().map(Seat::hasFailed).toList(),
                game.ending().map(Ending::reason).orElse(contested ? "tick-limit" : "bot-error"),
                game.ticks(),
                played.remarks());
    }

    private static long merit(GameView game, int player, Seat seat) {
        if (!seat.hasFailed() && game.winner().orElse(-1) == player) {
            return Long.MAX_VALUE;
        }
        return seat.isPlaying() ? Long.MAX_VALUE - 1 : seat.moves();
    }

    /** Whether several share the first place. */
    boolean isDraw() {
        return places.indexOf(1) != places.lastIndexOf(1);
    }
}
