package dev.snakekit.play.screen;

import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The settings in force, kept apart from those remembered, so that a flag applies to one run alone. */
final class Preferences {
    private final Store store;
    private Settings remembered;
    private Settings inForce;

    /** Throws {@link IllegalArgumentException} if the overrides cannot be played even on top of the defaults. */
    Preferences(Store store, UnaryOperator<Settings> overrides, Consumer<String> problems) {
        this.store = store;
        Settings defaults = Settings.defaults(store::levels);
        remembered = defaults.withStored(store.settings(), problems);
        try {
            inForce = playable(overrides.apply(remembered));
        } catch (IllegalArgumentException unplayable) {
            inForce = playable(overrides.apply(defaults));
            problems.accept("Your settings are set aside for this run: " + unplayable.getMessage());
        }
    }

    private static Settings playable(Settings settings) {
        settings.rules();
        return settings;
    }

    Settings inForce() {
        return inForce;
    }

    /** A choice that only a flag makes possible, such as no bots beside {@code --people 2}, lasts as long as it. */
    void change(UnaryOperator<Settings> change) {
        inForce = change.apply(inForce);
        Map<String, String> changes = change.apply(remembered).changesSince(remembered);
        List<String> refusals = new ArrayList<>();
        remembered.withStored(changes, refusals::add);
        if (refusals.isEmpty()) {
            remembered = change.apply(remembered);
            store.changeSettings(changes);
        }
    }
}
