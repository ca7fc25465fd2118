package dev.snakekit.core.variant;

import static dev.snakekit.core.variant.Pictures.assertBoard;
import static dev.snakekit.core.variant.Pictures.assertPlay;
import static dev.snakekit.core.variant.Pictures.cells;
import static dev.snakekit.core.variant.Pictures.game;
import static dev.snakekit.core.variant.Pictures.play;
import static dev.snakekit.core.variant.Pictures.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import org.junit.jupiter.api.Test;

class MinesVariantTest {
    private static final Variant QUICK = with(Variants.mines(), "fuse", 3);

    @Test
    void eachMealLaysAMine() {
        Game game = game("r>.**.....\n" + "..........\n".repeat(9), Variants.mines());
        assertThat(cells(play(game, "R"), 'M')).isEmpty();
        assertThat(cells(play(game, "RR"), 'M')).hasSize(2);
    }

    @Test
    void aMineKills() {
        assertThat(play(game("r>M.\n....\n...*\n", QUICK), "R").snake().cause()).isEqualTo("mine");
    }

    @Test
    void passingOneStripesItsBlast() {
        assertPlay(QUICK, "RR", "", """
                r>.....* | ..r>!..*
                ...M.... | ..!M!...
                ........ | ..!!!...
                """);
        assertPlay(QUICK, "R", "", """
                .#M....* | .#M!...*
                r>...... | .r>!....
                """);
        assertPlay(QUICK, "R", "", """
                r>.M...* | .r>M!..*
                ........ | ..!!!...
                """);
    }

    @Test
    void afterTheFuseItBurnsForEightTicks() {
        Game game = play(game("r>..............\n..M.............\n...............*\n", QUICK), "RRR");
        assertThat(cells(game, 'F')).isEmpty();
        assertBoard(play(game, "R"), "", """
                .FFFr>..........
                .FFF............
                .FFF...........*
                """);
        assertThat(cells(play(game, "R".repeat(7)), 'F')).hasSize(9);
        assertThat(play(game, "R").toString()).doesNotContain("F", "M", "!");
    }

    @Test
    void passingAgainDoesNotDelayItAndFlamesKillOnlyAHeadThatEnters() {
        Game game = play(game("r>...\n..M..\n.....\n....*\n", QUICK), "RRDD");
        assertThat(game.isOver()).isFalse();
        assertThat(game.isSafe(0, Direction.DOWN)).isTrue();
        assertThat(play(game, "L").snake().cause()).isEqualTo("flame");
    }

    @Test
    void eachMineHasItsOwnFuse() {
        Game game = play(game("r>..............\n..M.M...........\n...............*\n", QUICK), "RRRR");
        assertBoard(game, "", """
                .FFFr>..........
                .FFFM!..........
                .FFF!!.........*
                """);
        assertThat(cells(play(game, "RR"), 'F')).hasSize(15);
        assertThat(cells(play(game, "R".repeat(6)), 'F')).hasSize(6);
        assertThat(cells(play(game, "RR"), 'F')).isEmpty();
    }
}
