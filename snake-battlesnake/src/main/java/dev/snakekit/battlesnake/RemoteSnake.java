package dev.snakekit.battlesnake;

import dev.snakekit.battlesnake.Endpoint.NoAnswer;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.BotProvider;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;

/**
 * A Battlesnake behind an HTTP address, in any language. Its bots play only under a {@link Ruleset}'s rules. Each is
 * {@link AutoCloseable}, and closing it sends {@code /end}. Thread-safe.
 */
public final class RemoteSnake implements BotProvider {
    /** The most bytes in an answer. */
    public static final int MAX_ANSWER = 64 * 1024;

    /** For the first contact, which may have to wake a server up. */
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);

    /** Why an answer gave no move. The snake then repeats its last move, or goes up on the first turn. */
    public enum Miss {
        /** It was not complete within the time-out. */
        LATE,
        /** Its status was not 200, or its body named no move. */
        WRONG,
        /** It had more than {@value RemoteSnake#MAX_ANSWER} bytes. */
        OVERSIZED,
        /** The connection was refused or broken. */
        MISSING
    }

    private final Endpoint endpoint;
    private final Duration timeout;
    private final AtomicLongArray misses = new AtomicLongArray(Miss.values().length);

    private RemoteSnake(Endpoint endpoint, Duration timeout) {
        this.endpoint = endpoint;
        this.timeout = timeout;
    }

    /**
     * Checks that a Battlesnake answers there.
     *
     * @param timeout how long each move may take, such as {@link Request#USUAL_TIMEOUT}
     * @throws IOException if none does, with a message that says why
     * @throws IllegalArgumentException if it is no HTTP address
     */
    public static RemoteSnake connect(URI address, Duration timeout) throws IOException {
        Endpoint endpoint = new Endpoint(address);
        try {
            if (!JsonField.parse(endpoint.get(CONNECT_TIMEOUT)).value().isJsonObject()) {
                throw new IllegalArgumentException("its answer is no JSON object");
            }
        } catch (NoAnswer | IllegalArgumentException failure) {
            throw new IOException("no Battlesnake at " + endpoint + ": " + failure.getMessage(), failure);
        }
        return new RemoteSnake(endpoint, timeout);
    }

    /** The host, port and path. A query may hold a secret, and is left out. */
    @Override
    public String name() {
        return endpoint.toString();
    }

    @Override
    public Bot create() {
        return new RemoteBot();
    }

    /** How many moves it has missed in that way, in all its games. */
    public long misses(Miss kind) {
        return misses.get(kind.ordinal());
    }

    private final class RemoteBot implements Bot, AutoCloseable {
        private final String gameId = UUID.randomUUID().toString();
        private @Nullable RequestWriter requests;
        private Duration latency = Duration.ZERO;

        @Override
        public Direction choose(GameView game, int player) {
            RequestWriter writer = new RequestWriter(gameId, timeout, game, player);
            String request = writer.write(latency);
            if (requests == null) {
                tell("start", request);
            }
            requests = writer;
            long asked = System.nanoTime();
            try {
                return MoveAnswer.read(endpoint.post("move", request, timeout));
            } catch (NoAnswer | IllegalArgumentException failure) {
                misses.incrementAndGet((failure instanceof NoAnswer none ? none.miss : Miss.WRONG).ordinal());
                return game.snake(player).heading();
            } finally {
                latency = Duration.ofNanos(System.nanoTime() - asked);
            }
        }

        @Override
        public void close() {
            if (requests != null) {
                tell("end", requests.write(latency));
                requests = null;
            }
        }

        private void tell(String call, String request) {
            try {
                endpoint.post(call, request, timeout);
            } catch (NoAnswer ignored) {
                // The protocol has no use for these answers, so a snake need not give them.
            }
        }
    }
}
