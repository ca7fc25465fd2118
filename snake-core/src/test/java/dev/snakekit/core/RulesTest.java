package dev.snakekit.core;

import static dev.snakekit.core.Direction.DOWN;
import static dev.snakekit.core.Direction.LEFT;
import static dev.snakekit.core.Direction.RIGHT;
import static dev.snakekit.core.Direction.UP;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class RulesTest {
    private static final Cell ORIGIN = new Cell(0, 0);
    private static final Cell MIDDLE = new Cell(2, 2);
    private static final Cell OUTSIDE = new Cell(5, 0);
    private static final Board OPEN = Board.walled(5, 5);
    private static final Board PILLAR = OPEN.withWalls(List.of(MIDDLE));
    private static final Board GATE = OPEN.withPortals(Map.of(MIDDLE, ORIGIN));
    private static final Level DUEL =
            new Level("Duel", "", OPEN, List.of(new Start(ORIGIN, DOWN, 1), new Start(MIDDLE, UP, 2)));

    @TestFactory
    Stream<DynamicTest> unplayableBoardsAreRefusedByName() {
        Map<Cell, Cell> tooMany = IntStream.rangeClosed(0, Board.MAX_PORTALS)
                .boxed()
                .collect(Collectors.toMap(i -> new Cell(i % 40, i / 40), i -> ORIGIN));
        return Stream.of(
                refused("board width must be from 2 to 1024, not 1", rules -> rules.board(Board.walled(1, 5))),
                refused("board height must be from 2 to 1024, not 1025", rules -> rules.board(Board.wrapping(5, 1025))),
                refused("wall (5, 0) is off the 5x5 board", rules -> rules.board(OPEN.withWalls(List.of(OUTSIDE)))),
                refused("portal exit (5, 0) is off", rules -> rules.board(OPEN.withPortals(Map.of(ORIGIN, OUTSIDE)))),
                refused("(2, 2) cannot be both", rules -> rules.board(GATE.withWalls(List.of(MIDDLE)))),
                refused(
                        "to 1024, not 1025",
                        rules -> rules.board(Board.walled(40, 40).withPortals(tooMany))),
                refused(
                        "no cell is left for food",
                        rules -> rules.board(Board.walled(2, 2).withWalls(List.of(ORIGIN)))),
                refused(
                        "can reach 4 cells",
                        rules -> rules.board(Board.walled(2, 2))
                                .start(ORIGIN, LEFT, 2)
                                .addStart(new Cell(0, 1), LEFT, 2)));
    }

    @TestFactory
    Stream<DynamicTest> startsThatDoNotFitAreRefusedByName() {
        return Stream.of(
                refused("start (5, 0) is off the 5x5 board", rules -> rules.start(OUTSIDE, UP, 1)),
                refused("(2, 2) is on a wall", rules -> rules.board(PILLAR).start(MIDDLE, UP, 1)),
                refused("(2, 2) is on a portal", rules -> rules.board(GATE).start(MIDDLE, UP, 1)),
                refused("no room behind it for a body of length 4", rules -> rules.start(MIDDLE, UP, 4)),
                refused("a body of length 6", rules -> rules.wrap(true).start(MIDDLE, UP, 6)),
                refused("start length must be from 1 to 1024, not 0", rules -> rules.start(MIDDLE, UP, 0)),
                refused(
                        "overlaps another snake at (2, 2)",
                        rules -> rules.start(MIDDLE, UP, 1).addStart(new Cell(3, 2), RIGHT, 2)),
                refused(
                        "a random start is for a lone snake",
                        rules -> rules.randomStart(1).addStart(MIDDLE, UP, 1)),
                refused("a random start of length 6", rules -> rules.wrap(true).randomStart(6)),
                refused("with a margin of 3", rules -> rules.randomStart(new RandomStart(1, 3, List.of(UP)))),
                refused("number of start headings", rules -> rules.randomStart(new RandomStart(1, 0, List.of()))),
                refused("number of players must be from 1 to 8, not 9", rules -> rules.players(9)),
                refused("6 players do not fit a board of 5 rows", rules -> rules.players(6)));
    }

    @TestFactory
    Stream<DynamicTest> valuesOutOfRangeAreRefusedByName() {
        List<BonusRules.Kind> kinds = BonusRules.STANDARD.kinds();
        return Stream.of(
                refused("food count must be from 1 to 1000, not 0", rules -> rules.foodCount(0)),
                refused("points per food must be from 0 to 1000, not -1", rules -> rules.pointsPerFood(-1)),
                refused("bonus period must be", rules -> rules.bonus(new BonusRules(0, 1, kinds))),
                refused("bonus lifetime must be from 1 to 5, not 6", rules -> rules.bonus(new BonusRules(5, 6, kinds))),
                refused("number of bonus kinds", rules -> rules.bonus(new BonusRules(5, 5, List.of()))),
                refused("bonus weight", rules -> rules.bonus(new BonusRules(5, 5, List.of(new BonusRules.Kind(0, 1))))),
                refused("interval must be positive, not 0 ms", rules -> rules.speed(SpeedPolicy.constant(ZERO))),
                refused("an hour at most, not PT2H", rules -> rules.speed(SpeedPolicy.constant(ofHours(2)))),
                refused(
                        "step must be from zero to an hour, not PT-0.000000001S",
                        rules -> rules.speed(SpeedPolicy.linear(ofMillis(9), ofNanos(-1), ofMillis(1)))),
                refused(
                        "floor must be positive, not 0 ms",
                        rules -> rules.speed(SpeedPolicy.linear(ofMillis(9), ZERO, ZERO))),
                refused(
                        "the start of 9 ms, not 10 ms",
                        rules -> rules.speed(SpeedPolicy.linear(ofMillis(9), ZERO, ofMillis(10)))),
                refused("after 0 food the speed policy gave PT0S", rules -> rules.speed(eaten -> ZERO)));
    }

    private static DynamicTest refused(String message, UnaryOperator<Rules.Builder> change) {
        return dynamicTest(
                message,
                () -> assertThatIllegalArgumentException()
                        .isThrownBy(
                                () -> change.apply(Rules.builder().board(OPEN)).build())
                        .withMessageContaining(message));
    }

    @Test
    void theDefaultsAreOneFoodOnePointNoBonusAndATailToFollow() {
        Rules rules = Rules.builder().build();
        assertThat(List.of(rules.players(), rules.foodCount(), rules.pointsPerFood()))
                .containsOnly(1);
        assertThat(rules.bonus()).isEmpty();
        assertThat(rules.solidTail()).isFalse();
        assertThat(rules.speed()).isEqualTo(SpeedPolicy.constant(ofMillis(150)));
    }

    @Test
    void aLevelGivesAsManyStartsAsThereArePlayersUntilABoardReplacesIt() {
        Rules one = Rules.builder().level(DUEL).build();
        assertThat(one.starts()).isEqualTo(DUEL.starts().subList(0, 1));
        assertThat(one.toBuilder().players(2).wrap(true).build().starts()).isEqualTo(DUEL.starts());
        assertThat(one.level()).hasValue(DUEL);
        Rules open = one.toBuilder().board(OPEN).build();
        assertThat(open).isEqualTo(Rules.builder().board(OPEN).build());
        assertThat(open.level()).isEmpty();
    }

    @Test
    void rulesAreEqualOnlyIfEveryValueIs() {
        List<UnaryOperator<Rules.Builder>> changes = List.of(
                rules -> rules,
                rules -> rules.wrap(true),
                rules -> rules.board(Board.walled(5, 6)),
                rules -> rules.board(OPEN.withPortals(Map.of(ORIGIN, MIDDLE))),
                rules -> rules.board(OPEN.withPortals(Map.of(ORIGIN, new Cell(4, 4)))),
                rules -> rules.randomStart(1),
                rules -> rules.randomStart(2),
                rules -> rules.players(2),
                rules -> rules.speed(SpeedPolicy.constant(ofMillis(1))),
                rules -> rules.solidTail(true),
                rules -> rules.foodCount(2),
                rules -> rules.pointsPerFood(2),
                rules -> rules.bonus(BonusRules.STANDARD));
        assertThat(Stream.concat(changes.stream(), changes.stream())
                        .map(change -> change.apply(Rules.builder().board(OPEN)).build())
                        .collect(Collectors.groupingBy(rules -> rules, Collectors.counting()))
                        .values())
                .hasSameSizeAs(changes)
                .containsOnly(2L);
    }

    @Test
    void builtRulesDoNotChangeWithTheirBuilder() {
        Rules.Builder builder = Rules.builder();
        Rules rules = builder.build();
        builder.foodCount(5);
        rules.toBuilder().foodCount(6);
        assertThat(rules.foodCount()).isOne();
    }

    @Test
    void aBoardSaysWhereAMoveLeads() {
        assertThat(GATE.next(new Cell(1, 2), RIGHT)).hasValue(ORIGIN);
        assertThat(PILLAR.next(new Cell(1, 2), RIGHT)).isEmpty();
        assertThat(OPEN.next(ORIGIN, UP)).isEmpty();
        assertThat(OPEN.withWrap(true).next(ORIGIN, UP)).hasValue(new Cell(0, 4));
        assertThatIllegalArgumentException().isThrownBy(() -> OPEN.next(OUTSIDE, LEFT));
    }
}
