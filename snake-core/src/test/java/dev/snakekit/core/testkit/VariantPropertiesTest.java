package dev.snakekit.core.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Rules;
import dev.snakekit.core.variant.Entry;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.Variants;
import dev.snakekit.core.variant.World;
import dev.snakekit.core.variant.WorldView;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.lifecycle.PropertyExecutionResult;

/** Each property catches a variant with the fault that it is for, and says what to do. */
@AddLifecycleHook(Seeded.class)
class VariantPropertiesTest {
    /** Scores {@link #bonus} more for each meal. */
    abstract static class Planted implements Variant {
        @Override
        public String id() {
            return "planted/1";
        }

        @Override
        public String help() {
            return "Has a fault";
        }

        int bonus(World world) {
            return 0;
        }

        @Override
        public void entered(World world, int snake, int cell) {
            if (world.snake(snake).outcome() == Outcome.ATE) {
                world.score(snake, bonus(world));
            }
        }
    }

    static class CountsInAField extends Planted {
        int meals;

        @Override
        int bonus(World world) {
            return ++meals;
        }
    }

    /** It passes for as long as games are played one after another. */
    static class ResetsItsField extends CountsInAField {
        @Override
        public void setUp(World world) {
            meals = 0;
        }
    }

    public static class HidesItsParameter extends Planted {
        private final int points;

        public HidesItsParameter() {
            this(1);
        }

        HidesItsParameter(int points) {
            this.points = points;
        }

        @Override
        int bonus(World world) {
            return points;
        }
    }

    static class KillsUnannounced extends Planted {
        @Override
        public void entered(World world, int snake, int cell) {
            if (world.rules().board().x(cell) == 0) {
                world.kill(snake, "lava");
            }
        }
    }

    @Example
    void aGeneratorOfItsOwn() {
        Random own = new Random(1);
        Variant variant = new Planted() {
            @Override
            int bonus(World world) {
                return own.nextInt(5);
            }
        };
        assertCaught(variant, VariantProperties::theSameSeedAndMovesGiveTheSameGame, "world.random()", "On tick");
    }

    @Example
    void stateThatOutlivesARestart() {
        assertCaught(new CountsInAField(), VariantProperties::aRestartedGameIsAsGoodAsNew, "restarted", "setState");
    }

    @Example
    void stateThatACopyShares() {
        assertCaught(new ResetsItsField(), VariantProperties::aCopyContinuesIdentically, "A copy", "setState");
        assertCaught(
                new ResetsItsField(),
                VariantProperties::aCopyOfALargeBoardContinuesIdentically,
                "A copy",
                ".".repeat(64));
    }

    @Example
    void stateThatAnotherGameShares() {
        assertCaught(new ResetsItsField(), VariantProperties::itKeepsNoStateOutsideTheGame, "Another game", "setState");
    }

    @Example
    void aWorldKeptForLater() {
        Variant variant = new Planted() {
            private World kept;

            @Override
            public void setUp(World world) {
                kept = world;
            }

            @Override
            int bonus(World world) {
                return kept.foodEaten();
            }
        };
        assertCaught(variant, VariantProperties::itKeepsNoStateOutsideTheGame, "kept the world that setUp()");
    }

    @Example
    void sleepingThroughItsOwnWork() {
        Variant variant = new Planted() {
            @Override
            public void ticked(World world) {
                world.score(0, 1);
                world.sleepUntil(world.ticks() + 5);
            }
        };
        assertCaught(variant, VariantProperties::itMissesNothingWhileItSleeps, "sleepUntil()", "On tick");
    }

    @Example
    void aParameterThatNoFileHolds() {
        assertCaught(new HidesItsParameter(3), VariantProperties::aReplayGivesTheSameGame, "parameters()", "On tick");
    }

    @Example
    void aParameterThatIsNotReadBack() {
        Variant variant = new HidesItsParameter(3) {
            @Override
            public Map<String, String> parameters() {
                return Map.of("points", "3");
            }

            @Override
            public Variant create(Map<String, String> parameters) {
                return new HidesItsParameter();
            }
        };
        assertCaught(variant, VariantProperties::aReplayGivesTheSameGame, "create()", "points=3");
    }

