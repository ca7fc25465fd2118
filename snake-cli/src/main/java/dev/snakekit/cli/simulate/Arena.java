package dev.snakekit.cli.simulate;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.play.store.ReplayFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays single games under one set of rules. Any number of threads may use it at once. */
final class Arena {
    private static final Pattern PLATFORM = Pattern.compile("(java|jdk|sun)\\..*|dev\\.snakekit\\.core\\.[^.]*");

    private final Rules rules;
    private final long maxTicks;
    private final @Nullable Path replays;

    /** Creates the folder for {@code replays}, if they are wanted. */
    Arena(Rules rules, long maxTicks, @Nullable Path replays) {
        this.rules = rules;
        this.maxTicks = maxTicks;
        this.replays = replays;
        try {
            if (replays != null && !Files.isDirectory(replays)) {
                Files.createDirectories(replays);
            }
        } catch (IOException failure) {
            throw Failure.of("cannot record in " + replays + ": it is not a folder, and cannot be made one");
        }
    }

    Result play(Entrant entrant, long seed) {
        if (replays == null) {
            Game game = Game.start(rules, seed);
            return play(entrant, seed, game, game::step);
        }
        Recorder recorder = new Recorder(rules, seed);
        Result result = play(entrant, seed, recorder.game(), recorder::step);
        try {
            ReplayFiles.write(replays.resolve(entrant.fileName() + "-" + seed + ".replay"), recorder.replay());
        } catch (IOException unwritable) {
            throw Failure.of(String.valueOf(unwritable.getMessage()));
        }
        return recorder.isFull() && result.remark() == null
                ? result(entrant, seed, recorder.game(), result.outcome(), "is too long to be recorded to its end")
                : result;
    }

    private Result play(Entrant entrant, long seed, GameView game, Consumer<Direction> step) {
        GameView window = new ReadOnlyGame(game);
        try {
            Bot bot = entrant.maker().get();
            if (bot == null) {
                return result(entrant, seed, game, Result.BOT_ERROR, "is lost: create() returned null");
            }
            while (!game.isOver() && game.ticks() < maxTicks) {
                Direction move = bot.choose(window, 0);
                if (move == null) {
                    return result(entrant, seed, game, Result.BOT_ERROR, "is lost: choose() returned null");
                }
                step.accept(move);
            }
        } catch (Throwable thrown) {
            return result(entrant, seed, game, Result.BOT_ERROR, "is lost: the bot threw " + thrown + where(thrown));
        } finally {
            // An interrupt that a bot leaves behind would stop this thread from writing a file.
            Thread.interrupted();
        }
        return result(
                entrant, seed, game, game.isOver() ? game.snake().outcome().name() : Result.TICK_LIMIT, null);
    }

    /** The bot's own line, which is more use than the one in the JDK or the engine that refused its call. */
    private static String where(Throwable thrown) {
        return Stream.of(thrown.getStackTrace())
                .filter(frame -> !PLATFORM.matcher(frame.getClassName()).matches())
                .findFirst()
                .map(frame -> " at " + frame)
                .orElse("");
    }

    private static Result result(Entrant entrant, long seed, GameView game, String outcome, @Nullable String remark) {
        return new Result(
                entrant.name(),
                seed,
                outcome,
                game.snake().score(),
                game.snake().length(),
                game.ticks(),
                remark);
    }
}
