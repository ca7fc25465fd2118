package dev.snakekit.core.testkit;

import dev.snakekit.core.Bonus;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Ending;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Snake;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** All that a game without variants shows, as a value that can be compared. */
record Snapshot(
        List<Player> players,
        List<Cell> food,
        Optional<Bonus> bonus,
        int foodEaten,
        long ticks,
        boolean over,
        Optional<String> ending,
        OptionalInt winner) {

    record Player(List<Cell> body, int stacked, Direction heading, int score, Outcome outcome) {
        static Player of(Snake snake) {
            return new Player(snake.body(), snake.stacked(), snake.heading(), snake.score(), snake.outcome());
        }
    }

    static Snapshot of(GameView game) {
        List<Player> players = IntStream.range(0, game.players())
                .mapToObj(player -> Player.of(game.snake(player)))
                .toList();
        return new Snapshot(
                players,
                game.food(),
                game.bonus(),
                game.foodEaten(),
                game.ticks(),
                game.isOver(),
                game.ending().map(Ending::reason),
                game.winner());
    }
}
