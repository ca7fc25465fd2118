package dev.snakekit.play;

import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Autopilot;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.screen.ScreenRunner;
import dev.snakekit.play.session.ArcadeConfig;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.store.Store;
import java.time.Clock;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The whole game, menus included, as a passive state machine. It is told of input and time, says when it next needs
 * waking, and gives a {@link Scene} to draw. It starts no thread and reads no timer, so a test drives it with made-up
 * time.
 *
 * <p>Times are nanoseconds on one clock of any origin, such as {@link System#nanoTime()}. Any thread may call any
 * method; listeners run on the thread that called, which is normally the frontend's.
 */
public final class Arcade implements AutoCloseable {
    private final ScreenRunner runner;
    private boolean started;
    private long now;
    private volatile @Nullable Runnable wake;

    private Arcade(ScreenRunner runner) {
        this.runner = runner;
    }

    /** A builder for an arcade that plays the classic game, writes no file and cannot be quit from within. */
    public static Builder builder() {
        return new Builder();
    }

    /** Lets time pass up to {@code now}, then acts on the input. Does nothing once finished. */
    public void input(long now, Input input) {
        handle(now, input);
        wake();
    }

    /**
     * For a view: sets what to run, on any thread, when something other than time may have changed the scene. It must
     * return at once, and have the view's own thread advance the arcade and draw. Null lets go of the view.
     */
    public void onWake(@Nullable Runnable wake) {
        this.wake = wake;
    }

    private void wake() {
        Runnable view = wake;
        if (view != null) {
            view.run();
        }
    }

    private synchronized void handle(long now, Input input) {
        pass(now);
        if (!runner.isFinished()) {
            runner.handle(input);
        }
        runner.showProblem();
    }

    /** Lets time pass up to {@code now}; the first call only sets the clock. How often it is called changes no pace. */
    public synchronized void advance(long now) {
        pass(now);
        runner.showProblem();
    }

    private void pass(long now) {
        long elapsed = started ? now - this.now : 0;
        if (elapsed >= 0 && !runner.isFinished()) {
            this.now = now;
            started = true;
            runner.advance(elapsed);
        }
    }

    /**
     * When to call {@link #advance} next; empty while only input can change anything. Ask again after each call. A
     * frontend that animates also draws frames while the scene's motion says so.
     */
    public synchronized OptionalLong nextWake() {
        OptionalLong delay = runner.wakeIn();
        return delay.isEmpty() || runner.isFinished() ? OptionalLong.empty() : OptionalLong.of(now + delay.getAsLong());
    }

    /** What to show now. */
    public synchronized Scene scene() {
        return runner.scene();
    }

    /** Whether the player has asked for the whole screen. */
    public synchronized boolean isFullScreen() {
        return runner.isFullScreen();
    }

    /** Whether the player has quit, or the arcade was closed. */
    public synchronized boolean isFinished() {
        return runner.isFinished();
    }

    /** Finishes, saving a game in progress to the store. The store stays open: whoever opened it closes it. */
    @Override
    public void close() {
        synchronized (this) {
            runner.handle(Input.Signal.QUIT);
        }
        wake();
    }

    /** Sets an arcade up. Not thread-safe. */
    public static final class Builder {
        private Optional<Store> store = Optional.empty();
        private Optional<Rules> rules = Optional.empty();
        private OptionalLong seed = OptionalLong.empty();
        private UnaryOperator<Settings> overrides = UnaryOperator.identity();
        private Supplier<? extends Bot> pilot = Autopilot::new;
        private boolean demo;
        private Optional<Replay> watch = Optional.empty();
        private boolean canQuit;
        private Clock calendar = Clock.systemUTC();
        private IntConsumer onScore = score -> {};
        private Consumer<Replay> onGameOver = replay -> {};

        private Builder() {}

        /** Plays these rules, which the menu then cannot change. Bots steer the snakes after the first. */
        public Builder rules(Rules rules) {
            this.rules = Optional.of(rules);
            return this;
        }

        /** Gives every game this seed, in place of a random one. A demo counts up from it. */
        public Builder seed(long seed) {
            this.seed = OptionalLong.of(seed);
            return this;
        }

        /** Keeps scores, saved games and settings there. Without a store they last as long as the arcade. */
        public Builder store(Store store) {
            this.store = Optional.of(store);
            return this;
        }

        /** Changes the remembered settings for this arcade alone, such as {@code s -> s.with(THEME, LIGHT)}. */
        public Builder settings(UnaryOperator<Settings> overrides) {
            this.overrides = overrides;
            return this;
        }

        /** Makes the bot that takes over on the autopilot key and in a demo. */
        public Builder pilot(Supplier<? extends Bot> pilot) {
            this.pilot = pilot;
            return this;
        }

        /** Sets whether it plays by itself, one game after another, keeping no score or save. */
        public Builder demo(boolean demo) {
            this.demo = demo;
            return this;
        }

        /** Plays this replay back, in place of a game. */
        public Builder watch(Replay replay) {
            this.watch = Optional.of(replay);
            return this;
        }

        /** Sets whether the menu and a key offer to quit, as they should when the arcade is the whole program. */
        public Builder canQuit(boolean canQuit) {
            this.canQuit = canQuit;
            return this;
        }

        /** Takes the daily game's date from this clock. */
        public Builder calendar(Clock calendar) {
            this.calendar = calendar;
            return this;
        }

        /** Tells the listener each new score of the first snake, the 0 of a new game included. */
        public Builder onScore(IntConsumer listener) {
            this.onScore = listener;
            return this;
        }

        /** Tells the listener of each game or round that ends. A round that Enter cut short is unfinished. */
        public Builder onGameOver(Consumer<Replay> listener) {
            this.onGameOver = listener;
            return this;
        }

        /**
         * An arcade on its first screen.
         *
         * @throws IllegalArgumentException if the {@linkplain #settings settings} cannot be played
         */
        public Arcade build() {
            UnaryOperator<Settings> changes = overrides;
            return new Arcade(new ScreenRunner(new ArcadeConfig(
                    store.orElseGet(Store::inMemory),
                    rules,
                    seed,
                    rules.isEmpty() ? changes : remembered -> changes.apply(remembered.with(Option.PEOPLE, 1)),
                    pilot,
                    demo,
                    watch,
                    canQuit,
                    calendar,
                    onScore,
                    onGameOver)));
        }
    }
}
