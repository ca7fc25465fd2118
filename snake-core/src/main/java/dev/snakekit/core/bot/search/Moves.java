package dev.snakekit.core.bot.search;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** Ways to choose among a snake's next moves. */
public final class Moves {
    private Moves() {}

    /** The safe moves, straight on first. Turning back, which few variants allow, is listed only if it is the one. */
    public static List<Direction> safe(GameView game, int player) {
        Direction heading = game.snake(player).heading();
        int safe = game.safeMoves(player);
        List<Direction> moves = new ArrayList<>(3);
        for (Direction move : List.of(heading, heading.right(), heading.left(), heading.opposite())) {
            if ((safe >> move.ordinal() & 1) != 0 && (move != heading.opposite() || moves.isEmpty())) {
                moves.add(move);
            }
        }
        return moves;
    }

    /** The first of the highest-rated moves, of which there must be at least one. */
    public static Direction best(List<Direction> moves, ToLongFunction<Direction> rating) {
        Direction best = moves.get(0);
        long highest = Long.MIN_VALUE;
        for (Direction move : moves) {
            long rated = rating.applyAsLong(move);
            if (rated > highest) {
                highest = rated;
                best = move;
            }
        }
        return best;
    }

    /** The moves between two cells, given by their indices, as if nothing were in the way. */
    public static int distance(Board board, int from, int to) {
        int across = Math.abs(board.x(from) - board.x(to));
        int down = Math.abs(board.y(from) - board.y(to));
        return board.wraps()
                ? Math.min(across, board.width() - across) + Math.min(down, board.height() - down)
                : across + down;
    }

    /** A number below {@code bound} that looks random, but depends only on the tick and the head. */
    public static int jitter(GameView game, int player, int bound) {
        Cell head = game.snake(player).head();
        long mixed = (game.ticks() << 20 | head.y() << 10 | head.x()) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
        return (int) (mixed >>> 33) % bound;
    }
}
