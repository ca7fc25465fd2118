package dev.snakekit.play.screen;

import dev.snakekit.core.Direction;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.scene.Control;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.session.KeyMap;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.settings.Action;
import dev.snakekit.play.words.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The game in motion, perhaps after a countdown. */
final class RunningScreen implements Screen {
    private static final long COUNT_STEP = TimeUnit.MILLISECONDS.toNanos(400);
    private static final int COUNT_FROM = 3;

    private final Navigator screens;
    private final Session session;
    private final Match match;
    private long countdown;
    private boolean moving;
    private Status status = Status.NONE;
    private long statusTick;
    private @Nullable Texts statusTexts;

    RunningScreen(Navigator screens, boolean afterCountdown) {
        this.screens = screens;
        this.session = screens.session;
        this.match = session.match();
        this.countdown = afterCountdown && !match.isPiloted() && !session.isUnattended() ? COUNT_FROM * COUNT_STEP : 0;
    }

    @Override
    public ScreenContent content() {
        ScreenContent content = new ScreenContent(session.race().field(), status(), match.motion());
        if (countdown > 0) {
            boolean needsNames = match.game().ticks() == 0 || match.lineup().isVersus();
            return (needsNames ? content.named(Wording.tags(session, session.match())) : content)
                    .frozen()
                    .withBanner(Long.toString((countdown - 1) / COUNT_STEP + 1));
        }
        if (awaitsTurn()) {
            return content.frozen().withAdvice(session.text("running.blocked"));
        }
        return content.withAdvice(match.arePeopleOut() ? session.text("running.bots-play-on") : "");
    }

    /** While the game moves, the frames of one tick share a status. */
    @SuppressWarnings("ReferenceEquality") // A session keeps its texts until they change.
    private Status status() {
        if (!moving || statusTick != match.game().ticks() || statusTexts != session.texts()) {
            String keys = session.config.menu() ? "status.keys-and-menu" : "status.keys";
            status = Wording.status(session, session.text(keys, session.keys().label(Action.PAUSE)))
                    .with(controls());
            statusTick = match.game().ticks();
            statusTexts = session.texts();
        }
        return status;
    }

    private List<Control> controls() {
        List<Control> controls = new ArrayList<>();
        controls.add(new Control(Control.Symbol.PAUSE, session.text("action.pause"), Input.Signal.CLICK));
        if (match.arePeopleOut()) {
            controls.add(new Control(Control.Symbol.SKIP, session.text("running.end-round"), Input.Key.ENTER));
        }
        if (session.config.menu()) {
            controls.add(new Control(Control.Symbol.MENU, session.text("button.menu"), Input.Key.ESCAPE));
        }
        return controls;
    }

    @Override
    public Phase phase() {
        return countdown > 0 ? Phase.COUNTDOWN : Phase.PLAYING;
    }

    @Override
    public void handle(Input input) {
        KeyMap keys = session.keys();
        Optional<Direction> direction = session.steering(input);
        if (direction.isPresent()) {
            match.steer(keys.person(input), direction.get());
        } else if (keys.means(input, Action.PAUSE)
                || keys.means(input, Action.RETRY)
                || input == Input.Signal.CLICK
                || session.asksToQuit(input)) {
            screens.pause();
        } else if (input == Input.Key.ESCAPE) {
            screens.pause();
            screens.openMenu();
        } else if (session.asksForAutopilot(input)) {
            toggleAutopilot();
        } else if (input == Input.Key.ENTER && match.arePeopleOut()) {
            match.concede();
            record(0);
        }
    }

    private void toggleAutopilot() {
        if (match.isRanked()) {
            screens.pause();
            screens.open(new ConfirmAutopilotScreen(screens));
            return;
        }
        if (match.isPiloted()) {
            match.takeBack();
        } else {
            session.matches.handOver(match);
        }
        screens.carryOn();
    }

    /** A snake that would crash on the first tick after a start or a pause waits for its person to turn it. */
    private boolean awaitsTurn() {
        return !moving && match.isAboutToCrash();
    }

    @Override
    public void advance(long nanos) {
        if (countdown > 0) {
            countdown = Math.max(0, countdown - nanos);
        } else if (!awaitsTurn()) {
            moving = true;
            try {
                match.advance(nanos);
            } catch (RuntimeException | Error failure) {
                // Left running, a failed bot would be asked again, and fail again, ahead of every key.
                if (match.isPiloted()) {
                    match.takeBack();
                }
                screens.pause();
                session.config.host().wakeView();
                throw failure;
            }
            record(nanos);
        }
    }

    private void record(long nanos) {
        if (match.isOver()) {
            screens.show(new EndScreen(screens));
        }
        session.autosave().played(nanos);
    }

    @Override
    public long wakeIn() {
        if (countdown > 0) {
            return (countdown - 1) % COUNT_STEP + 1;
        }
        return awaitsTurn() ? NEVER : match.untilTick();
    }

    @Override
    public void interrupt() {
        if (!session.isUnattended()) {
            screens.pause();
        }
    }

    /** The quit key lies beside the steering letters, so in play it only pauses. */
    @Override
    public boolean takesQuitKey() {
        return !session.isUnattended();
    }
}
