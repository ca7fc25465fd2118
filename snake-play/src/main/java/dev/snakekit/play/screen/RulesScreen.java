package dev.snakekit.play.screen;

import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import java.util.ArrayList;
import java.util.List;

/** The preset, and what a player changes on top of it. */
final class RulesScreen extends NextGameScreen {
    RulesScreen(Navigator screens, Mode mode) {
        super(screens, mode);
    }

    @Override
    String title() {
        return session.text(mode == Mode.VERSUS ? "menu.rules" : "menu.solo");
    }

    @Override
    List<Choice> choices() {
        List<Choice> choices = new ArrayList<>(List.of(play()));
        choices.add(choice(Option.PRESET));
        for (Option<?> option : Option.TWEAKS) {
            choices.add(option.equals(Option.VARIANT) ? variants() : choice(option));
        }
        choices.add(back());
        return choices;
    }

    private Choice variants() {
        return Choice.of(
                        session.text("option.variant"),
                        session.text(Wording.value(session.settings(), Option.VARIANT)),
                        () -> screens.open(new VariantsScreen(screens, mode)))
                .explained(session.text("hint.variant"));
    }
}
