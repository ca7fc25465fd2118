package dev.snakekit.cli.bots;

import dev.snakekit.battlesnake.RemoteSnake;
import dev.snakekit.battlesnake.Request;
import dev.snakekit.cli.common.Failure;
import dev.snakekit.cli.common.RuleOptions;
import dev.snakekit.core.text.Names;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The flags that choose bots, by name or by address. */
public final class BotOptions {
    @Option(
            names = "--bot",
            paramLabel = "NAME|URL",
            description =
                    "autopilot, easy, medium, hard, expert, one of yours, or a Battlesnake's address. Repeat it for more.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--move-timeout", paramLabel = "MS", description = "How long a URL has for a move. Default: 500.")
    private long moveTimeout = Request.USUAL_TIMEOUT.toMillis();

    private final List<NamedBot> picked = new ArrayList<>();

    /** How many bots were asked for. */
    public int count() {
        return names.size();
    }

    /** A bot for each flag. One that is given again gets a number. */
    public List<NamedBot> pick(RuleOptions rules) {
        return keep(resolve(names, rules));
    }

    /** Each named bot once; the autopilot if there are none. */
    public List<NamedBot> pickDistinct(RuleOptions rules) {
        return keep(resolve(names.isEmpty() ? List.of("autopilot") : names, rules).stream()
                .distinct()
                .toList());
    }

    private List<NamedBot> resolve(List<String> asked, RuleOptions rules) {
        Failure.requireBetween("--move-timeout", moveTimeout, 1, 3_600_000);
        BotRegistry registry = new BotRegistry(rules.plugins());
        return asked.stream()
                .map(name ->
                        name.matches("(?i)https?://.*") ? connect(name, rules.isBattlesnake()) : registry.find(name))
                .toList();
    }

    private NamedBot connect(String address, boolean battlesnake) {
        if (!battlesnake) {
            throw Failure.usage("a URL plays only Battlesnake's rules: add --battlesnake standard");
        }
        try {
            RemoteSnake remote = RemoteSnake.connect(URI.create(address), Duration.ofMillis(moveTimeout));
            return NamedBot.of(remote.name(), remote::create, remote);
        } catch (IllegalArgumentException malformed) {
            throw Failure.usage("--bot " + address + " is not an address such as http://localhost:8000");
        } catch (IOException unreachable) {
            throw Failure.of(String.valueOf(unreachable.getMessage()));
        }
    }

    private List<NamedBot> keep(List<NamedBot> bots) {
        for (NamedBot bot : bots) {
            picked.add(bot.apartFrom(picked));
        }
        return List.copyOf(picked);
    }

    /** Says what remote bots have missed. */
    public void reportMisses(PrintWriter err) {
        for (NamedBot bot : picked) {
            RemoteSnake remote = bot.remote();
            if (remote != null && bot.missedMoves() > 0) {
                err.println("snake: moves that " + bot.name() + " missed: "
                        + Arrays.stream(RemoteSnake.Miss.values())
                                .filter(kind -> remote.misses(kind) > 0)
                                .map(kind -> remote.misses(kind) + " " + Names.of(kind))
                                .collect(Collectors.joining(", ")));
            }
        }
        err.flush();
    }
}
