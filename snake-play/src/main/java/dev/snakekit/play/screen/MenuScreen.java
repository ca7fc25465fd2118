package dev.snakekit.play.screen;

import dev.snakekit.play.scene.Field;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.settings.Action;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The main menu. */
final class MenuScreen extends NextGameScreen {
    private final Map<Tile, Field> pictures = new HashMap<>();

    MenuScreen(Navigator screens) {
        super(screens, screens.session.settings().get(Option.MODE));
    }

    @Override
    String title() {
        return session.text("menu.title");
    }

    /** A host that gave rules has made those choices already. */
    private boolean offersRules() {
        return session.config.rules().isEmpty();
    }

    @Override
    List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        if (screens.isUnderWay()) {
            choices.add(Choice.of(session.text("button.resume"), "", this::resume));
        }
        choices.add(
                Choice.of(session.text("button.new-game"), "", screens::newGame).explained(keptHint()));
        if (offersRules()) {
            Stream.of(Tile.values()).forEach(tile -> choices.add(tile.choice(screens)));
            choices.add(Choice.of(
                            session.text("menu.solo"), "", () -> screens.open(new RulesScreen(screens, Mode.SOLO)))
                    .explained(session.text("menu.rules-hint")));
            choices.add(Choice.of(session.text("menu.settings"), "", () -> screens.open(new SettingsScreen(screens)))
                    .explained(session.text("menu.settings-hint")));
        } else {
            choices.addAll(new SettingsScreen(screens).settings());
        }
        choices.add(Choice.of(session.text("scores.title"), "", () -> screens.open(new ScoresScreen(screens))));
        if (session.config.keepsSaves()) {
            choices.add(Choice.of(session.text("saves.title"), "", () -> screens.open(new SavesScreen(screens))));
        }
        screens.fileDialogs.ifPresent(dialogs -> choices.add(
                Choice.of(session.text("files.title"), "", () -> screens.open(new FilesScreen(screens, dialogs)))));
        choices.add(Choice.of(session.text("menu.help"), "", () -> screens.open(new HelpScreen(screens))));
        if (session.config.canQuit()) {
            choices.add(Choice.of(session.text("button.quit"), session.keys().label(Action.QUIT), session::quit)
                    .explained(keptHint().isEmpty() ? "" : session.text("menu.game-is-saved")));
        }
        return choices;
    }

    @Override
    Optional<Field> preview() {
        int tile = list.selected() - (screens.isUnderWay() ? 2 : 1);
        return offersRules() && tile >= 0 && tile < Tile.values().length
                ? Optional.of(pictures.computeIfAbsent(Tile.values()[tile], Tile::picture))
                : super.preview();
    }

    private void resume() {
        if (session.match().isOver() || session.match().game().ticks() == 0) {
            screens.back();
        } else {
            screens.carryOn();
        }
    }
}
