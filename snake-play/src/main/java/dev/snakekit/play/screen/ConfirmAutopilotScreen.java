package dev.snakekit.play.screen;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.settings.Action;
import java.util.List;
import java.util.Optional;

/** Asks before the autopilot costs a game its high score. The autopilot's key is no answer, as it may have repeated. */
final class ConfirmAutopilotScreen implements Screen {
    private final Navigator screens;
    private final Session session;
    private final Choices buttons = new Choices(Menu.Layout.BUTTONS, this::buttons);

    ConfirmAutopilotScreen(Navigator screens) {
        this.screens = screens;
        this.session = screens.session;
    }

    private List<Choice> buttons() {
        return List.of(
                Choice.of(session.text("autopilot.yes"), session.text("key.enter"), this::handOver),
                Choice.of(session.text("autopilot.no"), session.text("key.esc"), screens::carryOn));
    }

    private void handOver() {
        session.matches.handOver(session.match());
        screens.carryOn();
    }

    @Override
    public ScreenContent content() {
        List<Block> warning = List.of(new Block.Text(session.text("autopilot.warning")));
        return ScreenContent.board(session, "")
                .frozen()
                .under(new Panel(session.text("autopilot.title"), warning, buttons.menu(), Optional.empty(), ""));
    }

    @Override
    public void handle(Input input) {
        if (input == Input.Key.ESCAPE
                || input == Input.Signal.CLICK
                || session.keys().means(input, Action.PAUSE)) {
            screens.carryOn();
        } else {
            buttons.handle(input, session.keys());
        }
    }
}
