package dev.snakekit.core.bot;

import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.rival.ExpertBot;
import dev.snakekit.core.testkit.BotProperties;
import dev.snakekit.core.testkit.Generators;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.Variants;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Group;
import net.jqwik.api.PropertyDefaults;

class BuiltInBotProperties {
    @Group
    @PropertyDefaults(tries = 300)
    class TheAutopilot extends BotProperties {
        @Override
        protected Bot bot() {
            return new Autopilot();
        }
    }

    @Group
    @PropertyDefaults(tries = 60)
    class Easy extends BotProperties {
        @Override
        protected Bot bot() {
            return Rival.EASY.create();
        }
    }

    @Group
    @PropertyDefaults(tries = 60)
    class Medium extends BotProperties {
        @Override
        protected Bot bot() {
            return Rival.MEDIUM.create();
        }
    }

    @Group
    @PropertyDefaults(tries = 60)
    class Hard extends BotProperties {
        @Override
        protected Bot bot() {
            return Rival.HARD.create();
        }
    }

    @Group
    @PropertyDefaults(tries = 300)
    class TheAutopilotUnderVariants extends TheAutopilot {
        @Override
        protected Arbitrary<Rules> rules() {
            return withOneVariantOrTwo();
        }
    }

    @Group
    @PropertyDefaults(tries = 100)
    class EasyUnderVariants extends Easy {
        @Override
        protected Arbitrary<Rules> rules() {
            return withOneVariantOrTwo();
        }
    }

    @Group
    @PropertyDefaults(tries = 100)
    class MediumUnderVariants extends Medium {
        @Override
        protected Arbitrary<Rules> rules() {
            return withOneVariantOrTwo();
        }
    }

    @Group
    @PropertyDefaults(tries = 100)
    class HardUnderVariants extends Hard {
        @Override
        protected Arbitrary<Rules> rules() {
            return withOneVariantOrTwo();
        }
    }

    /** With a small budget, as the usual one would take minutes. */
    @Group
    @PropertyDefaults(tries = 20)
    class Expert extends BotProperties {
        @Override
        protected Bot bot() {
            return new ExpertBot(20_000)::choose;
        }
    }

    @Group
    @PropertyDefaults(tries = 40)
    class ExpertUnderVariants extends Expert {
        @Override
        protected Arbitrary<Rules> rules() {
            return withOneVariantOrTwo();
        }
    }

    private static Arbitrary<Rules> withOneVariantOrTwo() {
        Arbitrary<Rules> plain = Generators.withGrowthAndLimits(Generators.rules());
        return Arbitraries.of(Variants.all())
                .set()
                .ofMinSize(1)
                .ofMaxSize(2)
                .filter(set -> !set.containsAll(List.of(Variants.mirror(), Variants.twin()))
                        && !set.containsAll(List.of(Variants.skin(), Variants.trail())))
                .flatMap(set -> Generators.withVariants(plain, set.toArray(Variant[]::new)));
    }
}
