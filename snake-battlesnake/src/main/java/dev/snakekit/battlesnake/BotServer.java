package dev.snakekit.battlesnake;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.SearchingBot;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Serves a bot as a Battlesnake. Each snake of each game gets a bot of its own, which is closed at {@code /end} if it
 * is {@link AutoCloseable}. If a bot throws or is about to be late, the server answers with a safe move.
 */
public final class BotServer implements AutoCloseable {
    /** The most bytes in a request. A longer one gets status 413. */
    public static final int MAX_REQUEST = 1024 * 1024;

    /** The most games whose bots are kept. Beyond that, the game that has been silent longest gets a new bot. */
    public static final int MAX_GAMES = 64;

    /** The part of the time-out that is left for the round trip, unless that is over half of it. */
    private static final long ROUND_TRIP_NANOS = Duration.ofMillis(150).toNanos();

    private static final String ABOUT = "{\"apiversion\":\"1\",\"color\":\"#4cc47c\"}";

    static {
        // The JDK's server takes these only as properties. Without the first, each answer can wait 40 ms for an ACK;
        // without the second, clients that stall would come to hold all threads.
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
        System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "10");
    }

    private record Reply(int status, String body) {}

    private record Key(String game, String snake) {}

    private final Map<Key, ServedGame> games = new LinkedHashMap<>(MAX_GAMES, 1, true);
    private final ExecutorService threads = Executors.newFixedThreadPool(MAX_GAMES);
    private final Supplier<? extends Bot> bots;
    private final Duration thinkingLimit;
    private final Consumer<String> problems;
    private final HttpServer server;

    private BotServer(Builder asked, int port) throws IOException {
        this.bots = asked.bots;
        this.thinkingLimit = asked.thinkingLimit;
        this.problems = asked.problems;
        this.server = HttpServer.create(new InetSocketAddress(asked.host, port), MAX_GAMES);
    }

    /** A builder for a server that gets a new bot from {@code bots} for each game, on any thread. */
    public static Builder of(Supplier<? extends Bot> bots) {
        return new Builder(bots);
    }

    /** Where it listens. */
    public InetSocketAddress address() {
        return server.getAddress();
    }

    private void handle(HttpExchange exchange) throws IOException {
        long received = System.nanoTime();
        try (exchange) {
            Reply reply;
            try {
                reply = answer(exchange, received);
            } catch (IllegalArgumentException bad) {
                reply = new Reply(400, bad.getMessage() + "\n");
            }
            byte[] body = reply.body().getBytes(UTF_8);
            boolean headOnly = exchange.getRequestMethod().equals("HEAD");
            exchange.getResponseHeaders()
                    .set("Content-Type", reply.status() == 200 ? "application/json" : "text/plain; charset=utf-8");
            exchange.sendResponseHeaders(reply.status(), headOnly ? -1 : body.length);
            if (!headOnly) {
                exchange.getResponseBody().write(body);
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private Reply answer(HttpExchange exchange, long received) throws IOException, InterruptedException {
        String path = exchange.getRequestURI().getPath();
        if (!List.of("/", "/start", "/move", "/end").contains(path)) {
            return new Reply(404, "the paths are /, /start, /move and /end\n");
        }
        List<String> methods = path.equals("/") ? List.of("GET", "HEAD") : List.of("POST");
        if (!methods.contains(exchange.getRequestMethod())) {
            exchange.getResponseHeaders().set("Allow", String.join(", ", methods));
            return new Reply(405, path + " takes " + methods.get(0) + "\n");
        }
        if (path.equals("/")) {
            return new Reply(200, ABOUT);
        }
        byte[] body = exchange.getRequestBody().readNBytes(MAX_REQUEST + 1);
        if (body.length > MAX_REQUEST) {
            return new Reply(413, "a request has at most " + MAX_REQUEST + " bytes\n");
        }
        return new Reply(200, play(path, JsonField.parse(new String(body, UTF_8)), received));
    }

    private String play(String path, JsonField json, long received) throws InterruptedException {
        Key key = new Key(
                json.get("game").get("id").text(), json.get("you").get("id").text());
        if (path.equals("/end")) {
            end(key);
            return "{}";
        }
        Request request = new Request(json);
        ServedGame game = gameOf(key, request);
        if (path.equals("/start")) {
            return "{}";
        }
        long timeout = request.timeout().toNanos();
        long spare = Math.min(timeout / 2, ROUND_TRIP_NANOS);
        long stopAt = received + Math.min(timeout - spare, thinkingLimit.toNanos());
        return MoveAnswer.write(game.move(request, stopAt, received + timeout - spare / 2));
    }

    private synchronized ServedGame gameOf(Key key, Request request) {
        ServedGame game = games.get(key);
        if (game == null || !game.isContinuedBy(request)) {
            game = new ServedGame(request, bots, problem -> problems.accept("in game " + key.game() + " " + problem));
            end(key);
            games.put(key, game);
        }
        if (games.size() > MAX_GAMES) {
            end(games.keySet().iterator().next());
        }
        return game;
    }

    private synchronized void end(Key key) {
        ServedGame game = games.remove(key);
        if (game != null) {
            game.close();
        }
    }

    /** Stops listening, and gives the bots of unfinished games a second to be closed. */
    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
        long until = System.nanoTime() + Duration.ofSeconds(1).toNanos();
        try {
            for (ServedGame game : endAll()) {
                game.awaitClosed(until);
            }
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized List<ServedGame> endAll() {
        List<ServedGame> ended = List.copyOf(games.values());
        ended.forEach(ServedGame::close);
        games.clear();
        return ended;
    }

    /** Collects a server's options. */
    public static final class Builder {
        private final Supplier<? extends Bot> bots;
        private InetAddress host = InetAddress.getLoopbackAddress();
        private Duration thinkingLimit = Duration.ofMinutes(1);
        private Consumer<String> problems = problem -> {};

        private Builder(Supplier<? extends Bot> bots) {
            this.bots = bots;
        }

        /** Listens on that address, in place of loopback. Anyone who can reach it can then make the bot think. */
        public Builder host(InetAddress host) {
            this.host = host;
            return this;
        }

        /** Stops a {@link SearchingBot} after this long, even if the time-out allows more. */
        public Builder thinkingLimit(Duration limit) {
            this.thinkingLimit = limit;
            return this;
        }

        /** Tells the listener, on any thread, the first time in each game that a bot throws or is late. */
        public Builder onProblem(Consumer<String> listener) {
            this.problems = listener;
            return this;
        }

        /** A server that listens on that port or, with 0, on any that is free. */
        public BotServer start(int port) throws IOException {
            BotServer started = new BotServer(this, port);
            started.server.createContext("/", started::handle);
            started.server.setExecutor(started.threads);
            started.server.start();
            return started;
        }
    }
}
