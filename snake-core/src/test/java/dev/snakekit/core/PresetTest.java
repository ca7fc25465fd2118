package dev.snakekit.core;

import static dev.snakekit.core.Direction.DOWN;
import static dev.snakekit.core.Direction.RIGHT;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PresetTest {
    @Test
    void classic() {
        assertThat(Preset.CLASSIC.rules())
                .isEqualTo(walled(20, 16)
                        .start(new Cell(5, 8), RIGHT, 3)
                        .speed(SpeedPolicy.linear(ofMillis(150), ofMillis(2), ofMillis(70)))
                        .bonus(BonusRules.STANDARD)
                        .build());
    }

    @Test
    void pocket() {
        Rules rules = Preset.POCKET.rules();
        Set<Cell> heads = new HashSet<>();
        for (int seed = 0; seed < 1000; seed++) {
            Snake snake = Game.start(rules, seed).snake();
            assertThat(snake.heading()).isEqualTo(DOWN);
            assertThat(snake.length()).isOne();
            heads.add(snake.head());
        }
        assertThat(heads).hasSize(64).allMatch(head -> head.x() % 9 != 0 && head.y() % 9 != 0);
        assertThat(rules)
                .isEqualTo(walled(10, 10)
                        .randomStart(rules.randomStart().orElseThrow())
                        .speed(every(500))
                        .build());
    }

    @Test
    void rush() {
        assertThat(Preset.RUSH.rules())
                .isEqualTo(walled(151, 61)
                        .start(new Cell(2, 0), RIGHT, 3)
                        .speed(SpeedPolicy.accelerating(ofMillis(200), ofMillis(5), ofMillis(40)))
                        .build());
    }

    @Test
    void mobile() {
        assertThat(Preset.MOBILE.rules())
                .isEqualTo(walled(30, 30)
                        .start(new Cell(15, 15), RIGHT, 1)
                        .speed(every(150))
                        .pointsPerFood(10)
                        .solidTail(true)
                        .build());
    }

    @Test
    void retro() {
        assertThat(Preset.RETRO.rules())
                .isEqualTo(walled(30, 30)
                        .start(new Cell(2, 0), RIGHT, 3)
                        .speed(every(200))
                        .solidTail(true)
                        .build());
    }

    @Test
    void mazes() {
        Rules rules = Preset.MAZES.rules();
        assertThat(rules)
                .isEqualTo(Rules.builder()
                        .level(Level.builtIn().get(0))
                        .speed(every(120))
                        .bonus(BonusRules.STANDARD)
                        .build());
        assertThat(rules.board().toString()).endsWith(" 40x30");
    }

    @ParameterizedTest
    @EnumSource
    void theStartSurvivesAChangeOfSize(Preset preset) {
        for (Board board : Set.of(Board.walled(3, 3), Board.wrapping(4, 60), Board.walled(200, 3))) {
            Game game = Game.start(preset.rules().toBuilder().board(board).build(), 0);
            assertThat(game.isSafe(0, game.snake().heading())).as("%s", game).isTrue();
        }
    }

    private static Rules.Builder walled(int width, int height) {
        return Rules.builder().board(Board.walled(width, height));
    }

    private static SpeedPolicy every(int millis) {
        return SpeedPolicy.constant(ofMillis(millis));
    }
}
