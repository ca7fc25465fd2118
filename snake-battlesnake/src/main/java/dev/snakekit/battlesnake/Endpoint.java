package dev.snakekit.battlesnake;

import dev.snakekit.battlesnake.RemoteSnake.Miss;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Makes HTTP calls to one address, each with a limit on its whole time and on the size of its answer. */
final class Endpoint {
    /** A call that gave no body with status 200. */
    static final class NoAnswer extends Exception {
        private static final long serialVersionUID = 1L;

        final Miss miss;

        NoAnswer(Miss miss, String why) {
            super(why);
            this.miss = miss;
        }
    }

    private static final int TRIES = 3;

    /** Many small servers mistake the offer of an upgrade to HTTP/2 for a bad request. */
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final URI address;
    private final String path;

    Endpoint(URI address) {
        if (address.getHost() == null
                || address.getPort() > 65_535
                || !String.valueOf(address.getScheme()).matches("(?i)https?")) {
            throw new IllegalArgumentException("an address is like http://localhost:8000");
        }
        this.address = address;
        this.path = address.getRawPath().replaceFirst("/$", "");
    }

    String get(Duration timeout) throws NoAnswer {
        return send(HttpRequest.newBuilder(address).build(), System.nanoTime() + timeout.toNanos());
    }

    String post(String call, String json, Duration timeout) throws NoAnswer {
        String query = address.getRawQuery() == null ? "" : "?" + address.getRawQuery();
        HttpRequest request = HttpRequest.newBuilder(address.resolve(path + "/" + call + query))
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofString(json))
                .build();
        long deadline = System.nanoTime() + timeout.toNanos();
        for (int tries = 1; ; tries++) {
            try {
                return send(request, deadline);
            } catch (NoAnswer none) {
                // The client reuses even a connection that an HTTP/1.0 server is about to close.
                if (none.miss != Miss.MISSING || tries == TRIES) {
                    throw none;
                }
            }
        }
    }

    private String send(HttpRequest request, long deadline) throws NoAnswer {
        Future<HttpResponse<String>> pending =
                client.sendAsync(request, head -> new LimitedBody(RemoteSnake.MAX_ANSWER));
        try {
            HttpResponse<String> response = pending.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (response.statusCode() != 200) {
                throw new NoAnswer(Miss.WRONG, "it answers with status " + response.statusCode());
            }
            return response.body();
        } catch (TimeoutException late) {
            throw new NoAnswer(Miss.LATE, "it does not answer in time");
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof LimitedBody.TooLong) {
                throw new NoAnswer(Miss.OVERSIZED, "its answer is too long");
            }
            throw new NoAnswer(
                    Miss.MISSING,
                    failed.getCause() instanceof ConnectException
                            ? "cannot connect"
                            : String.valueOf(failed.getCause()));
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            throw new NoAnswer(Miss.LATE, "interrupted");
        } finally {
            pending.cancel(true);
        }
    }

    @Override
    public String toString() {
        return address.getHost() + (address.getPort() < 0 ? "" : ":" + address.getPort()) + path;
    }
}
