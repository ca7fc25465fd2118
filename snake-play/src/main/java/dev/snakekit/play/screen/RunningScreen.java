package dev.snakekit.play.screen;

import dev.snakekit.core.Direction;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.settings.Action;
import dev.snakekit.play.session.KeyMap;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** The game in motion, perhaps after a countdown. */
final class RunningScreen implements Screen {
    private static final long COUNT_STEP = TimeUnit.MILLISECONDS.toNanos(400);
    private static final int COUNT_FROM = 3;

    private final Navigator screens;
    private final Session session;
    private final Match match;
    private long countdown;

    RunningScreen(Navigator screens, boolean afterCountdown) {
        this.screens = screens;
        this.session = screens.session;
        this.match = session.match();
        this.countdown = afterCountdown && !match.isPiloted() ? COUNT_FROM * COUNT_STEP : 0;
    }

    @Override
    public ScreenContent content() {
        ScreenContent content = ScreenContent.board(session, session.keys().label(Action.PAUSE) + " pause   Esc menu");
        if (countdown > 0) {
            return content.frozen().withBanner(Long.toString((countdown - 1) / COUNT_STEP + 1));
        }
        return content.withAdvice(match.arePeopleOut() ? "The bots play on. Enter ends the round." : "");
    }

    @Override
    public void handle(Input input) {
        KeyMap keys = session.keys();
        Optional<Direction> direction = keys.direction(input);
        if (direction.isPresent()) {
            match.steer(keys.person(input), direction.get());
        } else if (keys.means(input, Action.PAUSE) || input == Input.Signal.CLICK) {
            pause();
        } else if (input == Input.Key.ESCAPE) {
            pause();
            screens.openMenu();
        } else if (session.asksForAutopilot(input)) {
            match.pilot(match.isPiloted() ? null : session.config.pilot().get());
            screens.show(new RunningScreen(screens, true));
        } else if (input == Input.Key.ENTER && match.arePeopleOut()) {
            match.concede();
            record(0);
        }
    }

    @Override
    public void advance(long nanos) {
        if (countdown > 0) {
            countdown = Math.max(0, countdown - nanos);
        } else {
            match.advance(nanos);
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
        return countdown > 0 ? (countdown - 1) % COUNT_STEP + 1 : match.untilTick();
    }

    /** A demo needs no keyboard, so it plays on. */
    @Override
    public void interrupt() {
        if (!(session.config.demo() && match.isPiloted())) {
            pause();
        }
    }

    private void pause() {
        session.autosave().save();
        screens.show(new PausedScreen(screens));
    }
}
