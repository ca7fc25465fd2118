package dev.snakekit.core.variant;

import static dev.snakekit.core.variant.Pictures.assertPlay;
import static dev.snakekit.core.variant.Pictures.cells;
import static dev.snakekit.core.variant.Pictures.edit;
import static dev.snakekit.core.variant.Pictures.game;
import static dev.snakekit.core.variant.Pictures.index;
import static dev.snakekit.core.variant.Pictures.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Game;
import dev.snakekit.core.bot.Rival;
import java.util.List;
import org.junit.jupiter.api.Test;

class TwinVariantTest {
    @Test
    void eatingSwapsHeadAndTail() {
        Game game = assertPlay(Variants.twin(), "RR", "*", """
                ...... | ......
                .r>.*. | ..<ll.
                ...... | ......
                """);
        assertThat(cells(game, '%')).isEqualTo(game.food());
    }

    @Test
    void aNewHeadThatFacesAWallTurnsToAnOpenSide() {
        for (String moves : List.of("RR", "RL")) {
            assertThat(play(game("r>*.\n....\n", Variants.twin()), moves)
                            .snake()
                            .head())
                    .isEqualTo(new Cell(0, 1));
            assertThat(play(game("....\nr>*.\n", Variants.twin()), moves)
                            .snake()
                            .head())
                    .isEqualTo(new Cell(0, 0));
        }
    }

    @Test
    void orAwayFromASnake() {
        Game game = play(game("v....\n.r>*.\n.....\n", Variants.twin()), "DRDL");
        assertThat(game.snake(1).head()).isEqualTo(new Cell(1, 2));
    }

    @Test
    void whichNoRivalTripsOver() {
        Game game = play(game("....\nr>*.\n....\n", Variants.twin()), "R");
        for (Rival rival : Rival.values()) {
            assertThat(game.isSafe(0, rival.create().choose(game, 0))).isTrue();
        }
    }

    @Test
    void butGoesWhereItsPlayerTurnsIt() {
        assertThat(play(game("....\nr>*.\n....\n", Variants.twin()), "RU")
                        .snake()
                        .head())
                .isEqualTo(new Cell(0, 0));
        assertThat(play(game("....\nr>*.\n", Variants.twin()), "RD").isOver()).isTrue();
    }

    @Test
    void andOnlyOnItsFirstMove() {
        Game game = play(game("....\n.r>*\n....\n", Variants.twin()), "RL");
        assertThat(game.snake().head()).isEqualTo(new Cell(0, 1));
        assertThat(play(game, "L").isOver()).isTrue();
    }

    @Test
    void theArrowsFollowTheFood() {
        Game game = game("r>...\n...*.\n.....\n", Variants.twin());
        assertThat(cells(game, '%')).containsExactly(new Cell(3, 1));
        edit(game, world -> world.moveFood(index(game, 3, 1), index(game, 1, 2)));
        assertThat(cells(game, '%')).containsExactly(new Cell(1, 2));
        Pictures.bury(game, 1, 2);
        assertThat(cells(game, '%')).isEqualTo(game.food());
    }
}
