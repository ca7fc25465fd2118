package dev.snakekit.core.variant;

import static dev.snakekit.core.variant.Pictures.assertPlay;
import static dev.snakekit.core.variant.Pictures.cells;
import static dev.snakekit.core.variant.Pictures.game;
import static dev.snakekit.core.variant.Pictures.play;
import static dev.snakekit.core.variant.Pictures.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Game;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SkinVariantTest {
    private static final Variant LASTING = with(Variants.skin(), "every", 1000);

    @Test
    void aMealLeavesTheBodysShapeBehind() {
        assertPlay(LASTING, "RRRRR", "*", """
                d....... | s.......
                r>*..... | ss.rrr>.
                ........ | ........
                """);
    }

    @Test
    void followingTheTailIntoItKills() {
        Game game = play(game("dl..\nr>*.\n....\n", LASTING), "RUL");
        assertThat(game.snake().cause()).isEqualTo("skin");
    }

    @Test
    void onlyTheEaterSheds() {
        assertThat(cells(play(game("r>*.\nr>..\n", LASTING), "RR"), 's'))
                .containsExactly(new Cell(0, 0), new Cell(1, 0));
    }

    @Test
    void aPieceCrumblesEverySoManyTicks() {
        Game game = game("r>........\nss.......*\n..........\n", with(Variants.skin(), "every", 2));
        assertThat(IntStream.range(0, 7).map(tick -> cells(play(game, "R"), 's').size()))
                .containsExactly(2, 1, 1, 0, 0, 0, 0);
    }

    @Test
    void halfOfTheOldSkinCrumblesAtAMeal() {
        Game game = play(game("r>*.....\n........\n.ssssss.\n", LASTING), "R");
        assertThat(cells(game, 's')).filteredOn(cell -> cell.y() == 2).hasSize(3);
    }
}
