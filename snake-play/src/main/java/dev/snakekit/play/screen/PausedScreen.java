package dev.snakekit.play.screen;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.settings.Action;
import java.util.List;
import java.util.Optional;

/** A game that stands still, and takes no steering. */
final class PausedScreen implements Screen {
    private final Navigator screens;
    private final Session session;
    private final Choices buttons = new Choices(Menu.Layout.BUTTONS, this::buttons);

    PausedScreen(Navigator screens) {
        this.screens = screens;
        this.session = screens.session;
    }

    private List<Choice> buttons() {
        return List.of(
                Choice.of(session.text("button.resume"), session.keys().label(Action.PAUSE), screens::carryOn),
                Choice.of(session.text("button.restart"), session.keys().label(Action.RETRY), this::restart),
                screens.menuButton(),
                Choice.of(session.text("button.quit"), session.keys().label(Action.QUIT), session::quit)
                        .shownIf(session.config.canQuit()));
    }

    private void restart() {
        screens.play(screens::retry);
    }

    @Override
    public ScreenContent content() {
        return ScreenContent.board(session, "")
                .frozen()
                .under(new Panel(session.text("paused.title"), List.of(), buttons.menu(), Optional.empty(), ""));
    }

    @Override
    public Phase phase() {
        return Phase.PAUSED;
    }

    @Override
    public void handle(Input input) {
        if (session.keys().means(input, Action.PAUSE) || input == Input.Signal.CLICK) {
            screens.carryOn();
        } else if (session.keys().means(input, Action.RETRY)) {
            restart();
        } else if (input == Input.Key.ESCAPE) {
            screens.openMenu();
        } else {
            buttons.handle(input, session.keys());
        }
    }
}
