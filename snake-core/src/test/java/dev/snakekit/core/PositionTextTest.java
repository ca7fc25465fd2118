package dev.snakekit.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTextTest {
    private static final String EVERYTHING = """
            d.#.rr
            v.*.@.
            .<l.$*
            edges: wrap
            portal: 4,1 > 3,0
            players: 1,2 0,1
            """;

    @Test
    void aPositionWithADeadSnakeIsReadBack() {
        Game game = Game.parse("""
                .>..
                .r>*
                .>..
                """);
        game.step(new Direction[] {Direction.UP, Direction.RIGHT, Direction.RIGHT});
        assertThat(game.toString()).endsWith("players: - 3,1 2,2\n");
        for (Game read : List.of(Game.parse(game.toString(), game.rules(), 0), Game.parse(game.toString()))) {
            assertThat(read).hasToString(game.toString());
            assertThat(read.snake(0).isAlive()).isFalse();
            read.step(new Direction[] {null, Direction.RIGHT, Direction.RIGHT});
            assertThat(read.winner()).hasValue(2);
        }
    }

    @Test
    void everySymbolAndNoteIsReadAndPrinted() {
        Game game = Game.parse(EVERYTHING);
        assertThat(game).hasToString(EVERYTHING);
        assertThat(game.snake(1).body())
                .containsExactly(new Cell(0, 1), new Cell(0, 0), new Cell(5, 0), new Cell(4, 0));
        assertThat(game.snake(0).heading()).isEqualTo(Direction.LEFT);
        assertThat(game.rules().foodCount()).isEqualTo(2);
        assertThat(game.bonus()).hasValue(new Bonus(new Cell(4, 2), 0, 2, 70));
    }

    @Test
    void layoutChangesNothing() {
        assertThat(Game.parse("\uFEFF\r\n" + EVERYTHING.indent(4).replace("\n", " \r\n\r\n")))
                .hasToString(EVERYTHING);
    }

    @Test
    void missingFoodComesFromTheSeed() {
        String board = ">........\n.........";
        Rules rules = Game.parse(board).rules();
        assertThat(Game.parse(board, rules, 1).food())
                .isEqualTo(Game.start(rules, 1).food())
                .isNotEqualTo(Game.parse(board, rules, 3).food());
    }

    @Test
    void aFullBoardIsAWonGame() {
        assertThat(Game.parse("rd\n<l").winner()).hasValue(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                           | board width must be from 2 to 1024, not 0
            >../..                       | the row at y = 1 has 2 cells, but the first has 3
            >../.x.                      | the symbol 'x' at (1, 1) is not one of .#*$@^>v<urdl
            ../..                        | number of heads (^ > v <) must be from 1 to 8, not 0
            >$/$.                        | number of bonuses must be from 0 to 1, not 2
            >./r.                        | the segment at (0, 1) does not lead to a segment or a head
            >./l.                        | the segment at (0, 1) does not lead to a segment or a head
            r^l/...                      | the snake at (1, 0) has two segments leading to it
            r</..                        | the head at (1, 0) faces its own neck
            >rd/.ul                      | the segment at (1, 0) is in a loop with no head
            >.*/..#                      | the food at (2, 0) lies in a dead end or out of reach
            >.@/...                      | the portal at (2, 0) needs a line 'portal: X,Y > X,Y'
            >./../portal: 1,1 > 0,0      | the portal at (1, 1) is not drawn as '@'
            >@/../portal:1,0>0,1/portal:1,0>1,1 | the portal at (1, 0) has two exits
            >./>./players: 0,1           | 'players:' must list the heads [(0, 0), (0, 1)], not [(0, 1)]
            >./../edges: round           | not 'edges: round'
            """)
    void aFaultIsNamed(String rows, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Game.parse(rows.replace('/', '\n')))
                .withMessageEndingWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            >../..#             | walls or portals differ from the rules' walled 3x2 board
            >../>..             | number of heads under these rules must be 1, not 2
            >**/...             | number of foods under these rules must be from 0 to 1, not 2
            >$./...             | the bonus at (1, 0) needs rules with bonus food
            """)
    void aPositionMustSuitItsRules(String rows, String message) {
        Rules rules = Rules.builder().board(Board.walled(3, 2)).build();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Game.parse(rows.replace('/', '\n'), rules, 0))
                .withMessageEndingWith(message);
    }
}
