package dev.snakekit.core.bot;

import dev.snakekit.core.testkit.BotProperties;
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
}
