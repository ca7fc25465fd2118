package dev.snakekit.play.settings;

import dev.snakekit.core.Board;
import dev.snakekit.core.Level;
import dev.snakekit.core.Modifiers;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Providers;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.text.Names;
import dev.snakekit.play.scene.Theme;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A value for each {@link Option}, and the rules that they add up to. Immutable. */
public final class Settings {
    private final Map<Option<?>, Object> chosen;
    private final Supplier<List<Level>> usersLevels;

    private final List<Theme> themes;
    private final Providers providers;

    private Settings(
            Map<Option<?>, Object> chosen, Supplier<List<Level>> usersLevels, List<Theme> themes, Providers providers) {
        this.themes = themes;
        this.providers = providers;
        this.chosen = chosen;
        this.usersLevels = usersLevels;
    }

    /** Every option at its usual value. {@code usersLevels} is asked only when levels are listed or looked up. */
    public static Settings defaults(Supplier<List<Level>> usersLevels) {
        return defaults(usersLevels, Providers.builtIn());
    }

    /** The same, where those variants can be named. */
    public static Settings defaults(Supplier<List<Level>> usersLevels, Providers providers) {
        return new Settings(Map.of(), usersLevels, Theme.BUILT_IN, providers);
    }

    /** What was chosen, or else what the preset or level has. */
    @SuppressWarnings("unchecked") // Only with() adds to the map, and it pairs an option with its own type.
    public <T> T get(Option<T> option) {
        T value = (T) chosen.get(option);
        return value != null ? value : option.usual.apply(this);
    }

    /** That value as it is typed. */
    public <T> String text(Option<T> option) {
        return option.printer.apply(get(option));
    }

    /**
     * These settings with one changed, and without those that it overrules: a preset resets what was changed on top
     * of the last one, a level brings its own size and edges, a size means an open board, and other rules are no
     * longer the daily game. An action that loses its key to another gets that one's old key.
     *
     * @throws IllegalArgumentException if the value is out of the option's range
     */
    public <T> Settings with(Option<T> option, T value) {
        // Parsing checks the range. A level, theme or variant has none, and need not be among those that can be named.
        T checked = option == Option.LEVEL || option == Option.THEME || option == Option.VARIANT
                ? value
                : option.parser.apply(this, option.printer.apply(value));
        Map<Option<?>, Object> changed = new HashMap<>(chosen);
        if (option == Option.PRESET) {
            Option.TWEAKS.forEach(changed::remove);
        } else if (option == Option.LEVEL) {
            changed.remove(Option.SIZE);
            changed.remove(Option.EDGES);
        } else if (option == Option.SIZE) {
            changed.put(Option.LEVEL, LevelChoice.NONE);
        } else if (option == Option.PEOPLE) {
            changed.remove(Option.BOTS);
        } else if (Option.KEYS.contains(option)) {
            Option.KEYS.stream().filter(key -> get(key).equals(checked)).forEach(key -> changed.put(key, get(option)));
        }
        if (option == Option.PRESET || Option.TWEAKS.contains(option)) {
            changed.remove(Option.MODE, Mode.DAILY);
        }
        changed.put(option, checked);
        return new Settings(
                changed, usersLevels, checked instanceof Theme theme ? themesWith(theme) : themes, providers);
    }

    /** A host's theme stays on offer after the player has tried another. */
    private List<Theme> themesWith(Theme theme) {
        return themes.contains(theme)
                ? themes
                : Stream.concat(
                                Stream.of(theme),
                                themes.stream().filter(other -> !other.name().equals(theme.name())))
                        .toList();
    }

    List<Theme> themes() {
        return themes;
    }

    /**
     * As {@link #with}, for a value as it is typed.
     *
     * @throws IllegalArgumentException if it is no value of that option, with a message that says what would be
     */
    public <T> Settings withText(Option<T> option, String text) {
        return with(option, option.parser.apply(this, text));
    }

