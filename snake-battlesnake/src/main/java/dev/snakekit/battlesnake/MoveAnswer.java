package dev.snakekit.battlesnake;

import com.google.gson.JsonObject;
import dev.snakekit.core.Direction;
import java.util.Arrays;
import java.util.Locale;

/** The answer to {@code /move}. */
final class MoveAnswer {
    private MoveAnswer() {}

    static String write(Direction move) {
        JsonObject answer = new JsonObject();
        answer.addProperty("move", word(move));
        return answer.toString();
    }

    /**
     * The official referee minds the letter case of the move, but not of its key.
     *
     * @throws IllegalArgumentException if it names no move
     */
    static Direction read(String json) {
        JsonField move = JsonField.parse(json).getIgnoringCase("move");
        return Arrays.stream(Direction.values())
                .filter(way -> word(way).equals(move.text()))
                .findFirst()
                .orElseThrow(() -> move.refusal("up, down, left or right"));
    }

    private static String word(Direction move) {
        return move.name().toLowerCase(Locale.ROOT);
    }
}
