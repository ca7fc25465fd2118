package dev.snakekit.play.screen;

import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import java.util.ArrayList;
import java.util.List;

/** Who plays a match, and for how many rounds. */
final class VersusScreen extends NextGameScreen {
    VersusScreen(Navigator screens) {
        super(screens, Mode.VERSUS);
    }

    @Override
    String title() {
        return session.text("tile.versus");
    }

    @Override
    List<Choice> choices() {
        List<Choice> choices = new ArrayList<>(List.of(play()));
        // Two people need a keyboard, but a choice that was made with one can be undone without.
        boolean alone = session.isTouch() && session.settings().get(Option.PEOPLE) < 2;
        Option.VERSUS.forEach(option -> choices.add(choice(option).shownIf(!alone || !option.equals(Option.PEOPLE))));
        choices.add(Choice.of(session.text("menu.rules"), "", () -> screens.open(new RulesScreen(screens, mode)))
                .explained(session.text("menu.rules-hint")));
        choices.add(Choice.of(session.text("option.variant"), "", () -> screens.open(new VariantsScreen(screens, mode)))
                .explained(session.text("hint.variant")));
        choices.add(back());
        return choices;
    }
}
