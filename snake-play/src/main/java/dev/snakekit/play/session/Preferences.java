package dev.snakekit.play.session;

import dev.snakekit.core.Preset;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.store.Store;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The settings in force, kept apart from those remembered, so that a flag applies to one run alone. */
public final class Preferences {
    private final Store store;
    private Settings remembered;
    private Settings inForce;

    /** Throws {@link IllegalArgumentException} if the overrides cannot be played even on top of the defaults. */
    Preferences(Store store, UnaryOperator<Settings> overrides, Consumer<String> problems) {
        this.store = store;
        remembered = Settings.defaults(store::levels).withStored(store.settings(), problems);
        try {
            inForce = playable(overrides.apply(remembered));
        } catch (IllegalArgumentException unplayable) {
            Settings usualRules = remembered
                    .with(Option.PRESET, Preset.CLASSIC)
                    .with(Option.MODE, Mode.SOLO)
                    .with(Option.PEOPLE, 1);
            inForce = playable(overrides.apply(usualRules));
            problems.accept("Your rules are set aside for this run: " + unplayable.getMessage());
        }
    }

    private static Settings playable(Settings settings) {
        settings.rules();
        return settings;
    }

    /** Whether flags have asked for other rules than those remembered. */
    public boolean overridesRules() {
        return !inForce.equals(remembered)
                && Stream.concat(
                                Stream.of(Option.MODE, Option.PRESET, Option.PEOPLE, Option.BOTS),
                                Option.TWEAKS.stream())
                        .anyMatch(option -> !inForce.get(option).equals(remembered.get(option)));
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
