package dev.snakekit.battlesnake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.bot.Rival;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RequestTest {
    static final String DUEL = """
            {"game": {"id": "g", "ruleset": {"name": "standard"}, "timeout": 20000}, "turn": 7, "you": {"id": "b"},
             "board": {"width": 5, "height": 3, "food": [{"x": 4, "y": 0}],
              "hazards": [{"x": 2, "y": 1}, {"x": 2, "y": 1}, {"x": 2, "y": 14}],
              "snakes": [
               {"id": "a", "health": 90, "body": [{"x": 1, "y": 0}, {"x": 0, "y": 0}, {"x": 0, "y": 0}]},
               {"id": "b", "health": 40, "body": [{"x": 2, "y": 2}, {"x": 3, "y": 2}, {"x": 4, "y": 2}]}]}}
            """;

    @Test
    void becomesAGameThatLooksTheSameAndCanBePlayedOn() {
        Request request = Request.parse(DUEL);
        Game game = request.toGame();
        assertThat(request.player()).isEqualTo(1);
        assertThat(game.toString()).startsWith("..<ll\n..~..\nr>..*");
        assertThat(game.ticks()).isEqualTo(7);
        game.step(new Direction[] {Direction.UP, Direction.DOWN});
        assertThat(game.snake(0).body()).containsExactly(new Cell(1, 1), new Cell(1, 2), new Cell(0, 2));
        assertThat(game.gauge(BattlesnakeVariant.HEALTH, 1)).isEqualTo(40 - 1 - 2 * 14);
    }

    @ParameterizedTest
    @EnumSource
    void everyPositionOfAGameSurvivesBeingWrittenAndRead(Ruleset ruleset) {
        int players = ruleset == Ruleset.SOLO ? 1 : 4;
        Game game = Game.start(ruleset.rules(players), 3);
        Direction[] moves = new Direction[players];
        while (!game.isOver() && game.ticks() < 60) {
            Request request = Request.parse(
                    new RequestWriter("g", Duration.ofSeconds(1), game, firstLiving(game)).write(Duration.ZERO));
            Game read = request.toGame(
                    request.rules(players),
                    IntStream.rangeClosed(1, players)
                            .mapToObj(seat -> "snake-" + seat)
                            .toList());
            assertThat(read.rules()).isEqualTo(game.rules());
            assertThat(read).hasToString(game.toString());
            for (int player = 0; player < players; player++) {
                assertThat(read.gauge(BattlesnakeVariant.HEALTH, player))
                        .isEqualTo(game.gauge(BattlesnakeVariant.HEALTH, player));
                if (game.snake(player).isAlive()) {
                    assertThat(read.snake(player).stacked())
                            .isEqualTo(game.snake(player).stacked());
                }
            }
            Arrays.setAll(
                    moves,
                    player -> game.snake(player).isAlive() ? Rival.HARD.create().choose(game, player) : null);
            game.step(moves);
        }
        assertThat(game.ticks()).isGreaterThan(5);
    }

    private static int firstLiving(Game game) {
        return IntStream.range(0, game.players())
                .filter(player -> game.snake(player).isAlive())
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "width": 5         | "width": 5000      | board.width must be a whole number from 2 to 100
            "turn": 7,         | "tour": 7,         | turn is missing
            "x": 4, "y": 0     | "x": 4.5, "y": 0   | board.food[0].x must be
            "x": 3, "y": 2     | "x": 1, "y": 0     | board.snakes[1].body overlaps
            "you": {"id": "b"} | "you": {"id": "c"} | must list you.id
            "id": "a"          | "id": "b"          | no id twice
            "turn": 7,         | "turn": 7          | not JSON
            """)
    void aBadOneNamesItsFault(String good, String bad, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Request.parse(DUEL.replace(good, bad)).toGame())
                .withMessageContaining(message);
    }
}
