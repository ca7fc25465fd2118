package dev.snakekit.play.screen;

import dev.snakekit.core.Game;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.play.match.Animator;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Switches each variant on or off for the next game. */
final class VariantsScreen extends ListScreen {
    private final List<Variant> offered;
    private final Runnable onChange;
    private Optional<Field> preview = Optional.empty();
    private Optional<Message> refusal = Optional.empty();

    VariantsScreen(Navigator screens, Runnable onChange) {
        super(screens);
        this.onChange = onChange;
        // Those in force come with their parameters, and may be a host's own.
        List<Variant> all = new ArrayList<>(session.config.store().providers().variants());
        for (Variant chosen : chosen()) {
            all.replaceAll(usual -> usual.name().equals(chosen.name()) ? chosen : usual);
            if (!all.contains(chosen)) {
                all.add(chosen);
            }
        }
        this.offered = List.copyOf(all);
        previewNextGame();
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
    List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        for (Variant variant : offered) {
            String state = session.text(isOn(variant) ? "menu.on" : "menu.off");
            choices.add(Choice.adjustable(session.text(Wording.name(variant)), state, step -> toggle(variant))
                    .explained(session.text(Wording.help(variant))));
        }
        choices.add(back());
        return choices;
    }

    private void toggle(Variant variant) {
        List<Variant> changed = offered.stream()
                .filter(each -> isOn(each) != each.name().equals(variant.name()))
                .toList();
        session.preferences.change(settings -> settings.with(Option.VARIANT, changed));
        previewNextGame();
        onChange.run();
    }

    private void previewNextGame() {
        try {
            preview = Optional.of(Animator.still(Game.start(session.matches.rules(session.settings()), 1)));
            refusal = Optional.empty();
        } catch (IllegalArgumentException unplayable) {
            refusal = Optional.of(Wording.unplayable(unplayable));
        }
    }

    @Override
    Optional<Field> preview() {
        return preview;
    }

    @Override
    String hint() {
        return refusal.map(session::text).orElseGet(super::hint);
    }
}
