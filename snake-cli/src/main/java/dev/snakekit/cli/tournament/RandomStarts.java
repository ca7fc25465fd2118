package dev.snakekit.cli.tournament;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.RandomStart;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Start;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Varies where snakes begin. Bots are often deterministic, and from fixed starts would repeat one opening. */
final class RandomStarts {
    private static final int TRIES = 1000;
    private static final int CLEAR_AHEAD = 2;

    private RandomStarts() {}

    /**
     * A lone snake's rules, for that many snakes on starts that the seed decides. A level with enough starts keeps
     * them, and a board that is too cramped has its usual ones.
     *
     * @throws IllegalArgumentException if they cannot be played by that many
     */
    static Rules apply(Rules lone, int players, long seed) {
        boolean designed =
                lone.level().filter(level -> level.starts().size() >= players).isPresent();
        List<Start> starts = designed ? List.of() : draw(lone, players, new SplittableRandom(seed).split());
        Rules.Builder rules = lone.toBuilder();
        if (starts.size() < players) {
            return rules.players(players).build();
        }
        rules.start(starts.get(0).head(), starts.get(0).heading(), starts.get(0).length());
        starts.stream().skip(1).forEach(start -> rules.addStart(start.head(), start.heading(), start.length()));
        return rules.build();
    }

    /** All heads are on one colour of the chessboard: two on different colours could never enter the same cell. */
    private static List<Start> draw(Rules lone, int players, SplittableRandom random) {
        Board board = lone.board();
        int length = lone.randomStart()
                .map(RandomStart::length)
                .orElseGet(() -> lone.starts().get(0).length());
        int colour = random.nextInt(2);
        List<Start> starts = new ArrayList<>();
        Set<Cell> taken = new HashSet<>();
        for (int tries = 0; tries < TRIES && starts.size() < players; tries++) {
            Cell head = new Cell(random.nextInt(board.width()), random.nextInt(board.height()));
            Direction heading = Direction.values()[random.nextInt(4)];
            List<Cell> lane = IntStream.rangeClosed(1 - length, CLEAR_AHEAD)
                    .mapToObj(step -> new Cell(head.x() + step * heading.dx(), head.y() + step * heading.dy()))
                    .toList();
            if ((head.x() + head.y()) % 2 == colour
                    && lane.stream().allMatch(cell -> lone.isPlayable(cell.x(), cell.y()) && !taken.contains(cell))) {
                starts.add(new Start(head, heading, length));
                taken.addAll(lane);
            }
        }
        return starts;
    }
}
