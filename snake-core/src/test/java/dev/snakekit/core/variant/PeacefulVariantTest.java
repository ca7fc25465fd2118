package dev.snakekit.core.variant;

import static dev.snakekit.core.variant.Pictures.assertPlay;
import static dev.snakekit.core.variant.Pictures.game;
import static dev.snakekit.core.variant.Pictures.play;
import static dev.snakekit.core.variant.Pictures.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;

class PeacefulVariantTest {
    @Test
    void aBlockedSnakeWaitsUntilItTurns() {
        Game game = assertPlay(Variants.peaceful(), "RRRD", "", """
                .r> | ..d
                ... | ..v
                *.. | *..
                """);
        assertThat(game.gauge(game.rules().gauges().get(0), 0)).isEqualTo(3);
    }

    @Test
    void oneWayOutIsEnoughToGoOn() {
        for (String board : List.of("...\n.r>\n", "*r>\n...\n")) {
            Game game = Game.parse(board, rules(board, Variants.peaceful()).build(), 0);
            assertThat(play(game, "RRR").isOver()).isFalse();
        }
        String corridor = "*...\n.##.\nr>..\n";
        assertThat(play(
                                Game.parse(
                                        corridor,
                                        rules(corridor, Variants.peaceful()).build(),
                                        0),
                                "U")
                        .isOver())
                .isFalse();
    }

    private static final String TRAPPED = """
                <l.*
                ru..
                u...
                """;

    @Test
    void itEndsWhenNoSnakeCanMove() {
        Game game = play(Game.parse(TRAPPED, rules(TRAPPED, Variants.peaceful()).build(), 0), "L");
        assertThat(game.ending().orElseThrow().reason()).isEqualTo("stuck");
        assertThat(game.snake().isAlive()).isTrue();
    }

    @Test
    void amongItemsItFirstWaitsForThemToGo() {
        Game game = play(game(TRAPPED, Variants.peaceful()), "L".repeat(19));
        assertThat(play(game, "L").isOver()).isTrue();
    }

    @Test
    void itGoesOnWhileAnotherSnakeMoves() {
        String board = "<l..*\nru...\nu>...\n";
        Game game = Game.parse(
                board, rules(board, Variants.peaceful()).timeLimit(99).build(), 0);
        assertThat(play(game, "LRLRLRLR").isOver()).isFalse();
    }

    @Test
    void severalPlayersNeedAGoalOrATimeLimit() {
        Rules.Builder rules = Rules.builder().players(2).variant(Variants.peaceful());
        assertThatIllegalArgumentException().isThrownBy(rules::build).withMessageContaining("peaceful needs a goal");
        assertThat(rules.goal(50).build().variants()).hasSize(1);
    }
}
