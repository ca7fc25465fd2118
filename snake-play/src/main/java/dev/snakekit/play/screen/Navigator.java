package dev.snakekit.play.screen;

import dev.snakekit.core.Rules;
import dev.snakekit.play.campaign.Stage;
import dev.snakekit.play.data.Saves;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.words.Message;
import java.util.ArrayDeque;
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

    /** The screen on which a new game waits, or in a demo begins. */
    Screen opening(boolean offerSave) {
        return session.config.demo() ? new RunningScreen(this, false) : new ReadyScreen(this, offerSave);
    }

    /** Starts afresh with the current settings; says why not if they cannot be played. */
    void newGame() {
        try {
            session.newGame();
            show(opening(false));
        } catch (IllegalArgumentException unplayable) {
            session.notices.add(Wording.unplayable(unplayable));
        }
    }

    /** The next round of an undecided match, or else a new game. */
    void playOn() {
        if (session.match().lineup().hasNextRound()) {
            session.nextRound();
            show(opening(false));
        } else {
            retry();
        }
    }

    /** A challenge or a campaign's level again, or else a new game. */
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
                show(new PausedScreen(this));
            } else {
                session.notices.add(Message.of("saves.taken"));
            }
        });
    }
}
