package dev.snakekit.cli.simulate;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.replay.Recorder;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays single games under one set of rules. Any number of threads may use it at once. */
final class Simulator {
    private static final Pattern PLATFORM = Pattern.compile("(java|jdk|sun)\\..*|dev\\.snakekit\\.core\\.[^.]*");

    private final Rules rules;
    private final long maxTicks;
    private final @Nullable RecordFolder replays;

    Simulator(Rules rules, long maxTicks, @Nullable RecordFolder replays) {
        this.rules = rules;
        this.maxTicks = maxTicks;
        this.replays = replays;
    }

    GameResult play(NamedBot named, long seed) {
        if (replays == null) {
            Game game = Game.start(rules, seed);
            return play(named, seed, game.view(), game::step);
        }
        Recorder recorder = new Recorder(rules, seed);
        GameResult result = play(named, seed, recorder.game(), recorder::step);
        GameResult written = replays.write(named, result, recorder.replay());
        return recorder.isFull() ? written.remarking("is too long to be recorded to its end") : written;
    }

    private GameResult play(NamedBot named, long seed, GameView game, Consumer<Direction> step) {
        try {
            Bot bot = named.factory().get();
            if (bot == null) {
                return result(named, seed, game, GameResult.BOT_ERROR, "is lost: create() returned null");
            }
            while (!game.isOver() && game.ticks() < maxTicks) {
                Direction move = bot.choose(game, 0);
                if (move == null) {
                    return result(named, seed, game, GameResult.BOT_ERROR, "is lost: choose() returned null");
                }
                step.accept(move);
            }
        } catch (Throwable thrown) {
            Failure.throwIfOutOfMemory(thrown);
            return result(named, seed, game, GameResult.BOT_ERROR, "is lost: the bot threw " + thrown + where(thrown));
        } finally {
            // An interrupt that a bot leaves behind would stop this thread from writing a file.
            Thread.interrupted();
        }
        return result(named, seed, game, game.isOver() ? game.snake().outcome().name() : GameResult.TICK_LIMIT, null);
    }

    /** The first stack frame outside the JDK and the engine, which is the bot's own line. */
    private static String where(Throwable thrown) {
        return Stream.of(thrown.getStackTrace())
                .filter(frame -> !PLATFORM.matcher(frame.getClassName()).matches())
                .findFirst()
                .map(frame -> " at " + frame)
                .orElse("");
    }

    private static GameResult result(
            NamedBot named, long seed, GameView game, String outcome, @Nullable String remark) {
        return new GameResult(
                named.name(), seed, outcome, game.snake().score(), game.snake().length(), game.ticks(), remark);
    }
}
