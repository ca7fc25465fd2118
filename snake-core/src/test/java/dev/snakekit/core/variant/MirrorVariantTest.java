package dev.snakekit.core.variant;

import static dev.snakekit.core.variant.Pictures.assertPlay;
import static dev.snakekit.core.variant.Pictures.game;
import static dev.snakekit.core.variant.Pictures.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Game;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Rules;
import org.junit.jupiter.api.Test;

class MirrorVariantTest {
    @Test
    void theDoubleStartsAcrossABlockedCentreAndGoesTheOppositeWay() {
        assertPlay(Variants.mirror(), "RD", "", """
                r>....* | ..d...*
                ....... | ..v....
                ....... | ...O...
                ....... | ....^..
                ....... | ....u..
                """);
    }

    @Test
    void aMealOfEitherGrowsBothAndScoresOnce() {
        Game game = assertPlay(Variants.mirror(), "RR", "*", """
                r>...... | .rr>....
                ........ | ........
                ........ | ........
                ........ | ........
                .....*.. | ....<ll.
                """);
        assertThat(game.snake().score()).isEqualTo(game.rules().pointsPerFood());
    }

    @Test
    void theyDieTogether() {
        Game game = play(game("r>.....*\n........\n........\n..#.....\n", Variants.mirror()), "RRRR");
        assertThat(game.snake().outcome()).isEqualTo(Outcome.HIT_WALL);
    }

    @Test
    void aDoubleThatWouldFaceItsPlayerIsShifted() {
        assertPlay(Variants.mirror(), "", "", """
                *......... | *.........
                .......... | ........<l
                r>........ | r>........
                .......... | ..........
                .......... | ..........
                """);
    }

    @Test
    void soIsOneOnAWallOrAboutToMeetOne() {
        assertPlay(Variants.mirror(), "", "", """
                *....... | *.......
                r>...... | r>......
                ........ | ........
                ........ | ........
                ....#... | ....#...
                .......# | .......#
                ........ | ......<l
                """);
    }

    @Test
    void eachPlayerHasOneAndNeitherIsFavoured() {
        Game game =
                Game.start(Rules.builder().players(2).variant(Variants.mirror()).build(), 0);
        Board board = game.rules().board();
        Cell head = game.snake(2).head();
        assertThat(game.snake(3).head())
                .isEqualTo(new Cell(board.width() - 1 - head.x(), board.height() - 1 - head.y()));
        assertThat(Math.abs(head.y() - game.snake(1).head().y())).isEqualTo(3);
    }

    @Test
    void withNoRoomThereIsNoDouble() {
        assertThat(game("r>\n.*\n", Variants.mirror()).snakes()).isEqualTo(1);
    }

    @Test
    void aSnakeThatFacesDownHasItsDoubleShiftedToo() {
        Game game = game("..d..\n..v..\n" + ".....\n".repeat(7) + "*....\n", Variants.mirror());
        assertThat(game.snake(1).body()).containsExactly(new Cell(3, 8), new Cell(3, 9));
    }
}
