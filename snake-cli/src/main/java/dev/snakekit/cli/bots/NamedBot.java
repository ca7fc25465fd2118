package dev.snakekit.cli.bots;

import dev.snakekit.battlesnake.RemoteSnake;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.text.PlainText;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A bot in a run.
 *
 * @param name what reports call it: one line with no control characters
 * @param fileName what its replays' names begin with; no other bot has the same
 * @param factory gives a fresh bot for each game
 * @param remote what plays for it, if it was given as an address
 */
public record NamedBot(
        String name,
        String fileName,
        Supplier<Bot> factory,
        @Nullable RemoteSnake remote) {
    static final int LONGEST_NAME = 60;

    static NamedBot of(String given, Supplier<Bot> factory, @Nullable RemoteSnake remote) {
        String name = PlainText.of(given, LONGEST_NAME);
        return new NamedBot(name, name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_"), factory, remote);
    }

    /** How many moves it has left without a proper answer so far. Only a remote bot can. */
    public long missedMoves() {
        return remote == null
                ? 0
                : Arrays.stream(RemoteSnake.Miss.values())
                        .mapToLong(remote::misses)
                        .sum();
    }

    /** With a number on its name and its file name, where one of those bots has the same. */
    NamedBot apartFrom(List<NamedBot> others) {
        int number = others.size() + 1;
        return new NamedBot(
                others.stream().anyMatch(other -> other.name.equals(name)) ? name + " (" + number + ")" : name,
                others.stream().anyMatch(other -> other.fileName.equals(fileName)) ? fileName + "." + number : fileName,
                factory,
                remote);
    }
}
