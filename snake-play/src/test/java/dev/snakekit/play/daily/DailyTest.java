package dev.snakekit.play.daily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.RulesDescription;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.play.campaign.LevelSolver;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class DailyTest {
    private static final List<LocalDate> TEN_YEARS =
            LocalDate.of(2027, 1, 1).datesUntil(LocalDate.of(2037, 1, 1)).toList();

    private static Game game(LocalDate day) {
        return Game.start(Daily.rules(day), Daily.seed(day));
    }

    /** If this fails, players of two releases no longer play the same game. */
    @Test
    void eachDateKeepsItsGame() {
        assertThat(TEN_YEARS.subList(3, 7).stream().map(day -> {
                    Game game = game(day);
                    return day + " " + game.rules().board() + " "
                            + game.rules().variants().stream().map(Variant::id).toList() + " " + game.food();
                }))
                .containsExactly(
                        "2027-01-04 wrapping 26x17 [trail/1] [(3, 1)]",
                        "2027-01-05 walled 32x17 [mirror/1, poison/1] [(24, 16)]",
                        "2027-01-06 walled 26x17 [shrink/1] [(16, 14)]",
                        "2027-01-07 walled 32x17 [keys/1, skin/1] [(23, 0)]");
        assertThat(TEN_YEARS.stream()
                        .map(day -> RulesDescription.of(Daily.rules(day)) + " " + Daily.seed(day))
                        .toList()
                        .hashCode())
                .isEqualTo(-894162656);
    }

    @Test
    void everyStartHasFiveSafeMovesStraightAheadAndSomethingToFetch() {
        for (LocalDate day : TEN_YEARS) {
            Game game = game(day);
            assertThat(game.food()).as("%s", day).isNotEmpty();
            boolean mirrored = game.rules().variants().stream()
                    .anyMatch(variant -> variant.name().equals("mirror"));
            assertThat(game.snakes()).as("%s", day).isEqualTo(mirrored ? 2 : 1);
            for (int move = 0; move < 5 && game.foodEaten() == 0 && !game.isOver(); move++) {
                game.step(game.snake().heading());
            }
            assertThat(game.isOver()).as("%s", day).isFalse();
        }
    }

    @Test
    void everyBoardFitsATerminalAndHasNoDeadEndOrClosedRoom() {
        for (LocalDate day : TEN_YEARS) {
            Rules rules = Daily.rules(day);
            Board board = rules.board();
            assertThat(board.width() <= 39 && board.height() <= 21)
                    .as("%s", day)
                    .isTrue();
            int unusable = 0;
            for (int y = 0; y < board.height(); y++) {
                for (int x = 0; x < board.width(); x++) {
                    unusable += board.isWall(x, y) || rules.isPlayable(x, y) ? 0 : 1;
                }
            }
            assertThat(unusable).as("%s", day).isEqualTo(board.portals().size());
        }
    }

    /** These days have every set of variants. Searching all ten years takes a minute. */
    @Test
    void theFirstMealCanBeReached() {
        assertThat(TEN_YEARS.stream().limit(34).filter(day -> {
                    Rules oneMeal = Daily.rules(day).toBuilder().goal(1).build();
                    return LevelSolver.solve(oneMeal, Daily.seed(day)).isEmpty();
                }))
                .isEmpty();
    }

    @Test
    void noDayHasTheVariantsOfTheDayBefore() {
        assertThat(TEN_YEARS)
                .noneMatch(day -> Daily.rules(day)
                        .variants()
                        .equals(Daily.rules(day.minusDays(1)).variants()));
    }
}
