package dev.snakekit.cli.common;

import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Settings, as flags change them one after another. */
public final class Flags {
    private Settings settings;

    /** Starts from these settings. */
    public Flags(Settings settings) {
        this.settings = settings;
    }

    /** Applies a flag, if it was given; throws {@link IllegalArgumentException} if its value is wrong. */
    public Flags set(Option<?> option, @Nullable String text) {
        settings = text == null ? settings : settings.withText(option, text);
        return this;
    }

    /** The result. */
    public Settings settings() {
        return settings;
    }
}
