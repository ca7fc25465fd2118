package dev.snakekit.play.screen;

import dev.snakekit.core.Rules;
import dev.snakekit.play.campaign.Stage;
import dev.snakekit.play.data.Saves;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.words.Message;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Optional;

/** The stack of screens, and the ways from one game to the next. */
final class Navigator {
    final Session session;
    boolean hasWindow;
    boolean fullScreen;
    Optional<Input.FileDialogs> fileDialogs = Optional.empty();

    private final Deque<Screen> screens = new ArrayDeque<>();

    Navigator(Session session) {
        this.session = session;
    }

    Screen top() {
        return screens.getFirst();
    }

    Screen bottom() {
        return screens.getLast();
    }

    /** Makes this the only screen. */
    void show(Screen screen) {
        screens.clear();
        screens.push(screen);
    }

    /** Puts this over the current screen, until {@link #back}. */
    void open(Screen screen) {
        screens.push(screen);
    }

    void back() {
        screens.pop();
    }

    void openMenu() {
        if (session.config.menu()) {
            session.tasks.start(session.config.store().readLevels(), levels -> {});
            open(new MenuScreen(this));
        }
    }

    /** Sets the first game up again by settings that came late, unless somebody has begun to play it. */
    void followSettings() {
        boolean waiting = top() instanceof ReadyScreen || (session.config.demo() && top() instanceof RunningScreen);
        boolean isLevel = session.match().lineup().stage().isPresent();
        if (waiting && !isLevel && !session.followsSettings()) {
            session.newGame();
            show(opening(session.config.panels()));
        }
    }

    Choice menuButton() {
        return Choice.of(session.text("button.menu"), session.text("key.esc"), this::openMenu)
                .shownIf(session.config.menu());
    }

    /** Sets a new game going; two people get a countdown, as only one of them pressed the key. */
    void start() {
        show(new RunningScreen(this, session.match().lineup().personSeats().size() > 1));
    }

    /** Stops the running game, and saves it. */
    void pause() {
        session.autosave().save();
        show(new PausedScreen(this));
    }

    /** Sets the game going after a countdown. */
    void carryOn() {
        show(new RunningScreen(this, true));
    }

    /** The screen on which a new game waits, or in a demo begins. The first of a run offers more than that game. */
    Screen opening(boolean first) {
        return session.config.demo() ? new RunningScreen(this, false) : new ReadyScreen(this, first);
    }

    /** Whether a game or a match has begun, and is not decided. */
    boolean isUnderWay() {
        Match match = session.match();
        return (match.game().ticks() > 0 && !match.isOver())
                || (match.lineup().hasNextRound()
                        && Collections.max(match.lineup().wins()) > 0);
    }

    /** Starts afresh with the current settings; says why not if they cannot be played. */
    void newGame() {
        setUp(false);
    }

    void newGame(Mode mode) {
        Mode before = session.settings().get(Option.MODE);
        session.preferences.choose(mode);
        if (!setUp(false)) {
            session.preferences.choose(before);
        }
    }

    /** Follows a change of rules, and stays on the first screen if that is showing. */
    void replaceWaitingGame() {
        setUp(top() instanceof ReadyScreen ready && ready.hasTiles());
    }

    private boolean setUp(boolean first) {
        try {
            session.newGame();
            show(opening(first));
            return true;
        } catch (IllegalArgumentException unplayable) {
            session.notices.add(Wording.unplayable(unplayable));
            return false;
        }
    }

    /** Sets up the next round of an undecided match, or else a new game. */
    void setUpNext() {
        if (session.match().lineup().hasNextRound()) {
            session.nextRound();
            show(opening(false));
        } else {
            retry();
        }
    }

    /** Sets up a challenge or a campaign's level again, or else a new game. */
    void retry() {
        Match match = session.match();
        if (session.race().challenge().isPresent()) {
            session.raceAgain();
            show(opening(false));
        } else {
            match.lineup()
                    .stage()
                    .ifPresentOrElse(stage -> playLevel(match.game().rules(), stage), this::newGame);
        }
    }

    /** Sets a game up in that way and counts down to it, with no card. A bare board waits for a key. */
    void play(Runnable setUp) {
        setUp.run();
        if (top() instanceof ReadyScreen && session.config.panels()) {
            carryOn();
        }
    }

    void playLevel(Rules rules, Stage stage) {
        session.playLevel(rules, stage);
        show(opening(false));
    }

    /** Continues a saved game, unless the player has left the screen by the time that the store hands it over. */
    void resume(Saves.Loaded loaded) {
        Screen asking = top();
        session.tasks.start(session.config.store().saves().claim(loaded.save()), slot -> {
            if (!asking.equals(top())) {
                slot.ifPresent(Saves.Slot::release);
            } else if (slot.isPresent()) {
                session.resume(loaded, slot.get());
                carryOn();
            } else {
                session.notices.add(Message.of("saves.taken"));
            }
        });
    }
}
