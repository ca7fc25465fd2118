package dev.snakekit.play.screen;

import dev.snakekit.core.Rules;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.settings.Action;
import dev.snakekit.play.settings.Keys;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.store.Store;
import java.util.ArrayDeque;
import java.util.Deque;

/** What screens share: the game on the board, the settings, and the ways from one screen to another. */
final class Session {
    final Plan plan;
    final Notices notices = new Notices();
    final Preferences preferences;
    final Dealer dealer;

    private final Deque<Screen> screens = new ArrayDeque<>();
    private Match match;
    private Ledger ledger;
    private boolean finished;

    Session(Plan plan) {
        this.plan = plan;
        this.preferences = new Preferences(plan.store(), plan.overrides(), notices::add);
        this.dealer = new Dealer(plan);
        Rules rules = dealer.rules(settings());
        this.match = dealer.deal(rules, dealer.lineup(rules, settings()));
        this.ledger = new Ledger(plan, dealer, match, plan.store().newSlot());
    }

    Settings settings() {
        return preferences.inForce();
    }

    Keys keys() {
        return settings().keys();
    }

    /** Two people play without it: its key lies beside one's letters, and would take the other's snake. */
    boolean asksForAutopilot(Input input) {
        return match.lineup().people() == 1 && keys().means(input, Action.AUTOPILOT);
    }

    Match match() {
        return match;
    }

    Ledger ledger() {
        return ledger;
    }

    /** The game as it stands, with nothing over it. */
    Picture board() {
        return board("");
    }

    /** The same, with a reminder of keys on the status line. */
    Picture board(String keys) {
        return new Picture(match.field(), Wording.status(this, keys), match.motion());
    }

    Screen screen() {
        return screens.getFirst();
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

    /** The screen on which a new game waits, or in a demo begins. */
    Screen opening(boolean offerSave) {
        return plan.demo() ? new RunningScreen(this, false) : new ReadyScreen(this, offerSave);
    }

    /** Starts afresh with the current settings; says why not if they cannot be played. */
    void newGame() {
        Rules rules;
        try {
            rules = dealer.rules(settings());
        } catch (IllegalArgumentException unplayable) {
            notices.add(Wording.unplayable(unplayable));
            return;
        }
        play(dealer.deal(rules, dealer.lineup(rules, settings())), plan.store().newSlot());
        show(opening(false));
    }

    /** The next round of an undecided match, or else a new game. */
    void playOn() {
        if (match.lineup().hasNextRound()) {
            match = dealer.nextRound(match);
            ledger = ledger.followedBy(match);
            show(opening(false));
        } else {
            newGame();
        }
    }

    void resume(Store.Entry save) {
        plan.store()
                .claim(save)
                .ifPresentOrElse(
                        slot -> {
                            play(Match.resume(save.replay()), slot);
                            show(new PausedScreen(this));
                        },
                        () -> notices.add("That game has been continued elsewhere."));
    }

    private void play(Match next, Store.Slot slot) {
        ledger.close();
        match = next;
        ledger = new Ledger(plan, dealer, next, slot);
    }

    void quit() {
        ledger.close();
        finished = true;
    }

    boolean isFinished() {
        return finished;
    }
}
