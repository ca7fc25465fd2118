package dev.snakekit.play.screen;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.session.KeyMap;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A new game, waiting for a direction. The first one of a run also offers a saved game that suits its flags. */
final class ReadyScreen implements Screen {
    private final Navigator screens;
    private final Session session;
    private final Choices buttons = new Choices(Menu.Layout.BUTTONS, this::buttons);
    private Optional<Store.Entry> save;

    ReadyScreen(Navigator screens, boolean offerSave) {
        this.screens = screens;
        this.session = screens.session;
        Optional<Rules> asked = Optional.of(session.match().game().rules());
        this.save = offerSave
                ? session.config.latestSave(session.preferences.overridesRules() ? asked : Optional.empty())
                : Optional.empty();
    }

    private List<Choice> buttons() {
        Choice menu = Choice.of("Menu", "Esc", this::openMenu);
        return save.map(entry -> List.of(
                        Choice.of("Continue", "Enter", () -> screens.resume(entry)),
                        Choice.of("New game", "", this::start),
                        menu))
                .orElseGet(() -> List.of(Choice.of("Play", "Enter", this::start), menu));
    }

    @Override
    public ScreenContent content() {
        Lineup lineup = session.match().lineup();
        String letters = session.keys().steeringLabel();
        List<Block> blocks = new ArrayList<>();
        save.map(Store.Entry::replay).ifPresent(saved -> {
            blocks.add(new Block.Text("Continue your saved game?", true));
            blocks.add(new Block.Text(Store.describe(saved) + ": " + Wording.progress(saved)));
        });
        blocks.add(new Block.Text(
                lineup.people() == 2
                        ? "Player 1: arrows. Player 2: " + letters + "."
                        : "Press an arrow key or " + letters + " to start" + (save.isPresent() ? " anew" : "")));
        return ScreenContent.board(session, "")
                .frozen()
                .under(new Panel(title(lineup), blocks, buttons.menu(), Optional.empty(), ""));
    }

    private static String title(Lineup lineup) {
        if (lineup.isVersus()) {
            return "First to " + lineup.winsNeeded();
        }
        return lineup.daily().map(day -> "Daily Snake " + day).orElse("Snake");
    }

    @Override
    public void handle(Input input) {
        KeyMap keys = session.keys();
        Optional<Direction> direction = keys.direction(input);
        if (direction.isPresent()) {
            session.match().steer(keys.person(input), direction.get());
            start();
        } else if (session.asksForAutopilot(input)) {
            session.match().pilot(session.config.pilot().get());
            start();
        } else if (input == Input.Key.ESCAPE) {
            openMenu();
        } else if (input == Input.Signal.CLICK && save.isEmpty()) {
            start();
        } else {
            buttons.handle(input, keys);
        }
    }

    /** Two people both need a moment. */
    private void start() {
        screens.show(new RunningScreen(screens, session.match().lineup().people() > 1));
    }

    /** The menu lists the saved games and can delete them, so the offer ends here. */
    private void openMenu() {
        save = Optional.empty();
        screens.openMenu();
    }
}
