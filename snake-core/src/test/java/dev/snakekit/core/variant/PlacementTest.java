package dev.snakekit.core.variant;

import static dev.snakekit.core.variant.Pictures.edit;
import static dev.snakekit.core.variant.Pictures.game;
import static dev.snakekit.core.variant.Pictures.index;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Game;
import org.junit.jupiter.api.Test;

class PlacementTest {
    /** Asserts that the test holds for just the floor that is drawn as {@code o}. */
    private static void assertCells(boolean mayBlock, String picture) {
        String rows = picture.replaceAll("(?m)^.*:.*\n", "");
        Game game = game(rows.replace('o', '.') + picture.substring(rows.length()));
        StringBuilder found = new StringBuilder(rows.replace('o', '.'));
        int stride = game.rules().board().width() + 1;
        edit(game, world -> {
            for (int at = 0; at < found.length(); at++) {
                if (found.charAt(at) == '.') {
                    int cell = index(game, at % stride, at / stride);
                    if (mayBlock ? Placement.mayBlock(world, cell) : Placement.isInFace(world, cell)) {
                        found.setCharAt(at, 'o');
                    }
                }
            }
        });
        assertThat(found).hasToString(rows);
    }

    @Test
    void theFaceIsTwoMovesAndFiveStraightOn() {
        assertCells(false, """
                *........
                ..o......
                .ooo.....
                .r>ooooo.
                .ooo.....
                ..o......
                .........
                """);
    }

    @Test
    void theFaceGoesThroughEdgesAndPortalsButNotWalls() {
        assertCells(false, """
                ..#o......
                or>o@..ooo
                .ooo......
                ..o..*....
                edges: wrap
                portal: 4,1 > 7,1
                """);
    }

    @Test
    void aBlockStandsFreeOrAgainstAStraightWallButMakesNoDeadEnd() {
        assertCells(true, """
                <.ooooooo..
                ..oooooooo.
                .oo...ooooo
                ooo.#.ooooo
                ooo...ooooo
                .ooooooooo.
                *.ooooooo..
                """);
    }

    @Test
    void aBlockKeepsClearOfPortalsAndTheirExits() {
        assertCells(true, """
                <.ooooooo..
                ..oooooooo.
                .oo...ooooo
                ooo.@.oo.oo
                ooo...ooooo
                .ooooooooo.
                *.ooooooo..
                portal: 4,3 > 8,3
                """);
    }

    @Test
    void aRowOfPortalsIsNoWallToStandAgainst() {
        assertCells(true, """
                <.ooooooo..
                ..o.....oo.
                .oo.@@@.ooo
                ooo.....ooo
                .ooooooooo.
                *.ooooooo..
                portal: 4,2 > 0,5
                portal: 5,2 > 0,5
                portal: 6,2 > 0,5
                """);
    }
}
