package dev.snakekit.play.session;

import dev.snakekit.core.Preset;
import dev.snakekit.play.settings.Language;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.store.Store;
import dev.snakekit.play.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The settings in force, kept apart from those remembered, so that a flag applies to one run alone. */
public final class Preferences {
    private final Store store;
    private final UnaryOperator<Settings> overrides;
    private Settings remembered;
    private Settings inForce;

    /** Throws {@link IllegalArgumentException} if the overrides cannot be played even on top of the defaults. */
    Preferences(ArcadeConfig config, Consumer<Message> problems) {
        this.store = config.store();
        this.overrides = config.overrides();
        remembered = Settings.defaults(store::levels)
                .with(Option.LANGUAGE, config.localLanguage().orElse(Language.EN))
                .withStored(store.settings(), problems);
        if (config.localLanguage().isEmpty()) {
            // A host that shares the command's folder has not thereby chosen its language.
            remembered = remembered.with(Option.LANGUAGE, Language.EN);
        }
        try {
            inForce = playable(overrides.apply(remembered));
        } catch (IllegalArgumentException unplayable) {
            Settings usualRules = remembered
                    .with(Option.PRESET, Preset.CLASSIC)
                    .with(Option.MODE, Mode.SOLO)
                    .with(Option.PEOPLE, 1);
            inForce = playable(overrides.apply(usualRules));
            problems.accept(
                    Message.of("problem.rules-set-aside", Message.reason(String.valueOf(unplayable.getMessage()))));
        }
    }

    private static Settings playable(Settings settings) {
        settings.rules();
        return settings;
    }

    /** Whether flags ask for a kind of game, be it the remembered one, as {@code --solo} may. */
    boolean overridesGame() {
        List<Option<?>> options = new ArrayList<>(List.of(Option.MODE, Option.PRESET));
        options.addAll(Option.VERSUS);
        options.addAll(Option.TWEAKS);
        return options.stream().anyMatch(option -> !inForce.get(option).equals(remembered.get(option)))
                // Stepping the level would read the user's level files.
                || options.stream().anyMatch(option -> !option.equals(Option.LEVEL) && isOverridden(option));
    }

    /** Whether the flags would undo another choice of that option. */
    private <T> boolean isOverridden(Option<T> option) {
        try {
            Settings other = remembered.with(option, remembered.stepped(option, 1));
            return !overrides.apply(other).get(option).equals(other.get(option));
        } catch (IllegalArgumentException conflict) {
            return true;
        }
    }

    public Settings inForce() {
        return inForce;
    }

    /** A choice that only a flag makes possible, such as no bots beside {@code --people 2}, lasts as long as it. */
    public void change(UnaryOperator<Settings> change) {
        inForce = change.apply(inForce);
        Settings before = remembered;
        try {
            remembered = change.apply(before);
        } catch (IllegalArgumentException needsTheFlag) {
            return;
        }
        store.changeSettings(remembered.changesSince(before));
    }
}
