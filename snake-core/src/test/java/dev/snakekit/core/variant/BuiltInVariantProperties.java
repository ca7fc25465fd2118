package dev.snakekit.core.variant;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.testkit.Generators;
import dev.snakekit.core.testkit.Scenario;
import dev.snakekit.core.testkit.Seeded;
import dev.snakekit.core.testkit.VariantProperties;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * Holds every built-in variant and every pair to the kit's properties. Subclasses of the kit would draw pairs by
 * chance; this goes through them all. {@code -Dgames=N} plays N times as many games.
 */
@AddLifecycleHook(Seeded.class)
class BuiltInVariantProperties {
    private static final int GAMES = Integer.getInteger("games", 1);

    @Provide
    Arbitrary<Variant> builtIn() {
        return Arbitraries.of(Variants.all());
    }

    @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
    void eachIsSound(@ForAll("builtIn") Variant variant) {
        Kit kit = new Kit(variant);
        kit.check(10 * GAMES);
        kit.games(2 * GAMES).forEach(kit::aCopyOfALargeBoardContinuesIdentically);
    }

    @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF, maxDiscardRatio = 10)
    @Tag("pairs")
    void eachPairIsSound(@ForAll("builtIn") Variant one, @ForAll("builtIn") Variant other) {
        Assume.that(one.id().compareTo(other.id()) < 0 && goTogether(one, other));
        new Kit(one, other).check(2 * GAMES);
    }

    private static boolean goTogether(Variant one, Variant other) {
        return Stream.of(1, 2).anyMatch(players -> {
            try {
                Rules.builder()
                        .players(players)
                        .timeLimit(100)
                        .variant(one)
                        .variant(other)
                        .build();
                return true;
            } catch (IllegalArgumentException refused) {
                return false;
            }
        });
    }

    /** Most of what a variant does, it does at a meal. */
    @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
    void theKitsPlayersEatUnderEach(@ForAll("builtIn") Variant variant) {
        assertThat(new Kit(variant)
                        .games(20)
                        .mapToInt(each -> each.play().foodEaten())
                        .sum())
                .isGreaterThan(20);
    }

    private static final class Kit extends VariantProperties {
        private final Variant variant;
        private final Variant[] others;

        Kit(Variant variant, Variant... others) {
            this.variant = variant;
            this.others = others;
        }

        @Override
        protected Arbitrary<Variant> variants() {
            return Arbitraries.just(variant);
        }

        @Override
        protected Arbitrary<Rules> rules() {
            return Generators.withVariants(super.rules(), others);
        }

        Stream<Scenario> games(int count) {
            // Sampling would first work out edge cases, which takes longer than the games.
            RandomGenerator<Scenario> generator = scenarios().generator(count);
            Random random = new Random(Long.getLong("seed", 1)
                    + (variant.id() + Stream.of(others).map(Variant::id).toList()).hashCode());
            return Stream.generate(() -> generator.next(random).value()).limit(count);
        }

        void check(int count) {
            games(count).forEach(scenario -> {
                itNeverThrowsOrMakesAnIllegalEdit(scenario);
                thePositionStaysSound(scenario);
                thereIsAlwaysSomethingToFetch(scenario);
                isSafeForetellsWhatAMoveDoes(scenario);
                itDoesNotHangOnAFullBoard(scenario);
                theSameSeedAndMovesGiveTheSameGame(scenario);
                aRestartedGameIsAsGoodAsNew(scenario);
                aCopyContinuesIdentically(scenario);
                itKeepsNoStateOutsideTheGame(scenario);
                itMissesNothingWhileItSleeps(scenario);
                aReplayGivesTheSameGame(scenario);
                aWarmTickAllocatesNothing(scenario);
            });
        }

        private static void thereIsAlwaysSomethingToFetch(Scenario scenario) {
            Game start = scenario.start();
            assertThat(start.isOver() || !start.food().isEmpty())
                    .as("food at the start of\n%s", start)
                    .isTrue();
            scenario.play((before, moves, after) -> assertThat(
                            after.isOver() || !after.food().isEmpty())
                    .as("food() lists something")
                    .isTrue());
        }

        private void aWarmTickAllocatesNothing(Scenario scenario) {
            List<Direction[]> played = new ArrayList<>();
            scenario.play((before, moves, after) -> played.add(moves));
            Direction[][] tape = played.toArray(Direction[][]::new);
            // The kit's own rules wrap each variant in a guard, which allocates.
            Rules.Builder unguarded = scenario.rules().toBuilder().variant(variant);
            Stream.of(others).forEach(unguarded::variant);
            Game game = Game.start(unguarded.build(), scenario.seed());
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long least = Long.MAX_VALUE;
            // Lists grow in the first round, and the JVM itself allocates when it first loads or compiles a path.
            for (int round = 0; round < 5 && least > 0; round++) {
                game.restart(scenario.seed());
                long before = threads.getCurrentThreadAllocatedBytes();
                for (Direction[] moves : tape) {
                    game.isSafe(0, Direction.UP);
                    Scenario.step(game, moves);
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).as("bytes allocated in %s", scenario).isZero();
        }
    }
}