    /** As {@link #withText}, for the key of an action that is given by its name, such as {@code pause}. */
    public Settings withKey(String action, String key) {
        List<String> actions = Stream.of(Action.values()).map(Names::of).toList();
        return withText(Option.KEYS.get(Names.find("action", action, actions)), key);
    }

    /** The value that the menu shows {@code step} places from the current one, going round. */
    public <T> T stepped(Option<T> option, int step) {
        List<T> choices = option.choices.apply(this, get(option));
        int at = texts(option).indexOf(text(option));
        return choices.get(Math.floorMod(at < 0 ? Math.min(step, 0) : at + step, choices.size()));
    }

    /** The values that the menu offers for the option of that name, as they are typed; none if there is no such. */
    public List<String> choices(String name) {
        return Option.ALL.stream()
                .filter(option -> option.name().equals(name))
                .flatMap(option -> texts(option).stream())
                .toList();
    }

    private <T> List<String> texts(Option<T> option) {
        return option.choices.apply(this, get(option)).stream()
                .map(option.printer)
                .toList();
    }

    /** Every option, in an order in which none resets one that was set before it. */
    public static List<Option<?>> options() {
        return Option.ALL;
    }

    /** What to store to turn {@code before} into these settings; an empty value stands for the usual one. */
    public Map<String, String> changesSince(Settings before) {
        Map<String, String> changes = new LinkedHashMap<>();
        for (Option<?> option : Option.ALL) {
            if (!stored(option).equals(before.stored(option))) {
                changes.put(option.name(), stored(option));
            }
        }
        return changes;
    }

    private String stored(Option<?> option) {
        // No other program could read the name of a host's theme.
        boolean hostsTheme = chosen.get(option) instanceof Theme theme && !Theme.BUILT_IN.contains(theme);
        return chosen.containsKey(option) && !hostsTheme ? text(option) : "";
    }

    /**
     * The rules of the next game. For the daily, the classic ones, to which the date adds a board and variants.
     *
     * @throws IllegalArgumentException if the choices cannot be played together
     */
    public Rules rules() {
        if (get(Option.MODE) == Mode.DAILY) {
            return Preset.CLASSIC.rules();
        }
        Rules.Builder rules = presetRules().toBuilder();
        Size size = get(Option.SIZE);
        get(Option.LEVEL)
                .level()
                .ifPresentOrElse(rules::level, () -> rules.board(Board.walled(size.width(), size.height())));
        get(Option.VARIANT).forEach(rules::variant);
        return rules.wrap(get(Option.EDGES))
                .growth(get(Option.GROWTH))
                .timeLimit(get(Option.TIME_LIMIT))
                .goal(get(Option.GOAL))
                .speed(speed())
                .foodCount(get(Option.FOODS))
                .players(get(Option.MODE) == Mode.VERSUS ? get(Option.PEOPLE) + get(Option.BOTS) : 1)
                .build();
    }

    /** A preset that keeps one speed borrows the classic curve when speed-up is switched on. */
    private SpeedPolicy speed() {
        Speed speed = get(Option.SPEED);
        if (!get(Option.SPEED_UP)) {
            return SpeedPolicy.constant(Duration.ofMillis(speed.millis()));
        }
        return speed.along(
                Option.SPEED_UP.usual.apply(this)
                        ? presetCurve()
                        : (SpeedCurve) Preset.CLASSIC.rules().speed());
    }

    Rules presetRules() {
        return get(Option.PRESET).rules();
    }

    SpeedCurve presetCurve() {
        return (SpeedCurve) presetRules().speed();
    }

    /** The board before its size and edges are changed. */
    Board baseBoard() {
        return get(Option.LEVEL).level().map(Level::board).orElse(presetRules().board());
    }

    /** What the level adds to the rules. */
    Modifiers modifiers() {
        return get(Option.LEVEL).level().map(Level::modifiers).orElse(Modifiers.NONE);
    }

    Providers providers() {
        return providers;
    }

    List<LevelChoice> levels() {
        return LevelChoice.all(usersLevels.get());
    }
}
