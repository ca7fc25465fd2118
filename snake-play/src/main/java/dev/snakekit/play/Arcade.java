package dev.snakekit.play;

import dev.snakekit.core.Event;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Level;
import dev.snakekit.core.Providers;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.campaign.Campaign;
import dev.snakekit.play.input.Clipboard;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.screen.HostControls;
import dev.snakekit.play.screen.ScreenRunner;
import dev.snakekit.play.session.ArcadeConfig;
import dev.snakekit.play.session.HostCalls;
import dev.snakekit.play.session.Listeners;
import dev.snakekit.play.settings.Language;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.sound.Speaker;
import dev.snakekit.play.store.Store;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.ResourceBundle;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The whole game, menus included, as a passive state machine. A view tells it of input and time, asks when it next
 * needs waking, and draws its {@link Scene}. It starts no thread and reads no timer, so a test drives it with made-up
 * time. Times are nanoseconds on one clock of any origin, such as {@link System#nanoTime()}.
 *
 * <p>Any thread may call any method. Only {@link #advance} and {@link #input} play ticks and ask bots, and no other
 * call waits while a bot thinks or a listener runs.
 *
 * <p>Listeners run one at a time, in the order of what happened, with no lock held, and may call back in. They run
 * within {@code advance} and {@code input}, and so on the view's thread. While no view is showing the arcade, they also
 * run within the host's call that caused them.
 */
public final class Arcade implements AutoCloseable {
    private final Object lock = new Object();
    private final ScreenRunner runner;
    private final HostCalls host;
    private final @Nullable Executor botExecutor;
    private long now;
    private boolean clockIsSet;
    private boolean wantsFocus;

    private Arcade(ArcadeConfig config, Listeners listeners, @Nullable Executor botExecutor) {
        this.runner = new ScreenRunner(config, listeners);
        this.host = config.host();
        this.botExecutor = botExecutor;
    }

    /** A builder for an arcade that plays the classic game, writes no file and cannot be quit from within. */
    public static Builder builder() {
        return new Builder();
    }

    /** Has a game run: starts one that is ready, resumes one that is paused, or follows one that is over. */
    public void start() {
        control(HostControls::start);
    }

    /** Pauses a game that is playing or counting down. In any other phase it does nothing. */
    public void pause() {
        control(HostControls::pause);
    }

    /** Closes any menu over a paused game, and goes on after a countdown. In any other phase it does nothing. */
    public void resume() {
        control(HostControls::resume);
    }

    /**
     * Sets up a new game, which is then {@linkplain Phase#READY ready}; a demo or a replay begins at once. A game in
     * progress is kept as a saved game.
     */
    public void restart() {
        control(HostControls::restart);
    }

    private void control(Consumer<HostControls> command) {
        synchronized (lock) {
            Phase before = runner.controls.phase();
            runner.control(command);
            Phase after = runner.controls.phase();
            if (after != before) {
                // The time since the view last looked belongs to the phase that has ended.
                clockIsSet = false;
                wantsFocus = after != Phase.PAUSED && runner.controls.needsKeyboard();
            }
        }
        if (isFinished()) {
            runBots();
        }
        if (!host.wakeView()) {
            host.notifyListeners();
        }
    }

    /** Where the game on the board stands. */
    public Phase phase() {
        return locked(runner.controls::phase);
    }

    /** A copy of the game on the board, which later ticks leave as it is. It costs time in proportion to the board. */
    public GameView game() {
        return locked(() -> runner.controls.game().copy(0));
    }

    /** Whether the player has quit, or the arcade was closed. */
    public boolean isFinished() {
        return locked(runner::isFinished);
    }

    /** Finishes, saving a game in progress to the store. The store stays open: whoever opened it closes it. */
    @Override
    public void close() {
        control(controls -> runner.handle(Input.Signal.QUIT));
    }

    /** Lets time pass up to {@code now}, then acts on the input. Does nothing once finished. */
    public void input(long now, Input input) {
        playUntil(now);
        synchronized (lock) {
            if (!runner.isFinished()) {
                runner.handle(input);
            }
            runner.showProblem();
        }
        runBots();
        host.wakeView();
        host.notifyListeners();
    }

    /** Lets time pass up to {@code now}; the first call only sets the clock. How often it is called changes no pace. */
    public void advance(long now) {
        playUntil(now);
        synchronized (lock) {
            runner.showProblem();
        }
    }

    /** Lets go of the lock after each tick, so that listeners see the game as that tick left it. */
    private void playUntil(long time) {
        boolean more = true;
        while (more) {
            more = locked(() -> runner.advance(moveClock(time)));
            more |= runBots();
            host.notifyListeners();
        }
    }

    /** Has the bots do what is queued for them, and says whether there was anything. */
    private boolean runBots() {
        boolean any = false;
        for (Runnable thinking = host.nextBotMove(); thinking != null; thinking = host.nextBotMove()) {
            think(thinking);
            any = true;
        }
        return any;
    }

    private void think(Runnable thinking) {
        if (botExecutor == null) {
            thinking.run();
        } else {
            botExecutor.execute(() -> {
                thinking.run();
                host.wakeView();
            });
        }
    }

    /** Returns the time that has passed. The clock never goes back. */
    private long moveClock(long time) {
        long elapsed = clockIsSet ? Math.max(0, time - now) : 0;
        now = clockIsSet ? now + elapsed : time;
        clockIsSet = true;
        return elapsed;
    }

    /**
     * When to call {@link #advance} next; empty while time changes nothing. Ask again after each call. A frontend that
     * animates also draws frames while the scene's motion says so.
     */
    public OptionalLong nextWake() {
        synchronized (lock) {
            OptionalLong delay = runner.wakeIn();
            return delay.isEmpty() || runner.isFinished()
                    ? OptionalLong.empty()
                    : OptionalLong.of(now + (clockIsSet ? delay.getAsLong() : 0));
        }
    }

    /**
     * For a view: sets what to run, on any thread, when something other than time may have changed the scene. It must
     * return at once, and have the view's own thread advance the arcade and draw. Null lets go of the view.
     */
    public void onWake(@Nullable Runnable wake) {
        host.setView(wake);
    }

    /** For a view: sets where texts go that the player copies. With null, as at first, no screen offers to copy. */
    public void setClipboard(@Nullable Clipboard clipboard) {
        host.setClipboard(clipboard);
    }

    /** What to show now. */
    public Scene scene() {
        return locked(runner::scene);
    }

    /** The game's name in the player's language, as for a window's title. */
    public String title() {
        return locked(runner::title);
    }

    /** Whether the player has asked for the whole screen. */
    public boolean isFullScreen() {
        return locked(runner::isFullScreen);
    }

    /** For a view: true once after the host has set up or set going a game that needs the keyboard. */
    public boolean takeFocusRequest() {
        synchronized (lock) {
            boolean wanted = wantsFocus;
            wantsFocus = false;
            return wanted;
        }
    }

    private <T> T locked(Supplier<T> reading) {
        synchronized (lock) {
            return reading.get();
        }
    }

    /** Sets an arcade up. Not thread-safe. */
    public static final class Builder {
        private final ArcadeDraft draft = new ArcadeDraft();

        private Builder() {}

        /** Plays these rules, which the menu then cannot change. Bots steer the snakes after the first. */
        public Builder rules(Rules rules) {
            draft.rules = Optional.of(rules);
            return this;
        }

        /** Offers further variants in the menu, and reads stored games and levels that name them. */
        public Builder providers(Providers providers) {
            draft.providers = providers;
            return this;
        }

        /** Gives every game this seed, in place of a random one. A demo counts up from it. */
        public Builder seed(long seed) {
            draft.seed = OptionalLong.of(seed);
            return this;
        }

        /** Keeps scores, saved games and settings there. Without a store they last as long as the arcade. */
        public Builder store(Store store) {
            draft.store = Optional.of(store);
            return this;
        }

        /**
         * Gives the score to beat under the arcade's {@linkplain #rules rules}, or with none in the classic game. A
         * higher one in the store takes its place.
         */
        public Builder bestScore(int score) {
            if (score < 0) {
                throw new IllegalArgumentException("a best score must be 0 or more, not " + score);
            }
            draft.bestScore = score;
            return this;
        }

        /** Changes the remembered settings for this arcade alone, such as {@code s -> s.with(THEME, LIGHT)}. */
        public Builder settings(UnaryOperator<Settings> overrides) {
            draft.overrides = overrides;
            return this;
        }

        /** Starts in this theme, whatever is remembered. The menu offers it beside the built-in ones. */
        public Builder theme(Theme theme) {
            draft.theme = Optional.of(theme);
            return this;
        }

        /** Plays the game's sounds there, and lets the player mute them. Without this call the game is silent. */
        public Builder sound(Speaker speaker) {
            draft.speaker = Optional.of(speaker);
            return this;
        }

        /** Sets whether players race their best game on each seed, and can copy and paste challenge codes. */
        public Builder ghosts(boolean ghosts) {
            draft.ghosts = ghosts;
            return this;
        }

        /** Starts on the challenge in that text, a code or a link, and turns {@linkplain #ghosts ghosts} on. */
        public Builder challenge(String text) {
            draft.challenge = Optional.of(text);
            return this;
        }

        /** Puts this before each challenge code that is copied, such as {@code https://example.org/snake/#}. */
        public Builder challengeLink(String start) {
            draft.challengeLink = start;
            return this;
        }

        /** Makes the bot that takes over on the autopilot key and in a demo. */
        public Builder pilot(Supplier<? extends Bot> pilot) {
            draft.pilot = pilot;
            return this;
        }

        /**
         * Gives a seat to a bot, in every game that has that seat, in place of a person or a built-in bot.
         *
         * @param seat the player's number, from 0
         * @param name what the screens call it; cut to 20 characters
         * @param bot makes a new bot for each game. One that is {@link AutoCloseable} is closed after it.
         * @throws IllegalArgumentException if no game has that seat, or the name is blank
         */
        public Builder player(int seat, String name, Supplier<? extends Bot> bot) {
            draft.seat(seat, name, bot);
            return this;
        }

        /**
         * Has bots think there between ticks, and not on the view's thread when a tick is due. A tick still waits for
         * every move, but keys and drawing do not.
         */
        public Builder thinkOn(Executor executor) {
            draft.botExecutor = executor;
            return this;
        }

        /** Sets whether the player can open the menu. */
        public Builder menu(boolean shown) {
            draft.menu = shown;
            return this;
        }

        /** Sets whether the status line is shown. Without it, the board takes its room. */
        public Builder statusLine(boolean shown) {
            draft.statusLine = shown;
            return this;
        }

        /**
         * Sets whether panels and notices lie over the board. Without them there is no menu, autopilot key or offer of
         * a saved game, and an arrow or a click follows a game that is over.
         */
        public Builder panels(boolean shown) {
            draft.panels = shown;
            return this;
        }

        /**
         * Lets the player choose the language in the menu, and remembers the choice. Until then it is that locale's, if
         * Snakekit has it. Without this call or {@link #language}, the game is in English.
         */
        public Builder locale(Locale locale) {
            draft.localLanguage = Optional.of(Language.of(locale));
            return this;
        }

        /** Starts in this language, whatever the locale and the remembered choice. */
        public Builder language(Language language) {
            draft.language = Optional.of(language);
            return this;
        }

        /**
         * Replaces texts in every language, by their keys in {@code texts.properties}. Later calls add to earlier ones.
         *
         * @throws IllegalArgumentException if a key is unknown, or a text has a placeholder that the English one lacks
         */
        public Builder texts(Map<String, String> replacements) {
            for (Language each : Language.values()) {
                texts(each, replacements);
            }
            return this;
        }

        /** As {@link #texts(Map)}, in one language. */
        public Builder texts(Language language, Map<String, String> replacements) {
            draft.replaceTexts(language, replacements);
            return this;
        }

        /** As {@link #texts(Map)}, with every text of that bundle. */
        public Builder texts(ResourceBundle bundle) {
            return texts(bundle.keySet().stream().collect(Collectors.toMap(key -> key, bundle::getString)));
        }

        /** Sets whether it plays by itself, one game after another, keeping no score or save. */
        public Builder demo(boolean demo) {
            draft.demo = demo;
            return this;
        }

        /** Plays this replay back, in place of a game. */
        public Builder watch(Replay replay) {
            draft.watch = Optional.of(replay);
            return this;
        }

        /** Opens on the levels of the built-in campaign. */
        public Builder campaign() {
            draft.campaign = Optional.of(Campaign.BUILT_IN);
            return this;
        }

        /**
         * Opens on a campaign of those levels, in that order.
         *
         * @throws IllegalArgumentException if a level cannot be played
         */
        public Builder campaign(String name, List<Level> levels) {
            draft.campaign = Optional.of(Campaign.of(name, levels));
            return this;
        }

        /** Sets whether the menu and a key offer to quit, as they should when the arcade is the whole program. */
        public Builder canQuit(boolean canQuit) {
            draft.canQuit = canQuit;
            return this;
        }

        /** Takes the daily game's date from this clock. */
        public Builder calendar(Clock calendar) {
            draft.calendar = calendar;
            return this;
        }

        /** Tells the listener what each tick did, ahead of the other listeners. Watching a replay tells it nothing. */
        public Builder onEvent(Consumer<Event> listener) {
            draft.onEvent = listener;
            return this;
        }

        /** Tells the listener each new score of the first snake, the 0 of a new game included. */
        public Builder onScore(IntConsumer listener) {
            draft.onScore = listener;
            return this;
        }

        /** Tells the listener each new phase. An arcade is {@linkplain Phase#READY ready} until it says otherwise. */
        public Builder onPhase(Consumer<Phase> listener) {
            draft.onPhase = listener;
            return this;
        }

        /** Tells the listener of each game or round that ends. A round that Enter cut short is unfinished. */
        public Builder onGameOver(Consumer<Replay> listener) {
            draft.onGameOver = listener;
            return this;
        }

        /**
         * An arcade on its first screen.
         *
         * @throws IllegalArgumentException if the {@linkplain #settings settings} or the challenge cannot be played, or
         *     the rules lack a bot's seat
         */
        public Arcade build() {
            HostCalls host = new HostCalls();
            return new Arcade(draft.config(host), draft.listeners(host), draft.botExecutor);
        }
    }
}
