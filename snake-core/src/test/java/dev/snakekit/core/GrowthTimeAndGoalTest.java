package dev.snakekit.core;

import static dev.snakekit.core.Direction.DOWN;
import static dev.snakekit.core.Direction.LEFT;
import static dev.snakekit.core.Direction.RIGHT;
import static dev.snakekit.core.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GrowthTimeAndGoalTest {
    @Test
    void growthComesOneSegmentAMove() {
        Game game = Boards.game(">*" + ".".repeat(60) + "\n" + ".".repeat(62), rules -> rules.growth(3));
        assertThat(Stream.of(RIGHT, RIGHT, RIGHT, RIGHT).map(move -> {
                    game.step(move);
                    return game.snake().length();
                }))
                .containsExactly(2, 3, 4, 4);
    }

    @Test
    void withNoGrowthAnEatersTailMayBeFollowed() {
        Game game = Boards.game("r>r>*\n.....", rules -> rules.growth(0));
        game.step(new Direction[] {RIGHT, RIGHT});
        assertThat(Boards.outcomes(game)).containsExactly(Outcome.MOVED, Outcome.ATE);
        assertThat(game.snake(1).length()).isEqualTo(2);
    }

    @Test
    void runningOutOfTimeIsNeitherDeathNorAWin() {
        Game game = Boards.game(">....\n....*", rules -> rules.timeLimit(3));
        game.step(RIGHT);
        game.step(RIGHT);
        assertThat(game.isOver()).isFalse();
        assertThat(game.step(RIGHT)).isEqualTo(Outcome.MOVED);
        assertThat(game.ending()).contains(new Ending(Ending.TIME_UP, OptionalInt.empty(), ""));
    }

    @Test
    void whenTimeIsUpTheBestScoreWins() {
        Game game = Boards.game(">..\n>*.", rules -> rules.timeLimit(1));
        game.step(new Direction[] {RIGHT, RIGHT});
        assertThat(game.ending()).contains(new Ending(Ending.TIME_UP, OptionalInt.of(1), ""));
    }

    @Test
    void reachingTheGoalWinsEvenOnTheLastTick() {
        Game game =
                Boards.game(">*.\n...", rules -> rules.pointsPerFood(2).goal(2).timeLimit(1));
        game.step(RIGHT);
        assertThat(game.ending()).contains(new Ending(Ending.GOAL, OptionalInt.of(0), ""));
        Game both = Boards.game(">*.\n>*.", rules -> rules.goal(1));
        both.step(new Direction[] {RIGHT, RIGHT});
        assertThat(both.ending()).contains(new Ending(Ending.GOAL, OptionalInt.empty(), ""));
    }

    @Test
    void eachIsPartOfTheRules() {
        Rules rules = Rules.builder().growth(2).timeLimit(3).goal(4).build();
        assertThat(rules.toBuilder().build()).isEqualTo(rules);
        assertThat(rules.toString()).contains("growth=2, timeLimit=3, goal=4");
        assertThat(Stream.of(
                                rules.toBuilder().growth(1),
                                rules.toBuilder().timeLimit(0),
                                rules.toBuilder().goal(0))
                        .map(Rules.Builder::build))
                .doesNotContain(rules);
        assertThatIllegalArgumentException().isThrownBy(() -> Rules.builder().timeLimit(-1));
    }

    @Test
    void directionsTurnLeftAndRight() {
        assertThat(Stream.of(UP, RIGHT, DOWN, LEFT).map(Direction::right)).containsExactly(RIGHT, DOWN, LEFT, UP);
        assertThat(Stream.of(UP, RIGHT, DOWN, LEFT).map(Direction::left)).containsExactly(LEFT, UP, RIGHT, DOWN);
    }
}
