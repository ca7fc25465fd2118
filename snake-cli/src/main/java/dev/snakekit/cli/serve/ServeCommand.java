package dev.snakekit.cli.serve;

import dev.snakekit.battlesnake.BotServer;
import dev.snakekit.cli.bots.BotRegistry;
import dev.snakekit.cli.bots.NamedBot;
import dev.snakekit.cli.common.Failure;
import dev.snakekit.cli.common.Plugins;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code snake serve}: answers a Battlesnake referee until it is stopped. */
@Command(
        name = "serve",
        description = "Serves a bot as a Battlesnake, over HTTP.",
        footer = "%nA request has at most 1 MiB, 8 snakes and a board of 100x100. Ctrl+C stops the server.",
        abbreviateSynopsis = true,
        sortOptions = false)
public final class ServeCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Option(names = "--bot", paramLabel = "NAME", description = "A built-in bot, or one of yours. Default: hard.")
    private String bot = "hard";

    @Mixin
    private Plugins plugins;

    @Option(names = "--port", paramLabel = "N", description = "0 takes any that is free. Default: 8000.")
    private long port = 8000;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen; 0.0.0.0 is everywhere. Default: 127.0.0.1, for this computer alone.")
    private String host = "127.0.0.1";

    @Option(
            names = "--think",
            paramLabel = "MS",
            description = "The longest that a searching bot thinks. Default: as long as the time-out allows.")
    private @Nullable Long think;

    @Override
    public void run() {
        Failure.requireBetween("--port", port, 0, 65_535);
        Failure.requireBetween("--think", think == null ? 1 : think, 1, 60_000);
        try (Plugins jars = plugins) {
            NamedBot served = new BotRegistry(jars).find(bot);
            try (BotServer server = start(served)) {
                PrintWriter out = spec.commandLine().getOut();
                String shown = host.matches("[^\\[].*:.*") ? "[" + host + "]" : host;
                out.println("Serving " + served.name() + " at http://" + shown + ":"
                        + server.address().getPort());
                out.flush();
                awaitTheEnd(server);
            }
        }
    }

    private BotServer start(NamedBot served) {
        PrintWriter err = spec.commandLine().getErr();
        BotServer.Builder server = BotServer.of(served.factory()).onProblem(problem -> {
            err.println("snake: " + Failure.plain(problem));
            err.flush();
        });
        if (think != null) {
            server.thinkingLimit(Duration.ofMillis(think));
        }
        try {
            return server.host(InetAddress.getByName(host)).start((int) port);
        } catch (UnknownHostException unknown) {
            throw Failure.usage("--host " + host + " is not a known name or address");
        } catch (IOException refused) {
            throw Failure.of("cannot listen on " + host + ", port " + port + ": " + refused.getMessage());
        }
    }

    /** A signal ends the program, and an interrupt this command. Either way the bots are closed. */
    private static void awaitTheEnd(BotServer server) {
        Thread closing = new Thread(server::close, "snake-serve-close");
        Runtime.getRuntime().addShutdownHook(closing);
        try {
            Thread.currentThread().join();
        } catch (InterruptedException stopped) {
            Runtime.getRuntime().removeShutdownHook(closing);
        }
    }
}
