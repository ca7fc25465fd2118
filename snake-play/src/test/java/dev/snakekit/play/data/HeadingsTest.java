package dev.snakekit.play.data;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Level;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HeadingsTest {
    private static final Board OPEN = Board.walled(20, 16);
    private static final Board WALL = OPEN.withWalls(List.of(new Cell(1, 1)));
    private static final Board OTHER_WALL = OPEN.withWalls(List.of(new Cell(2, 1)));

    private static final List<Rules> ALL_DIFFERENT = Stream.<UnaryOperator<Rules.Builder>>of(
                    rules -> rules,
                    rules -> rules.board(WALL),
                    rules -> rules.board(OTHER_WALL),
                    rules -> rules.board(OPEN.withPortals(Map.of(new Cell(1, 1), new Cell(9, 2)))),
                    rules -> rules.level(new Level(
                            "Cross",
                            "",
                            OPEN.withWalls(List.of(new Cell(3, 1))),
                            Preset.CLASSIC.rules().starts())),
                    rules -> rules.level(Level.builtIn().get(2)),
                    rules -> rules.start(new Cell(7, 7), Direction.UP, 3),
                    rules -> rules.start(new Cell(7, 7), Direction.UP, 4),
                    rules -> rules.randomStart(3),
                    rules -> rules.speed(SpeedPolicy.linear(ofMillis(150), ofMillis(3), ofMillis(70))),
                    rules -> rules.speed(SpeedPolicy.accelerating(ofMillis(150), ofMillis(2), ofMillis(70))),
                    rules -> rules.bonus(new BonusRules(50, 20, BonusRules.STANDARD.kinds())))
            .map(change -> change.apply(Preset.CLASSIC.rules().toBuilder().foodCount(2))
                    .build())
            .toList();

    private static Replay game(Rules rules) {
        return new Recorder(rules, 1).replay();
    }

    @Test
    void headingsDifferWheneverRulesDo() {
        assertThat(ALL_DIFFERENT).map(Headings::of).doesNotHaveDuplicates();
        assertThat(ALL_DIFFERENT)
                .map(rules -> Headings.of(game(rules).withNotes(Map.of("daily", "2027-01-02"))))
                .doesNotHaveDuplicates();
    }

    @Test
    void aHeadingSurvivesAFile() {
        for (Rules rules : ALL_DIFFERENT) {
            assertThat(Headings.of(Replay.read("a", game(rules).toText()))).isEqualTo(Headings.of(rules));
        }
    }
}
