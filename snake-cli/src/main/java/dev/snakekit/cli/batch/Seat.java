package dev.snakekit.cli.batch;

import dev.snakekit.cli.bots.NamedBot;
import dev.snakekit.cli.common.Failure;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.bot.Bot;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One bot in one game. Whatever the bot does wrong loses it that game and no more; its snake then goes straight on. */
public final class Seat {
    private static final Pattern PLATFORM = Pattern.compile("(java|jdk|sun)\\..*|dev\\.snakekit\\.core\\.[^.]*");

    private final NamedBot named;
    private final GameView game;
    private final int player;
    private final Consumer<String> remarks;
    private @Nullable Bot bot;
    private boolean failed;
    private long moves;

    Seat(NamedBot named, GameView game, int player, Consumer<String> remarks) {
        this.named = named;
        this.game = game;
        this.player = player;
        this.remarks = remarks;
    }

    /** Whether the bot threw, or gave null. */
    public boolean hasFailed() {
        return failed;
    }

    /** Whether its snake lives and its bot works. */
    public boolean isPlaying() {
        return !failed && game.snake(player).isAlive();
    }

    /** How many moves the bot has made. */
    public long moves() {
        return moves;
    }

    Direction choose() {
        Direction move = isPlaying() ? ask() : null;
        return move == null ? game.snake(player).heading() : move;
    }

    private @Nullable Direction ask() {
        try {
            bot = bot == null ? named.factory().get() : bot;
            Direction move = bot == null ? null : bot.choose(game, player);
            if (move == null) {
                fail((bot == null ? "create()" : "choose()") + " returned null");
            } else {
                moves++;
            }
            return move;
        } catch (Throwable thrown) {
            fail("the bot threw " + describe(thrown));
            return null;
        }
    }

    private void fail(String why) {
        failed = true;
        remarks.accept("is lost: " + why);
    }

    void closeBot() {
        try {
            if (bot instanceof AutoCloseable closeable) {
                closeable.close();
            }
        } catch (Throwable thrown) {
            remarks.accept("counts, but close() threw " + describe(thrown));
        }
    }

    /** With the first stack frame outside the JDK and the engine, which is the bot's own line. */
    private static String describe(Throwable thrown) {
        Failure.throwIfOutOfMemory(thrown);
        return thrown
                + Stream.of(thrown.getStackTrace())
                        .filter(frame -> !PLATFORM.matcher(frame.getClassName()).matches())
                        .findFirst()
                        .map(frame -> " at " + frame)
                        .orElse("");
    }
}
