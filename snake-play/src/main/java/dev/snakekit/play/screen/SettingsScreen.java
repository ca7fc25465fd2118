package dev.snakekit.play.screen;

import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.settings.Option;
import java.util.ArrayList;
import java.util.List;

/** How the game looks, sounds and is steered. */
final class SettingsScreen extends ListScreen {
    SettingsScreen(Navigator screens) {
        super(screens);
    }

    @Override
    String title() {
        return session.text("menu.settings");
    }

    @Override
    List<Choice> choices() {
        List<Choice> choices = new ArrayList<>(settings());
        choices.add(back());
        return choices;
    }

    /** Its lines, which a menu with no rules to choose has room for. */
    List<Choice> settings() {
        return List.of(
                choice(Option.THEME),
                choice(Option.MOTION),
                choice(Option.SOUND).shownIf(session.config.speaker().isPresent()),
                choice(Option.GHOST).shownIf(session.config.ghosts()),
                choice(Option.LANGUAGE).shownIf(session.offersLanguages()),
                Choice.adjustable(
                                session.text("menu.full-screen"),
                                session.text(screens.fullScreen ? "menu.on" : "menu.off"),
                                step -> screens.fullScreen = !screens.fullScreen)
                        .explained(session.text("menu.full-screen-hint"))
                        .shownIf(screens.hasWindow),
                Choice.of(session.text("keys.title"), "", () -> screens.open(new KeysScreen(screens)))
                        .shownIf(!session.isTouch()));
    }
}
