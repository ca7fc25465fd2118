package dev.snakekit.play.screen;

import dev.snakekit.core.variant.Variant;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Switches each variant on or off for the next game. */
final class VariantsScreen extends NextGameScreen {
    private final List<Variant> offered;

    VariantsScreen(Navigator screens, Mode mode) {
        super(screens, mode);
        // Those in force come with their parameters, and may be a host's own.
        List<Variant> all = new ArrayList<>(session.config.store().providers().variants());
        for (Variant chosen : chosen()) {
            all.replaceAll(usual -> usual.name().equals(chosen.name()) ? chosen : usual);
            if (!all.contains(chosen)) {
                all.add(chosen);
            }
        }
        this.offered = List.copyOf(all);
        list.select(1);
    }

    private List<Variant> chosen() {
        return session.settings().get(Option.VARIANT);
    }

    private boolean isOn(Variant variant) {
        return chosen().stream().anyMatch(chosen -> chosen.name().equals(variant.name()));
    }

    @Override
    String title() {
        return session.text("option.variant");
    }

    @Override
    String usualHint() {
        return session.text("menu.variants-intro");
    }

    /** Each says what it is on its own line, which leaves no room for a board. */
    @Override
    Optional<Field> preview() {
        return Optional.empty();
    }

    @Override
    List<Choice> choices() {
        List<Choice> choices = new ArrayList<>(List.of(play()));
        for (Variant variant : offered) {
            String label = session.text(isOn(variant) ? "menu.ticked" : "menu.unticked", Wording.name(variant));
            choices.add(Choice.of(label, session.text(Wording.help(variant)), () -> toggle(variant)));
        }
        choices.add(back());
        return choices;
    }

    private void toggle(Variant variant) {
        List<Variant> changed = offered.stream()
                .filter(each -> isOn(each) != each.name().equals(variant.name()))
                .toList();
        try {
            if (!isOn(variant)) {
                session.matches.rules(
                        session.settings().with(Option.VARIANT, changed).with(Option.MODE, mode));
            }
            session.preferences.change(settings -> settings.with(Option.VARIANT, changed));
        } catch (IllegalArgumentException unplayable) {
            session.notices.answer(Wording.unplayable(unplayable));
        }
    }
}
