package dev.snakekit.play.screen;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.session.ArcadeConfig;
import dev.snakekit.play.session.Listeners;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.view.Orientation;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the top screen, and does what is the same on all: quitting, being hidden or too small, notices, fading in. */
public final class ScreenRunner {
    private static final long ENTRANCE = TimeUnit.MILLISECONDS.toNanos(180);

    public final HostControls controls;

    private final Listeners listeners;
    private final Navigator screens;
    private final Session session;
    private final SoundCues sounds;
    private final PastedChallenges challenges;
    private Input.@Nullable TooSmall tooSmall;
    private boolean hidden;
    private boolean seen;
    private long panelAge = ENTRANCE;

    public ScreenRunner(ArcadeConfig config, Listeners listeners) {
        this.listeners = listeners;
        session = new Session(config);
        sounds = new SoundCues(session);
        screens = new Navigator(session);
        challenges = new PastedChallenges(screens);
        controls = new HostControls(screens);
        screens.show(config.watch()
                .<Screen>map(replay -> new ReplayScreen(screens, replay, true))
                .orElseGet(() -> screens.opening(config.panels())));
        session.readSettings(screens::followSettings);
        if (config.campaign().isPresent() && config.panels()) {
            CampaignScreen.open(screens);
        }
        report();
        showProblem();
    }

    public void handle(Input input) {
        Screen screen = screens.top();
        if (input == Input.Signal.QUIT || isQuitKey(input)) {
            session.quit();
        } else if (session.asksToMute(input) && !screen.takesAnyKey()) {
            sounds.toggle();
        } else if (input instanceof Input.Paste paste) {
            challenges.accept(paste.text());
        } else if (input == Input.Key.F11) {
            screens.fullScreen = !screens.fullScreen;
        } else if (input == Input.Signal.OWN_WINDOW) {
            screens.hasWindow = true;
        } else if (input == Input.Signal.TOUCH || input == Input.Signal.KEYBOARD) {
            session.setTouch(input == Input.Signal.TOUCH);
        } else if (input instanceof Input.Turning turning) {
            follow(turning);
        } else if (input == Input.Signal.ASCII_ONLY) {
            session.keepToAscii();
        } else if (input instanceof Input.FileDialogs dialogs) {
            screens.fileDialogs = Optional.of(dialogs);
        } else if (input instanceof Input.FileOpened file) {
            screen.interrupt();
            FilesScreen.open(screens, file);
        } else if (input == Input.Signal.SHOWN) {
            hidden = false;
        } else if (input == Input.Signal.FITS) {
            tooSmall = null;
        } else if (input instanceof Input.TooSmall needed) {
            tooSmall = needed;
            screen.interrupt();
        } else if (input == Input.Signal.HIDDEN || input == Input.Signal.FOCUS_LOST) {
            hidden |= input == Input.Signal.HIDDEN;
            screen.interrupt();
        } else if (!isBlocked() || input == Input.Key.ESCAPE) {
            screen.handle(input);
        }
        report();
    }

    /** A board must not turn under a player who is steering on it. */
    private void follow(Input.Turning turning) {
        Orientation before = session.orientation();
        session.setTurning(turning.turns());
        if (session.orientation() != before && seen && screens.top() instanceof RunningScreen running) {
            running.interrupt();
        }
        seen = true;
    }

    private boolean isQuitKey(Input input) {
        return session.asksToQuit(input) && (isBlocked() || !screens.top().takesQuitKey());
    }

    private boolean isBlocked() {
        return tooSmall != null && screens.top().needsBoard();
    }

    /** Lets time pass. Returns whether a tick was played, after which another may be due with no more time. */
    public boolean advance(long nanos) {
        if (hidden || isFinished()) {
            return false;
        }
        long ticks = session.match().game().ticks();
        panelAge = Math.min(ENTRANCE, panelAge + nanos);
        session.notices.advance(nanos);
        session.tasks.advance(nanos);
        sounds.advance(nanos);
        if (!isBlocked()) {
            screens.top().advance(nanos);
        }
        report();
        return session.match().game().ticks() != ticks;
    }

    /** Acts for the host, unless the arcade has finished. */
    public void control(Consumer<HostControls> command) {
        if (!isFinished()) {
            command.accept(controls);
            report();
        }
    }

    private void report() {
        if (screens.top() instanceof RunningScreen) {
            panelAge = 0;
        }
        session.race().follow();
        sounds.follow(screens.top());
        listeners.report(session, controls.phase());
    }

    /** Takes the store's next problem if it can be seen at once. The others stay there, for the host to print. */
    public void showProblem() {
        if (!isFinished() && !hidden && session.config.panels() && session.notices.isEmpty()) {
            session.config.store().problems().take().ifPresent(session.notices::add);
        }
    }

    /** The nanoseconds until time changes anything but an animation. */
    public OptionalLong wakeIn() {
        long nanos = Math.min(
                Math.min(Math.min(session.notices.wakeIn(), sounds.wakeIn()), session.tasks.wakeIn()),
                isBlocked() ? Screen.NEVER : screens.top().wakeIn());
        return hidden || nanos == Screen.NEVER ? OptionalLong.empty() : OptionalLong.of(nanos);
    }

    public Scene scene() {
        ScreenContent content = screens.top().content();
        if (!session.config.panels()) {
            content = content.bare();
        }
        if (tooSmall != null && isBlocked()) {
            content = content.frozen().under(sizeNeeded(tooSmall));
        }
        String notice = session.notices.current(session.texts());
        return new Scene(
                session.settings().get(Option.THEME),
                content.field(),
                session.config.statusLine() ? content.status() : Status.NONE,
                content.panel(),
                content.banner(),
                notice.isEmpty() || !session.config.panels() ? content.advice() : notice,
                motion(content),
                content.names());
    }

    private Motion motion(ScreenContent content) {
        if (!session.settings().get(Option.MOTION)) {
            return Motion.STILL;
        }
        double entrance = content.panel().isPresent() && !isBlocked() ? (double) panelAge / ENTRANCE : 1;
        Motion motion = content.motion();
        return new Motion(motion.glide(), motion.effects(), entrance, !hidden && (motion.animating() || entrance < 1));
    }

    private Panel sizeNeeded(Input.TooSmall needed) {
        String size = needed.columns() + "x" + needed.rows();
        Block text = new Block.Text(session.text("small.text", size));
        String hint = session.config.watch().isPresent() || !session.config.menu() ? "" : session.text("small.hint");
        return new Panel(session.text("small.title", size), List.of(text), Menu.NONE, Optional.empty(), hint);
    }

    public String title() {
        return session.text("common.title");
    }

    public boolean isFullScreen() {
        return screens.fullScreen;
    }

    public boolean isFinished() {
        return session.isFinished();
    }
}
