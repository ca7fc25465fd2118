package dev.snakekit.core.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.Variants;
import dev.snakekit.core.variant.WorldView;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BotsUnderVariantsTest {
    static List<Variant> variants() {
        return Variants.all();
    }

    private static List<Bot> carefulBots() {
        return List.of(new Autopilot(), Rival.MEDIUM.create(), Rival.HARD.create());
    }

    private static Game start(Variant variant, int width, int height) {
        return Game.start(
                Rules.builder()
                        .board(Board.walled(width, height))
                        .variant(variant)
                        .build(),
                1);
    }

    @ParameterizedTest
    @MethodSource("variants")
    void theyEatAndOutliveTheFirstMeals(Variant variant) {
        for (Bot bot : carefulBots()) {
            Game game = Games.play(start(variant, 20, 16), 100, bot);

            assertThat(game.foodEaten()).as(game::toString).isGreaterThanOrEqualTo(2);
            assertThat(game.isOver()).as(game::toString).isFalse();
        }
    }

    @ParameterizedTest
    @MethodSource("variants")
    void everyGameEnds(Variant variant) {
        for (Bot bot : Stream.concat(carefulBots().stream(), Stream.of(Rival.EASY.create()))
                .toList()) {
            Game game = Games.play(start(variant, 8, 6), 50_000, bot);

            assertThat(game.isOver()).as(game::toString).isTrue();
        }
    }

    @Test
    void theyEatNoPoison() {
        for (Bot bot : carefulBots()) {
            Game game = Games.play(start(Variants.poison(), 20, 16), 400, bot);

            assertThat(game.snake().score()).isEqualTo(game.foodEaten()).isGreaterThan(15);
        }
    }

    @Test
    void theAutopilotFillsTheBoardWhereAVariantLeavesTheMovesAlone() {
        assertThat(Games.finish(start(Variants.dark(), 10, 10), new Autopilot()).winner())
                .isPresent();
    }

    @Test
    void theAutopilotLearnsWhatAUsersVariantDoesToItsMoves() {
        Game game = Games.play(start(new Crossed(), 12, 12), 500, new Autopilot());

        assertThat(game.foodEaten()).as(game::toString).isGreaterThan(15);
    }

    private record Crossed() implements Variant {
        @Override
        public String id() {
            return "crossed/1";
        }

        @Override
        public String help() {
            return "A left turn is a right turn, and the other way round";
        }

        @Override
        public Direction steer(WorldView world, int snake, Direction asked) {
            return asked.opposite();
        }
    }
}
