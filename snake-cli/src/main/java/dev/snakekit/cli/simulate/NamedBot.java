package dev.snakekit.cli.simulate;

import dev.snakekit.core.bot.Bot;
import java.util.function.Supplier;

/**
 * A bot in a run.
 *
 * @param name what reports call it: one line with no control characters
 * @param fileName what its replays' names begin with; no other bot has the same
 * @param factory gives a fresh bot for each game
 */
record NamedBot(String name, String fileName, Supplier<Bot> factory) {}
