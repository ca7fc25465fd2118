package dev.snakekit.play.session;

import dev.snakekit.core.Level;
import dev.snakekit.core.Preset;
import dev.snakekit.core.text.Names;
import dev.snakekit.play.data.StoreContents;
import dev.snakekit.play.settings.Language;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.words.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The settings in force, kept apart from those remembered, so that a flag applies to one run alone. */
public final class Preferences {
    private final StoreContents store;
    private final UnaryOperator<Settings> overrides;
    private final Optional<Language> localLanguage;
    private final Consumer<Message> problems;
    private Map<String, String> stored;
    private Settings remembered;
    private Settings inForce;

    /** Levels are waited for only when the host's overrides name one, as the arcade is built. */
    private boolean waitsForLevels;

    /** Throws {@link IllegalArgumentException} if the overrides cannot be played even on top of the defaults. */
    Preferences(ArcadeConfig config, Consumer<Message> problems) {
        this.store = config.store();
        this.overrides = config.overrides();
        this.localLanguage = config.localLanguage();
        Set<Message> said = new HashSet<>();
        this.problems = problem -> {
            if (said.add(problem)) {
                problems.accept(problem);
            }
        };
        stored = usable();
        remembered = settingsOf(stored);
        waitsForLevels = true;
        inForce = overridden(remembered);
        waitsForLevels = false;
    }

    private Settings settingsOf(Map<String, String> stored) {
        Settings usual = Settings.defaults(this::levels, store.providers())
                .with(Option.LANGUAGE, localLanguage.orElse(Language.EN));
        Settings settings = StoredSettings.addTo(usual, stored, problems);
        // A host that shares the command's folder has not thereby chosen its language.
        return localLanguage.isEmpty() ? settings.with(Option.LANGUAGE, Language.EN) : settings;
    }

    private List<Level> levels() {
        return store.knownLevels()
                .orElseGet(() -> waitsForLevels ? store.readLevels().await() : List.of());
    }

    /** Whether the stored level may be one of the user's, which have not been read. */
    boolean needsLevels() {
        String level = store.knownSettings().orElse(Map.of()).get(Option.LEVEL.name());
        return level != null
                && store.knownLevels().isEmpty()
                && Settings.defaults(List::of).choices(Option.LEVEL.name()).stream()
                        .noneMatch(builtIn -> Names.same(builtIn, level));
    }

    private Map<String, String> usable() {
        Map<String, String> known = new HashMap<>(store.knownSettings().orElse(Map.of()));
        if (needsLevels()) {
            known.remove(Option.LEVEL.name());
        }
        return known;
    }

    /** Takes up what the store has read since; returns whether that was anything new. */
    boolean catchUp() {
        Map<String, String> latest = usable();
        if (latest.equals(stored)) {
            return false;
        }
        stored = latest;
        remembered = settingsOf(stored);
        try {
            inForce = overridden(remembered);
        } catch (IllegalArgumentException unplayable) {
            setAside(unplayable);
        }
        return true;
    }

    private void setAside(IllegalArgumentException unplayable) {
        problems.accept(Message.of("problem.rules-set-aside", Message.reason(String.valueOf(unplayable.getMessage()))));
    }

    private Settings overridden(Settings remembered) {
        try {
            return playable(overrides.apply(remembered));
        } catch (IllegalArgumentException unplayable) {
            Settings usualRules = remembered
                    .with(Option.PRESET, Preset.CLASSIC)
                    .with(Option.MODE, Mode.SOLO)
                    .with(Option.PEOPLE, 1);
            Settings usual = playable(overrides.apply(usualRules));
            setAside(unplayable);
            return usual;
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
        return options.stream().anyMatch(option -> differs(option))
                // The user's levels, through which it would step, may not have been read.
                || options.stream().anyMatch(option -> !option.equals(Option.LEVEL) && isOverridden(option));
    }

    private boolean differs(Option<?> option) {
        // A variant is known by its id and parameters, and need not have an equals of its own.
        return option.equals(Option.VARIANT)
                ? !inForce.text(option).equals(remembered.text(option))
                : !inForce.get(option).equals(remembered.get(option));
    }

    /** Whether the flags would undo another choice of that option. */
    private <T> boolean isOverridden(Option<T> option) {
        try {
            Settings other = remembered.with(option, remembered.stepped(option, 1));
            return !overrides.apply(other).text(option).equals(other.text(option));
        } catch (IllegalArgumentException conflict) {
            return true;
        }
    }

    public Settings inForce() {
        return inForce;
    }

    /** The mode lasts for this run, so that the next opens on the first screen's solo game. */
    public void choose(Mode mode) {
        if (remembered.get(Option.MODE) != Mode.SOLO) {
            change(settings -> settings.with(Option.MODE, Mode.SOLO));
        }
        inForce = inForce.with(Option.MODE, mode);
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
