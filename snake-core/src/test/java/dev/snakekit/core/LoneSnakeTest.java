package dev.snakekit.core;

import static dev.snakekit.core.Boards.assertTick;
import static dev.snakekit.core.Direction.DOWN;
import static dev.snakekit.core.Direction.LEFT;
import static dev.snakekit.core.Direction.RIGHT;
import static dev.snakekit.core.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import org.junit.jupiter.api.Test;

class LoneSnakeTest {
    @Test
    void theBodyFollowsTheHead() {
        Game game = assertTick("""
                rr>. | .rd.
                *... | *.v.
                """, DOWN);
        assertThat(game.snake().outcome()).isEqualTo(Outcome.MOVED);
        assertThat(game.snake().body()).containsExactly(new Cell(2, 1), new Cell(2, 0), new Cell(1, 0));
        assertThat(game.snake().tail()).isEqualTo(new Cell(1, 0));
        assertThat(game.winner()).isEmpty();
    }

    @Test
    void turningBackGoesStraightOnEvenAtLengthOne() {
        assertTick("""
                .>. | ..>
                *.. | *..
                """, LEFT);
    }

    @Test
    void foodAddsASegmentAndItsPointsOnTheSameTick() {
        Game game = assertTick("""
                r>* | rr>
                ul. | ul*
                """, rules -> rules.pointsPerFood(7), RIGHT);
        assertThat(game.snake().outcome()).isEqualTo(Outcome.ATE);
        assertThat(game.snake().score()).isEqualTo(7);
    }

    @Test
    void anEdgeKillsAndTheFatalTickCountsButMovesNothing() {
        Game game = assertTick("""
                r>. | r^.
                ..* | ..*
                """, UP);
        assertThat(game.snake().outcome()).isEqualTo(Outcome.HIT_WALL);
        assertThat(game.ticks()).isOne();
        assertThat(game.isOver()).isTrue();
        assertThat(game.winner()).isEmpty();
    }

    @Test
    void anObstacleKills() {
        Game game = assertTick("""
                ... | ...
                >#. | >#.
                ..* | ..*
                """, RIGHT);
        assertThat(game.snake().outcome()).isEqualTo(Outcome.HIT_WALL);
    }

    @Test
    void aWrappedEdgeLeadsToTheOppositeOne() {
        assertTick("""
                .r> | >.r
                *.. | *..
                edges: wrap
                """, RIGHT);
    }

    @Test
    void theOwnBodyKills() {
        Game game = assertTick("""
                rrd | rrd
                *<l | *^l
                """, UP);
        assertThat(game.snake().outcome()).isEqualTo(Outcome.HIT_SELF);
    }

    @Test
    void followingTheTailIsLegal() {
        assertTick("""
                rd. | ^d.
                <l* | ul*
                """, UP);
    }

    @Test
    void aSolidTailKills() {
        Game game = assertTick("""
                rd. | rd.
                <l* | ^l*
                """, rules -> rules.solidTail(true), UP);
        assertThat(game.snake().outcome()).isEqualTo(Outcome.HIT_SELF);
    }

    @Test
    void aOneWayPortalPutsTheHeadOnItsExit() {
        assertTick("""
                r>@. | .r@.
                .... | ....
                ...* | .>.*
                portal: 2,0 > 1,2
                """, RIGHT);
    }

    @Test
    void anExitThatIsAPortalPutsTheHeadOnTheFirstOtherCellBeyond() {
        assertTick("""
                r>@. | .r@.
                *... | *...
                @@.. | @@>.
                portal: 2,0 > 0,2
                portal: 0,2 > 2,0
                portal: 1,2 > 3,1
                """, RIGHT);
    }

    @Test
    void aWallBeyondAPortalKills() {
        Game game = assertTick("""
                .>@. | .>@.
                *... | *...
                ...@ | ...@
                portal: 2,0 > 3,2
                portal: 3,2 > 2,0
                """, RIGHT);
        assertThat(game.snake().outcome()).isEqualTo(Outcome.HIT_WALL);
    }

    @Test
    void anEndlessRowOfPortalsIsAWall() {
        Game game = assertTick("""
                >@. | >@.
                *.. | *..
                @@@ | @@@
                edges: wrap
                portal: 1,0 > 0,2
                portal: 0,2 > 0,0
                portal: 1,2 > 0,0
                portal: 2,2 > 0,0
                """, RIGHT);
        assertThat(game.snake().outcome()).isEqualTo(Outcome.HIT_WALL);
    }

    @Test
    void coveringEveryPlayableCellWinsAtOnceWhateverFoodIsDue() {
        BonusRules everyTick = new BonusRules(1, 1, BonusRules.STANDARD.kinds());
        Game game = assertTick("""
                rd#. | rd#.
                *v#. | <l#.
                """, rules -> rules.foodCount(5).bonus(everyTick), LEFT);
        assertThat(game.snake().outcome()).isEqualTo(Outcome.FILLED_BOARD);
        assertThat(game.winner()).hasValue(0);
        assertThat(game.bonus()).isEmpty();
    }

    @Test
    void aTailInADeadEndDoesNotHoldUpTheWin() {
        Game game = assertTick("""
                rrrd | rrrd
                ##*v | ##<l
                """, LEFT);
        assertThat(game.snake().outcome()).isEqualTo(Outcome.FILLED_BOARD);
    }

    @Test
    void aFinishedGameCannotBeSteppedEvenToAnEmptyCell() {
        Game game = Game.parse(">.\n.*");
        game.step(UP);
        assertThatIllegalStateException().isThrownBy(() -> game.step(RIGHT)).withMessage("the game is over");
    }

    @Test
    void aMissingMoveIsRefusedAndChangesNothing() {
        Game game = Game.parse(">.\n.*");
        assertThatNullPointerException().isThrownBy(() -> game.step((Direction) null));
        assertThat(game.ticks()).isZero();
    }
}
