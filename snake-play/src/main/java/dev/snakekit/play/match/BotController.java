package dev.snakekit.play.match;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.bot.Bot;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Steers by a bot. Making, asking and closing the bot is put on a queue, for someone else to run. The game is not
 * stepped until the bot has answered, so the bot can read it on any thread.
 */
public final class BotController implements Controller {
    private final GameView game;
    private final int player;
    private final Supplier<? extends Bot> factory;
    private final Consumer<Runnable> queue;
    private final boolean thinksAhead;
    private @Nullable Bot bot;
    private boolean asked;
    private boolean closed;

    /** A count, as the next move can be asked for as soon as there is an answer. */
    private int thinking;

    /** Gives the bot's move, or throws what the bot threw. */
    private volatile @Nullable Supplier<Direction> answer;

    /** With {@code thinksAhead}, the bot is asked as soon as a tick has been played, not when the next is due. */
    public BotController(
            GameView game, int player, Supplier<? extends Bot> factory, Consumer<Runnable> queue, boolean thinksAhead) {
        this.game = game;
        this.player = player;
        this.factory = factory;
        this.queue = queue;
        this.thinksAhead = thinksAhead;
    }

    @Override
    public boolean isReady(boolean due) {
        if (!asked && (due || thinksAhead)) {
            asked = true;
            queue.accept(this::think);
        }
        return answer != null;
    }

    private void think() {
        if (!beginThinking()) {
            return;
        }
        try {
            bot = bot == null ? factory.get() : bot;
            Direction move = Objects.requireNonNull(bot.choose(game, player), "a bot chose no move");
            answer = () -> move;
        } catch (RuntimeException | Error failure) {
            answer = () -> {
                throw failure;
            };
            // What the bot holds may be the memory that ran out.
            dropBot();
        } finally {
            if (endThinking()) {
                dropBot();
            }
        }
    }

    /** Says whether the move is still wanted. */
    private synchronized boolean beginThinking() {
        thinking += closed ? 0 : 1;
        return !closed;
    }

    /** Says whether the bot is to be closed now. */
    private synchronized boolean endThinking() {
        return --thinking == 0 && closed;
    }

    /** A bot that is thinking is closed when it has finished. */
    @Override
    public synchronized void close() {
        if (!closed && thinking == 0 && bot instanceof AutoCloseable) {
            queue.accept(this::dropBot);
        }
        closed = true;
    }

    private void dropBot() {
        Bot dropped = bot;
        bot = null;
        try {
            if (dropped instanceof AutoCloseable closeable) {
                closeable.close();
            }
        } catch (Exception failure) {
            throw new IllegalStateException("a bot could not be closed", failure);
        }
    }

    @Override
    public Direction take() {
        Supplier<Direction> given = Objects.requireNonNull(answer);
        answer = null;
        asked = false;
        return given.get();
    }
}
