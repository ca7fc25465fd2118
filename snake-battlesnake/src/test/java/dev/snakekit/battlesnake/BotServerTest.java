package dev.snakekit.battlesnake;

import static dev.snakekit.battlesnake.RequestTest.DUEL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.GameView;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.SearchingBot;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class BotServerTest {
    private final HttpClient client = HttpClient.newHttpClient();
    private final List<String> log = new CopyOnWriteArrayList<>();
    private final Semaphore closed = new Semaphore(0);

    private final class ClosingBot implements Bot, AutoCloseable {
        @Override
        public Direction choose(GameView game, int player) {
            log.add(player + " of " + game.players());
            return Direction.DOWN;
        }

        @Override
        public void close() {
            closed.release();
        }
    }

    private static URI address(BotServer server) {
        return URI.create("http://localhost:" + server.address().getPort() + "/");
    }

    private CompletableFuture<HttpResponse<String>> post(BotServer server, String call, String body) {
        return client.sendAsync(
                HttpRequest.newBuilder(address(server).resolve(call))
                        .POST(BodyPublishers.ofString(body))
                        .build(),
                BodyHandlers.ofString());
    }

    @Test
    void aBotKeepsItsNumberAsOthersDieAndIsClosedAtTheEnd() throws Exception {
        try (BotServer server = BotServer.of(ClosingBot::new).start(0)) {
            assertThat(server.address().getAddress().isLoopbackAddress()).isTrue();
            Bot remote =
                    RemoteSnake.connect(address(server), Duration.ofSeconds(20)).create();
            Game game = Game.parse(
                    "rr>.\nrr>.\nrr>.\n....", Ruleset.rules(Board.walled(4, 4), 3, new BattlesnakeVariant()), 0);
            assertThat(remote.choose(game, 2)).isEqualTo(Direction.DOWN);
            game.step(new Direction[] {Direction.UP, Direction.RIGHT, Direction.RIGHT});
            assertThat(remote.choose(game, 2)).isEqualTo(Direction.DOWN);
            assertThat(closed.availablePermits()).isZero();
            ((AutoCloseable) remote).close();
            closed.acquire();
            assertThat(log).containsExactly("2 of 3", "2 of 3");
        }
    }

    @Test
    void botsOfGamesThatNeverEndAreClosedToo() throws Exception {
        try (BotServer server = BotServer.of(ClosingBot::new).start(0)) {
            for (int game = 0; game <= BotServer.MAX_GAMES; game++) {
                post(server, "start", DUEL.replace("\"g\"", "\"" + game + "\"")).join();
            }
            closed.acquire();
        }
        closed.acquire(BotServer.MAX_GAMES);
        assertThat(closed.availablePermits()).isZero();
    }

    @Test
    void gamesThinkAtTheSameTime() throws Exception {
        Phaser both = new Phaser(2);
        Bot meeting = (game, player) -> both.arriveAndAwaitAdvance() > 0 ? Direction.UP : null;
        try (BotServer server = BotServer.of(() -> meeting).start(0)) {
            var first = post(server, "move", DUEL);
            assertThat(post(server, "move", DUEL.replace("\"g\"", "\"h\""))
                            .join()
                            .body())
                    .isEqualTo("{\"move\":\"up\"}");
            assertThat(first.join().body()).isEqualTo("{\"move\":\"up\"}");
        }
    }

    @Test
    void aBotThatIsStuckOrThrowsIsCoveredByASafeMoveAndReportedOnce() throws Exception {
        CompletableFuture<Direction> stuck = new CompletableFuture<>();
        try (BotServer server = BotServer.of(() -> (game, player) -> stuck.join())
                .onProblem(log::add)
                .start(0)) {
            assertThat(post(server, "move", DUEL.replace("20000", "20")).join().body())
                    .contains("left");
            stuck.cancel(false);
            assertThat(post(server, "move", DUEL).join().body()).contains("left");
            assertThat(post(server, "move", DUEL.replace("\"g\"", "\"h\""))
                            .join()
                            .body())
                    .contains("left");
            assertThat(log)
                    .satisfiesExactly(
                            first -> assertThat(first).startsWith("in game g the bot was late"),
                            second -> assertThat(second)
                                    .startsWith("in game h the bot threw")
                                    .contains("Cancellation"));
        }
    }

    @Test
    void aSearchingBotIsToldToStop() throws Exception {
        SearchingBot endless = new SearchingBot() {
            @Override
            public Direction choose(GameView game, int player) {
                return Direction.UP;
            }

            @Override
            public Direction choose(GameView game, int player, BooleanSupplier stop) {
                while (!stop.getAsBoolean()) {
                    Thread.onSpinWait();
                }
                return Direction.DOWN;
            }
        };
        try (BotServer server =
                BotServer.of(() -> endless).thinkingLimit(Duration.ofMillis(1)).start(0)) {
            assertThat(post(server, "move", DUEL).join().body()).contains("down");
        }
    }

    @Test
    void badRequestsGetTheirStatus() throws Exception {
        try (BotServer server = BotServer.of(ClosingBot::new).start(0)) {
            for (String bad : List.of("", "[]", "{", "[".repeat(100_000), DUEL.replace("\"health\": 40,", ""))) {
                assertThat(post(server, "move", bad).join().statusCode()).isEqualTo(400);
            }
            assertThat(post(server, "move", " ".repeat(BotServer.MAX_REQUEST + 1))
                            .join()
                            .statusCode())
                    .isEqualTo(413);
            assertThat(post(server, "other", DUEL).join().statusCode()).isEqualTo(404);
            assertThat(post(server, "", DUEL).join().statusCode()).isEqualTo(405);
            assertThat(log).isEmpty();
        }
    }
}
