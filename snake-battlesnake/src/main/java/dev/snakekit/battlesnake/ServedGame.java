package dev.snakekit.battlesnake;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.SearchingBot;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One snake in one game of a {@link BotServer}. Its bot is made, asked and closed on a thread of its own, so one that
 * is stuck delays no answer. Players keep their numbers as others die. Times are those of {@link System#nanoTime}.
 */
final class ServedGame {
    private final ExecutorService thread = Executors.newSingleThreadExecutor(ServedGame::daemon);
    private final AtomicBoolean hasComplained = new AtomicBoolean();
    private final Consumer<String> problems;
    private final List<String> seats;
    private final Rules rules;
    private final Future<Bot> bot;

    ServedGame(Request first, Supplier<? extends Bot> bots, Consumer<String> problems) {
        this.problems = problems;
        this.seats = first.ids();
        this.rules = first.rules(seats.size());
        this.bot = thread.submit(() -> Objects.requireNonNull(bots.get(), "no bot was made"));
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "snake-bot");
        thread.setDaemon(true);
        return thread;
    }

    /** Whether the request can be a later turn of this game. With one of several snakes left, it would be over. */
    boolean isContinuedBy(Request request) {
        return seats.containsAll(request.ids())
                && request.ids().size() >= Math.min(2, seats.size())
                && request.rules(seats.size()).equals(rules);
    }

    /** The bot's move or, if it has none by {@code answerAt}, a safe one. A searching bot is told to stop earlier. */
    Direction move(Request request, long stopAt, long answerAt) throws InterruptedException {
        Game game = request.toGame(rules, seats);
        int player = seats.indexOf(request.ids().get(request.player()));
        Direction safe = safeMove(game, player);
        Future<Direction> move;
        try {
            move = thread.submit(() -> choose(bot.get(), game.view(), player, stopAt));
        } catch (RejectedExecutionException closed) {
            return safe;
        }
        try {
            return move.get(answerAt - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException late) {
            move.cancel(false);
            complain("the bot was late, and a safe move was sent");
        } catch (ExecutionException failed) {
            Throwable cause =
                    failed.getCause() instanceof ExecutionException making ? making.getCause() : failed.getCause();
            complain("the bot threw " + cause + ", and a safe move was sent");
        }
        return safe;
    }

    private static Direction choose(Bot bot, GameView game, int player, long stopAt) {
        Direction move = bot instanceof SearchingBot searching
                ? searching.choose(game, player, () -> System.nanoTime() - stopAt >= 0)
                : bot.choose(game, player);
        return Objects.requireNonNull(move, "it chose no move");
    }

    private static Direction safeMove(GameView game, int player) {
        Direction ahead = game.snake(player).heading();
        return Stream.of(ahead, ahead.left(), ahead.right(), ahead.opposite())
                .filter(move -> game.isSafe(player, move))
                .findFirst()
                .orElse(ahead);
    }

    private void complain(String problem) {
        if (!hasComplained.getAndSet(true)) {
            problems.accept(problem);
        }
    }

    /** Has the bot closed once it has finished thinking. Call it once. */
    void close() {
        thread.execute(() -> {
            try {
                if (bot.get() instanceof AutoCloseable closeable) {
                    closeable.close();
                }
            } catch (Exception failure) {
                complain("the bot threw " + failure);
            }
        });
        thread.shutdown();
    }

    void awaitClosed(long until) throws InterruptedException {
        thread.awaitTermination(until - System.nanoTime(), TimeUnit.NANOSECONDS);
    }
}
