package dev.snakekit.battlesnake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.snakekit.battlesnake.RemoteSnake.Miss;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.bot.Bot;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RemoteSnakeTest {
    private static final Duration PATIENT = Duration.ofSeconds(20);

    private final List<String> calls = new CopyOnWriteArrayList<>();
    private final Game game = Game.start(Ruleset.SOLO.rules(1), 0);
    private HttpServer server;
    private URI address;

    @BeforeEach
    void listen() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> reply(exchange, 200, "{}"));
        server.start();
        address = URI.create("http://localhost:" + server.getAddress().getPort() + "/mine/?key=secret");
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private void reply(HttpExchange exchange, int status, String body) throws IOException {
        calls.add(exchange.getRequestURI().toString());
        exchange.sendResponseHeaders(status, 0);
        exchange.getResponseBody().write(body.getBytes(UTF_8));
        exchange.close();
    }

    private void assertMisses(Miss kind, Duration timeout, HttpHandler onMove) throws IOException {
        server.createContext("/mine/move", onMove);
        RemoteSnake snake = RemoteSnake.connect(address, timeout);
        Bot bot = snake.create();
        assertThat(bot.choose(game, 0)).isEqualTo(Direction.UP);
        game.step(Direction.LEFT);
        assertThat(bot.choose(game, 0)).isEqualTo(Direction.LEFT);
        assertThat(snake.misses(kind)).isEqualTo(2);
        assertThat(Arrays.stream(Miss.values()).mapToLong(snake::misses).sum()).isEqualTo(2);
    }

    @Test
    void aGameIsAStartMovesAndAnEndBelowTheAddress() throws Exception {
        server.createContext(
                "/mine/move", exchange -> reply(exchange, 200, "{\"Move\": \"right\", \"shout\": \"hi\"}"));
        RemoteSnake snake = RemoteSnake.connect(address, PATIENT);
        Bot bot = snake.create();
        assertThat(bot.choose(game, 0)).isEqualTo(Direction.RIGHT);
        ((AutoCloseable) bot).close();
        assertThat(calls)
                .containsExactly(
                        "/mine/?key=secret", "/mine/start?key=secret", "/mine/move?key=secret", "/mine/end?key=secret");
        assertThat(snake.name()).endsWith("/mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "down", "{\"move\": \"DOWN\"}", "{\"move\": 2}", "{move: down}"})
    void aWrongAnswerRepeatsTheLastMove(String answer) throws IOException {
        assertMisses(Miss.WRONG, PATIENT, exchange -> reply(exchange, 200, answer));
    }

    @Test
    void soDoesAnErrorStatus() throws IOException {
        assertMisses(Miss.WRONG, PATIENT, exchange -> reply(exchange, 500, "{\"move\": \"down\"}"));
    }

    @Test
    void soDoesAnOversizedAnswer() throws IOException {
        assertMisses(
                Miss.OVERSIZED,
                PATIENT,
                exchange -> reply(exchange, 200, "{\"move\": \"down\"}" + " ".repeat(RemoteSnake.MAX_ANSWER)));
    }

    @Test
    void soDoesABodyThatNeverEnds() throws IOException {
        assertMisses(Miss.LATE, Duration.ofMillis(50), exchange -> exchange.sendResponseHeaders(200, 10));
    }

    @Test
    void soDoesHangingUp() throws IOException {
        assertMisses(Miss.MISSING, PATIENT, HttpExchange::close);
    }

    @Test
    void anAddressWithNoSnakeIsRefusedBeforePlay() {
        server.createContext("/mine", exchange -> reply(exchange, 200, "<html>"));
        assertThatIOException()
                .isThrownBy(() -> RemoteSnake.connect(address, PATIENT))
                .withMessageEndingWith("not JSON");
        server.stop(0);
        assertThatIOException()
                .isThrownBy(() -> RemoteSnake.connect(address, PATIENT))
                .withMessageEndingWith("/mine: cannot connect");
    }
}
