package dev.snakekit.cli.tournament;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Who sits where in each game. In a round, every group of bots plays one seed as often as there are seats, moving up
 * a seat each time. So no bot has better luck with the starts than another.
 */
final class Schedule {
    private final int seats;

    /** Each group is a set of bots, in which bit n stands for bot n. */
    private final int[] groups;

    Schedule(int bots, int seats) {
        this.seats = seats;
        this.groups = IntStream.range(0, 1 << bots)
                .filter(group -> Integer.bitCount(group) == seats)
                .toArray();
    }

    long gamesInARound() {
        return (long) groups.length * seats;
    }

    /** The fewest games in which every group meets. */
    long fewestGames() {
        return groups.length;
    }

    long round(long game) {
        return game / gamesInARound();
    }

    /** The bot in each seat. */
    List<Integer> seating(long game) {
        int group = groups[(int) (game % groups.length)];
        int[] bots = IntStream.range(0, Integer.SIZE)
                .filter(bot -> (group >> bot & 1) != 0)
                .toArray();
        int shift = (int) (game / groups.length % seats);
        return IntStream.range(0, seats)
                .mapToObj(seat -> bots[(seat + shift) % seats])
                .toList();
    }
}
