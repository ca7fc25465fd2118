package dev.snakekit.cli.bots;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.cli.common.Plugins;
import dev.snakekit.core.bot.Autopilot;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.BotProvider;
import dev.snakekit.core.bot.Rival;
import dev.snakekit.core.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** The bots that have a name: the built-in ones, and those that users' jars provide. */
public final class BotRegistry {
    private final List<NamedBot> known = new ArrayList<>();

    public BotRegistry(Plugins plugins) {
        add("autopilot", Autopilot::new);
        for (Rival rival : Rival.values()) {
            add(rival.name().toLowerCase(Locale.ROOT), rival::create);
        }
        plugins.forEach("bot", BotProvider.class, provider -> add(provider.name(), provider::create));
    }

    private void add(String name, Supplier<Bot> factory) {
        known.add(NamedBot.of(name, factory, null));
    }

    /** The bot of that name, in any letter case. */
    public NamedBot find(String asked) {
        String name = PlainText.of(asked, NamedBot.LONGEST_NAME);
        List<NamedBot> found =
                known.stream().filter(bot -> bot.name().equalsIgnoreCase(name)).toList();
        if (found.isEmpty()) {
            throw Failure.usage("unknown bot '" + name + "'; there are "
                    + String.join(", ", known.stream().map(NamedBot::name).toList())
                    + (name.matches(".*:[0-9]+.*") ? ". An address begins with http://" : ""));
        }
        if (found.size() > 1) {
            throw Failure.of(found.size() + " bots are named '" + name + "'; give each provider a name of its own");
        }
        return found.get(0);
    }
}
