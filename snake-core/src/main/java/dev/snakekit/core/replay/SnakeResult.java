package dev.snakekit.core.replay;

import dev.snakekit.core.GameView;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Snake;
import dev.snakekit.core.text.Fields;
import java.util.List;

/** How one snake stood after the last tick. */
record SnakeResult(int score, int length, Outcome outcome) {
    static List<SnakeResult> of(GameView game) {
        SnakeResult[] results = new SnakeResult[game.players()];
        for (int player = 0; player < results.length; player++) {
            Snake snake = game.snake(player);
            results[player] = new SnakeResult(snake.score(), snake.length(), snake.outcome());
        }
        return List.of(results);
    }

    static SnakeResult read(Fields fields) {
        fields.choice("score");
        int score = fields.count("the score");
        fields.choice("length");
        return new SnakeResult(score, fields.count("the length"), fields.constant(Outcome.values()));
    }

    /** As it is written. */
    @Override
    public String toString() {
        return "score " + score + ", length " + length + ", " + Fields.name(outcome);
    }
}
