package dev.snakekit.core.testkit;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.IntStream;

/**
 * How a generated player picks one move. Plain directions would end most games in a few ticks, and would mean nothing
 * once the board had shrunk.
 *
 * @param direction what it prefers, among moves that are equally good
 */
record Urge(Mood mood, Direction direction) {
    enum Mood {
        /** A safe move on a shortest way to food. */
        SEEKING,
        /** The safe move that ends nearest to food, whatever is between. */
        HUNGRY,
        /** Any safe move. */
        CAREFUL,
        /** Any move. */
        BLIND
    }

    Direction steer(GameView game, int player) {
        List<Direction> safe = IntStream.range(0, 4)
                .mapToObj(turns -> Direction.values()[(direction.ordinal() + turns) % 4])
                .filter(move -> game.isSafe(player, move))
                .toList();
        if (mood == Mood.BLIND || safe.isEmpty()) {
            return direction;
        }
        if (mood == Mood.SEEKING) {
            return towardsFood(game, player, safe).orElse(safe.get(0));
        }
        Cell head = game.snake(player).head();
        List<Cell> food = mood == Mood.HUNGRY ? game.food() : List.of();
        return safe.stream()
                .min(Comparator.comparingInt(move -> distance(head.towards(move), food)))
                .orElseThrow();
    }

    private static int distance(Cell from, List<Cell> food) {
        int least = Integer.MAX_VALUE;
        for (Cell cell : food) {
            least = Math.min(least, Math.abs(cell.x() - from.x()) + Math.abs(cell.y() - from.y()));
        }
        return least;
    }

    private static Optional<Direction> towardsFood(GameView game, int player, List<Direction> safe) {
        Board board = game.rules().board();
        Direction[] firstMove = new Direction[board.indexLimit()];
        Queue<Integer> pending = new ArrayDeque<>();
        for (Direction move : safe) {
            int cell = board.next(game.snake(player).segment(0), move);
            if (move != game.snake(player).heading().opposite() && game.contentAt(cell) != Content.WALL) {
                firstMove[cell] = move;
                pending.add(cell);
            }
        }
        while (!pending.isEmpty()) {
            int cell = pending.remove();
            if (game.contentAt(cell) == Content.FOOD) {
                return Optional.of(firstMove[cell]);
            }
            for (Direction way : Direction.values()) {
                int next = board.next(cell, way);
                if (firstMove[next] == null && isOpen(game.contentAt(next))) {
                    firstMove[next] = firstMove[cell];
                    pending.add(next);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isOpen(Content content) {
        return content == Content.EMPTY || content == Content.FOOD || content == Content.BONUS;
    }
}
