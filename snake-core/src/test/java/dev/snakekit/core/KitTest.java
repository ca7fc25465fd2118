package dev.snakekit.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.testkit.BotProperties;
import dev.snakekit.core.testkit.Generators;
import dev.snakekit.core.testkit.Scenario;
import dev.snakekit.core.testkit.Seeded;
import dev.snakekit.core.testkit.SpeedProperties;
import java.time.Duration;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** The test kit finds faults, shows them small, and reaches the rare parts of the rules. */
@AddLifecycleHook(Seeded.class)
class KitTest {
    @Provide
    Arbitrary<Scenario> scenarios() {
        return Generators.scenarios(Generators.rules());
    }

    @Property
    @PerProperty(FailsOnASmallBoard.class)
    void aFailureShrinksToASmallBoard(@ForAll("scenarios") Scenario scenario) {
        scenario.play((before, moves, after) -> assertThat(after.foodEaten()).isZero());
    }

    static class FailsOnASmallBoard implements PerProperty.Lifecycle {
        @Override
        public void onSuccess() {
            throw new AssertionError("no snake ever ate");
        }

        @Override
        public PropertyExecutionResult onFailure(PropertyExecutionResult result) {
            assertThat(result.throwable().orElseThrow().getMessage())
                    .containsPattern("On tick [12], from\n(\\S{2,3}\n){2,3}(.*:.*\n)*the moves .* gave\n");
            return result.mapToSuccessful();
        }
    }

    @Property(tries = 600)
    @StatisticsReport(onFailureOnly = true)
    void theGeneratorsReachEveryOutcome(@ForAll("scenarios") Scenario scenario) {
        Game game = scenario.play();
        Statistics.label("outcome").collect(game.snake().outcome());
        Statistics.label("outcome")
                .coverage(seen -> Stream.of(Outcome.FILLED_BOARD, Outcome.HIT_WALL, Outcome.HIT_SELF, Outcome.HIT_SNAKE)
                        .forEach(outcome -> seen.check(outcome).percentage(share -> share > 3)));
        Statistics.label("several")
                .collect(game.players() > 1)
                .coverage(seen -> seen.check(true).percentage(share -> share > 20));
    }

    @Example
    void badBotsAreCaught() {
        assertCaught(
                () -> (game, player) -> Direction.UP, BotProperties::itTakesASafeMoveWhileThereIsOne, "passed over");
        assertCaught(() -> (game, player) -> null, BotProperties::itLeavesTheGameAlone, "the bot's move");
        Bot cheat = (game, player) -> {
            ((Game) game).reseed(1);
            return game.snake(player).heading();
        };
        assertCaught(() -> cheat, BotProperties::itLeavesTheGameAlone, "changed the game");
        Random shared = new Random(1);
        Bot fickle = (game, player) -> Direction.values()[shared.nextInt(4)];
        assertCaught(() -> fickle, BotProperties::itsMovesDependOnlyOnWhatItHasSeen, "chose otherwise");
    }

    private void assertCaught(Supplier<Bot> bots, BiConsumer<BotProperties, Scenario> property, String message) {
        BotProperties properties = new BotProperties() {
            @Override
            protected Bot bot() {
                return bots.get();
            }
        };
        assertThatThrownBy(
                        () -> scenarios().sampleStream().limit(200).forEach(each -> property.accept(properties, each)))
                .hasMessageContainingAll(message, "On tick");
    }

    @Example
    void badSpeedPoliciesAreCaught() {
        SpeedPolicy reckless = eaten -> Duration.ofMillis(100 - eaten);
        SpeedProperties properties = new SpeedProperties() {
            @Override
            protected Arbitrary<SpeedPolicy> policies() {
                return Arbitraries.just(reckless);
            }
        };
        assertThatThrownBy(() -> properties.itNeverPassesItsFloor(reckless, 100))
                .hasMessageContaining("gave PT0S");
        assertThatThrownBy(() -> properties.itNeverSlowsDown(eaten -> Duration.ofMillis(1 + eaten), 0))
                .hasMessageContaining("food 1 took");
    }
}
