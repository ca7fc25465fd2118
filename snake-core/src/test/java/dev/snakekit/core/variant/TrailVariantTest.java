package dev.snakekit.core.variant;

import static dev.snakekit.core.variant.Pictures.assertPlay;
import static dev.snakekit.core.variant.Pictures.edit;
import static dev.snakekit.core.variant.Pictures.game;
import static dev.snakekit.core.variant.Pictures.index;
import static dev.snakekit.core.variant.Pictures.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Game;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Providers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrailVariantTest {
    @Test
    void theTailNeverLeaves() {
        Game game = assertPlay(Variants.trail(), "RRD", "", """
                r>... | rrrd.
                *.... | *..v.
                """);
        assertThat(game.snake().stacked()).isEqualTo(1);
    }

    @Test
    void soItCannotBeFollowed() {
        assertThat(play(game("r>.\n..*\n", Variants.trail()), "DLU").snake().outcome())
                .isEqualTo(Outcome.HIT_SELF);
    }

    @Test
    void foodFallsAgainWhenNobodyHasEatenForLong() {
        Game game = play(game("r>*.......\n" + "..........\n".repeat(8) + "*.........\n", Variants.trail()), "R");
        Cell far = new Cell(0, 9);
        edit(game, world -> world.moveFood(game.food(1), index(game, 1, 9)));
        assertThat(play(game, "RRRRRRRDLLLLLLLLLDR").food()).contains(far);
        assertThat(play(game, "R").food()).doesNotContain(far).hasSize(2);
        assertThat(play(game, "R").events()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"keys, k, L", "boxes, B, +"})
    void soDoesAKeyOrACrate(String other, char first, char second) {
        String empty = "..........\n";
        Game game = game(
                "r>........\n" + empty.repeat(6) + "..." + first + "." + second + "....\n" + empty.repeat(2),
                Variants.trail(),
                Providers.builtIn().variants(other).get(0));
        Cell fencedOff = new Cell(3, 7);

        assertThat(play(game, "RRRRRRRRDLLLLLLLLLDRR").food()).containsExactly(fencedOff);
        assertThat(play(game, "R").food()).hasSize(1).doesNotContain(fencedOff);
    }

    @Test
    void aMealStartsThatTimeAgain() {
        Game game = game("r>.......*\n..........\n*.........\n", Variants.trail());
        assertThat(play(game, "R".repeat(8) + "D" + "L".repeat(9)).food()).contains(new Cell(0, 2));
    }
}