    @Example
    void aDeathThatIsSafeDoesNotForetell() {
        assertCaught(new KillsUnannounced(), VariantProperties::isSafeForetellsWhatAMoveDoes, "lava", "Entry.die()");
    }

    @Example
    void anAnswerThatChanges() {
        Random own = new Random(1);
        Variant variant = new Planted() {
            @Override
            public Entry entry(WorldView world, int snake, int cell, Direction way) {
                return own.nextInt(9) == 0 ? Entry.WAIT : Entry.ENTER;
            }
        };
        assertCaught(variant, VariantProperties::isSafeForetellsWhatAMoveDoes, "the same answer");
    }

    @Example
    void anEndlessSearchForAFreeCell() {
        Variant variant = new Planted() {
            @Override
            int bonus(World world) {
                int tries = 1;
                while (world.freeCell() == World.NONE) {
                    tries++;
                }
                return tries;
            }
        };
        assertCaught(
                variant, VariantProperties::itDoesNotHangOnAFullBoard, "hangs: entered()", "freeCell()", "On tick");
    }

    @Example
    void anIllegalEdit() {
        Variant variant = new Planted() {
            @Override
            public void foodPlaced(World world, int cell) {
                world.moveFood(cell, world.freeCell());
            }
        };
        assertCaught(variant, VariantProperties::itNeverThrowsOrMakesAnIllegalEdit, "planted", "may give NONE");
    }

    @Example
    void aQuestionThatThrows() {
        Variant variant = new Planted() {
            @Override
            public Entry entry(WorldView world, int snake, int cell, Direction way) {
                world.rules()
                        .board()
                        .index(
                                world.rules().board().x(cell),
                                world.rules().board().y(cell));
                return Entry.ENTER;
            }
        };
        assertCaught(variant, VariantProperties::itNeverThrowsOrMakesAnIllegalEdit, "planted", "is off the");
    }

    private static void assertCaught(
            Variant variant, BiConsumer<VariantProperties, Scenario> property, String... messages) {
        VariantProperties properties = propertiesOf(variant);
        assertThatThrownBy(() -> properties
                        .scenarios()
                        .sampleStream()
                        .limit(100)
                        .forEach(each -> property.accept(properties, each)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(messages);
    }

    private static VariantProperties propertiesOf(Variant variant) {
        return new VariantProperties() {
            @Override
            protected Arbitrary<Variant> variants() {
                return Arbitraries.just(variant);
            }
        };
    }

    @Provide
    Arbitrary<Scenario> lava() {
        return propertiesOf(new KillsUnannounced()).scenarios();
    }

    @Property
    @PerProperty(FailsAtOnceOnASmallBoard.class)
    void aFailureShrinks(@ForAll("lava") Scenario scenario) {
        propertiesOf(new KillsUnannounced()).isSafeForetellsWhatAMoveDoes(scenario);
    }

    static class FailsAtOnceOnASmallBoard implements PerProperty.Lifecycle {
        @Override
        public void onSuccess() {
            throw new AssertionError("the fault was not found");
        }

        @Override
        public PropertyExecutionResult onFailure(PropertyExecutionResult result) {
            assertThat(result.throwable().orElseThrow().getMessage())
                    .containsPattern("On tick [1-4], from\n(\\S{2,4}\n){2,4}(.*:.*\n)*the move");
            return result.mapToSuccessful();
        }
    }

    @Example
    void rulePropertiesSendVariantsHere() {
        RuleProperties properties = new RuleProperties() {
            @Override
            protected Arbitrary<Rules> rules() {
                return Generators.withVariants(Generators.rules(), Variants.twin());
            }
        };
        assertThatThrownBy(() -> properties.scenarios().sample())
                .hasMessageContainingAll("[twin]", "VariantProperties");
    }
}
