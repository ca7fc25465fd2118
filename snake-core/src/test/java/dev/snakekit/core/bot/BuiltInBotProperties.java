package dev.snakekit.core.bot;

import dev.snakekit.core.Rules;
import dev.snakekit.core.testkit.BotProperties;
import dev.snakekit.core.testkit.Generators;
import dev.snakekit.core.variant.Variants;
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
    @PropertyDefaults(tries = 100)
    class MediumUnderVariants extends Medium {
        @Override
        protected Arbitrary<Rules> rules() {
            Arbitrary<Rules> plain = Generators.withGrowthAndLimits(Generators.rules());
            return Arbitraries.oneOf(Variants.all().stream()
                    .map(variant -> Generators.withVariants(plain, variant))
                    .toList());
        }
    }
}
