package dev.snakekit.play.settings;

import dev.snakekit.core.Direction;
import dev.snakekit.core.text.Names;
import dev.snakekit.play.input.Input;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What keys mean under some settings. Arrows and Space always work, and hjkl unless bound to something else. */
public final class Keys {
    /** The keys of the Russian and Ukrainian layouts, and the Latin letters printed on them. */
    private static final String CYRILLIC = "йцукенгшщзфыівапролдячсмить";

    private static final String LATIN = "qwertyuiopassdfghjklzxcvbnm";

    /** In the order of {@link Direction}. */
    private static final String VI = "kljh";

    private final Settings settings;

    Keys(Settings settings) {
        this.settings = settings;
    }

    /** The same key gives the same value, whatever Caps Lock or a Cyrillic layout makes of it. */
    public static int plain(int codePoint) {
        int lower = Character.toLowerCase(codePoint);
        int at = CYRILLIC.indexOf(lower);
        return at < 0 ? lower : LATIN.charAt(at);
    }

    /** Whether that character can be bound: a letter, a digit or punctuation. */
    public static boolean isBindable(int codePoint) {
        return Character.isLetterOrDigit(codePoint) || (codePoint > ' ' && codePoint <= '~');
    }

    /** Whether the input is the key of that action. */
    public boolean means(Input input, Action action) {
        return bound(input).equals(Optional.of(action))
                || (action == Action.PAUSE && input.equals(new Input.Typed(' ')));
    }

    /** The way that a key or swipe points. */
    public Optional<Direction> direction(Input input) {
        if (input instanceof Input.Swipe swipe) {
            return Optional.of(swipe.direction());
        }
        if (input instanceof Input.Key key && key.compareTo(Input.Key.LEFT) <= 0) {
            return Optional.of(Direction.valueOf(key.name()));
        }
        Optional<Action> action = bound(input);
        if (action.isEmpty() && input instanceof Input.Typed typed && VI.indexOf(plain(typed.codePoint())) >= 0) {
            return Optional.of(Direction.values()[VI.indexOf(plain(typed.codePoint()))]);
        }
        return action.flatMap(Action::direction);
    }

    /** Whose input it is when two share the keyboard: the bound letters are the second person's. */
    public int person(Input input) {
        return bound(input).isPresent() ? 1 : 0;
    }

    /** The key of that action, as printed on it. */
    public String label(Action action) {
        return Character.toString(settings.get(Option.key(action))).toUpperCase(Locale.ROOT);
    }

    /** The four steering letters: "WASD". */
    public String steeringLabel() {
        return label(Action.UP) + label(Action.LEFT) + label(Action.DOWN) + label(Action.RIGHT);
    }

    /** Settings with that key for the action. An action that had the key gets this one's old key, so none is lost. */
    public Settings bind(Action action, int codePoint) {
        Settings swapped = bound(new Input.Typed(codePoint))
                .map(other -> settings.with(Option.key(other), settings.get(Option.key(action))))
                .orElse(settings);
        return swapped.with(Option.key(action), plain(codePoint));
    }

    /**
     * As {@link #bind(Action, int)}, for an action and a key as they are typed.
     *
     * @throws IllegalArgumentException if either is unknown
     */
    public Settings bind(String action, String key) {
        Action found = Action.values()[
                Names.find(
                        "action",
                        action,
                        Arrays.stream(Action.values()).map(Names::of).toList())];
        return settings.withText(Option.key(found), key);
    }

    /** Settings with the usual keys. */
    public Settings reset() {
        Settings reset = settings;
        for (Action action : Action.values()) {
            reset = reset.with(Option.key(action), action.usualKey());
        }
        return reset;
    }

    private Optional<Action> bound(Input input) {
        return input instanceof Input.Typed typed
                ? Arrays.stream(Action.values())
                        .filter(action -> settings.get(Option.key(action)) == plain(typed.codePoint()))
                        .findFirst()
                : Optional.empty();
    }
}
