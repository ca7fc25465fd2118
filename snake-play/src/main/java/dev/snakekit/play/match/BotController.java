package dev.snakekit.play.match;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.bot.Bot;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Steers by a bot. Making and asking the bot is put on a queue, for someone else to run. The game is not stepped until
 * the bot has answered, so the bot can read it on any thread.
 */
public final class BotController implements Controller {
    private final GameView game;
    private final int player;
    private final Supplier<? extends Bot> factory;
    private final Consumer<Runnable> queue;
    private final boolean thinksAhead;
    private @Nullable Bot bot;
    private boolean asked;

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
        try {
            bot = bot == null ? factory.get() : bot;
            Direction move = Objects.requireNonNull(bot.choose(game, player), "a bot chose no move");
            answer = () -> move;
        } catch (RuntimeException | Error failure) {
            // What the bot holds may be the memory that ran out.
            bot = null;
            answer = () -> {
                throw failure;
            };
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
