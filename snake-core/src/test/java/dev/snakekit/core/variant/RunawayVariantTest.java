package dev.snakekit.core.variant;

import static dev.snakekit.core.variant.Pictures.cells;
import static dev.snakekit.core.variant.Pictures.edit;
import static dev.snakekit.core.variant.Pictures.game;
import static dev.snakekit.core.variant.Pictures.index;
import static dev.snakekit.core.variant.Pictures.play;
import static dev.snakekit.core.variant.Pictures.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RunawayVariantTest {
    private static final ItemKind WINGS = Variants.runaway().items().get(0);

    private static Game flying(String board, int every, Direction way) {
        Game game = game(board, with(Variants.runaway(), "every", every));
        edit(game, world -> world.put(WINGS, world.food(0), way.ordinal()));
        return game;
    }

    @Test
    void foodGoesStraightOnEverySoManyTicks() {
        Game game = flying("r>.......\n.........\n.*.......\n", 3, Direction.RIGHT);
        assertThat(play(game, "RR").food()).containsExactly(new Cell(1, 2));
        assertThat(play(game, "R").food()).containsExactly(new Cell(2, 2));
        assertThat(play(game, "RRR").food()).containsExactly(new Cell(3, 2)).isEqualTo(cells(game, 'w'));
    }

    @Test
    void itTurnsAtAWallAndKeepsOutOfDeadEnds() {
        Game game = flying("r>.....\n..###.#\n###*..#\n###....\n", 2, Direction.RIGHT);
        Set<Cell> seen = new HashSet<>();
        for (int lap = 0; lap < 20; lap++) {
            seen.addAll(play(game, "DLUR").food());
        }
        assertThat(seen).hasSizeGreaterThan(4).doesNotContain(new Cell(6, 3), new Cell(6, 0));
    }

    @Test
    void itStopsWhenAHeadIsNextToItAndLosesItsWingsWhenEaten() {
        Game game = flying("r>..*.\n......\n", 2, Direction.DOWN);
        assertThat(play(game, "RRR").foodEaten()).isEqualTo(1);
        assertThat(cells(game, 'w')).isEqualTo(game.food());
    }

    @Test
    void foodsTakeTurnsAndAmongVeryManyEachWaitsLonger() {
        for (int foods : new int[] {6, 400}) {
            Game game = Game.start(
                    Rules.builder()
                            .board(Board.wrapping(200, 200))
                            .foodCount(foods)
                            .variant(Variants.runaway())
                            .build(),
                    0);
            assertThat(play(game, "R").events()).hasSize(foods == 6 ? 2 * 2 : 2 * 8);
        }
    }

    @Test
    void theWingsFollowTheFood() {
        Game game = game("r>...\n...*.\n.....\n", Variants.runaway());
        edit(game, world -> world.moveFood(index(game, 3, 1), index(game, 1, 2)));
        assertThat(cells(game, 'w')).containsExactly(new Cell(1, 2));
        Pictures.bury(game, 1, 2);
        assertThat(cells(game, 'w')).isEqualTo(game.food());
    }
}
