package dev.snakekit.core;

import static dev.snakekit.core.Boards.assertTick;
import static dev.snakekit.core.Boards.outcomes;
import static dev.snakekit.core.Direction.DOWN;
import static dev.snakekit.core.Direction.LEFT;
import static dev.snakekit.core.Direction.RIGHT;
import static dev.snakekit.core.Direction.UP;
import static dev.snakekit.core.Outcome.ATE;
import static dev.snakekit.core.Outcome.FILLED_BOARD;
import static dev.snakekit.core.Outcome.HIT_SNAKE;
import static dev.snakekit.core.Outcome.HIT_WALL;
import static dev.snakekit.core.Outcome.MOVED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import org.junit.jupiter.api.Test;

class SeveralSnakesTest {
    @Test
    void ofHeadsEnteringOneCellTheLongestLivesAndWins() {
        Game game = assertTick("""
                r>.< | .r>.
                *... | *...
                """, RIGHT, LEFT);
        assertThat(outcomes(game)).containsExactly(MOVED, HIT_SNAKE);
        assertThat(game.winner()).hasValue(0);
    }

    @Test
    void equalHeadsEnteringFoodBothDieAndNeitherEats() {
        Game game = assertTick("""
                >*< | .*.
                ... | ...
                """, RIGHT, LEFT);
        assertThat(outcomes(game)).containsExactly(HIT_SNAKE, HIT_SNAKE);
        assertThat(game.isOver()).isTrue();
        assertThat(game.winner()).isEmpty();
    }

    @Test
    void headsSwappingCellsBothDieAtAnyLength() {
        Game game = assertTick("""
                rr>< | ....
                *... | *...
                """, RIGHT, LEFT);
        assertThat(outcomes(game)).containsExactly(HIT_SNAKE, HIT_SNAKE);
    }

    @Test
    void anotherTailMayBeFollowed() {
        assertTick("""
                >r>. | .>r>
                *... | *...
                """, RIGHT, RIGHT);
    }

    @Test
    void theSegmentBeforeATailKills() {
        Game game = assertTick("""
                rr>. | .rr>
                .^.. | ....
                *... | *...
                """, RIGHT, UP);
        assertThat(outcomes(game)).containsExactly(MOVED, HIT_SNAKE);
    }

    @Test
    void theTailOfASnakeThatEatsStaysAndKills() {
        Game game = Game.parse("""
                >r>*
                ....
                """);
        game.step(new Direction[] {RIGHT, RIGHT});
        assertThat(outcomes(game)).containsExactly(HIT_SNAKE, ATE);
    }

    @Test
    void theTailOfADyingSnakeLeavesButItsBodyStillKills() {
        Game game = assertTick("""
                rrr> | ^...
                ^^.* | ...*
                """, RIGHT, UP, UP);
        assertThat(outcomes(game)).containsExactly(HIT_WALL, MOVED, HIT_SNAKE);
    }

    @Test
    void aDeadBodyBlocksNothingLaterAndItsMoveIsIgnored() {
        Game game = assertTick("""
                .rr> | ....
                >... | .>..
                >..* | .>.*
                """, RIGHT, RIGHT, RIGHT);
        game.step(new Direction[] {null, UP, RIGHT});
        assertThat(outcomes(game)).containsExactly(HIT_WALL, MOVED, MOVED);
        assertThat(game.snake(0).body()).containsExactly(new Cell(3, 0), new Cell(2, 0), new Cell(1, 0));
        assertThat(game.isOver()).isFalse();
    }

    @Test
    void whenNoneIsLeftTheHighestScoreWins() {
        Game game = Game.parse("""
                >..
                >*.
                """);
        game.step(new Direction[] {RIGHT, RIGHT});
        game.step(new Direction[] {UP, DOWN});
        assertThat(game.winner()).hasValue(1);
    }

    @Test
    void theLastOneAliveWinsWithFewerPoints() {
        Game game = Game.parse("""
                >..
                >*.
                """);
        game.step(new Direction[] {RIGHT, RIGHT});
        game.step(new Direction[] {RIGHT, DOWN});
        assertThat(game.winner()).hasValue(0);
    }

    @Test
    void onAFullBoardTheHighestScoreWins() {
        Game game = assertTick("""
                rd>* | ^dr>
                <lul | ulul
                """, RIGHT, UP);
        assertThat(outcomes(game)).containsExactly(FILLED_BOARD, FILLED_BOARD);
        assertThat(game.winner()).hasValue(0);
    }

    @Test
    void aBlockedSnakeDoesNotHoldUpTheOthers() {
        Game game = assertTick("""
                r>... | .r>..
                r>.*. | .r>*.
                r>#.. | ..#..
                """, RIGHT, RIGHT, RIGHT);
        assertThat(outcomes(game)).containsExactly(MOVED, MOVED, HIT_WALL);
    }

    @Test
    void aFinishedGameTakesNoMoreMoves() {
        Game game = Game.parse(">.<\n*..");
        game.step(new Direction[] {UP, UP});
        assertThatIllegalStateException().isThrownBy(() -> game.step(new Direction[] {DOWN, DOWN}));
    }

    @Test
    void everyLivingSnakeNeedsAMove() {
        Game game = Game.parse(">..\n>.*");
        assertThatIllegalStateException().isThrownBy(() -> game.step(RIGHT)).withMessageContaining("2 snakes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.step(new Direction[] {RIGHT}))
                .withMessage("expected 2 moves, not 1");
        assertThatNullPointerException().isThrownBy(() -> game.step(new Direction[] {DOWN, null}));
        assertThat(game).hasToString(">..\n>.*\n");
        assertThat(game.ticks()).isZero();
    }

    @Test
    void aNumberThatIsNoPlayersIsRefused() {
        Game game = Game.parse(">..\n>.*");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.snake(2))
                .withMessage("no player 2: they go from 0 to 1");
        assertThatIllegalArgumentException().isThrownBy(() -> game.isSafe(-1, UP));
        assertThatIllegalArgumentException().isThrownBy(() -> game.observe(2, 0, new byte[1]));
    }
}
