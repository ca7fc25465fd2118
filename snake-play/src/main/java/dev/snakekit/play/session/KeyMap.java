package dev.snakekit.play.session;

import dev.snakekit.core.Direction;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.settings.Action;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/** What keys mean under some settings. Arrows and Space always work, and hjkl and 8426 unless they are bound. */
public record KeyMap(Settings settings, boolean touch) {
    /** Vi's keys, then the keypad's, each in the order of {@link Direction}. */
    private static final String SPARE_STEERING = "kljh8624";

    public boolean means(Input input, Action action) {
        return bound(input).equals(Optional.of(action))
                || (action == Action.PAUSE && input.equals(new Input.Typed(' ')));
    }

    /** The way that a key or swipe points. */
    public Optional<Direction> direction(Input input) {
        if (input instanceof Input.Swipe swipe) {
            return Optional.of(swipe.direction());
        }
        if (input instanceof Input.Typed typed) {
            return direction(bound(input).map(Action::ordinal).orElse(SPARE_STEERING.indexOf(typed.key()) % 4));
        }
        return input instanceof Input.Key key ? direction(key.ordinal()) : Optional.empty();
    }

    /** Actions and keys begin with the four directions, in the same order. */
    private static Optional<Direction> direction(int ordinal) {
        return ordinal >= 0 && ordinal < 4 ? Optional.of(Direction.values()[ordinal]) : Optional.empty();
    }

    /** Whose input it is when two share the keyboard: 1 for the bound letters, and 0 for the arrows and the rest. */
    public int person(Input input) {
        return bound(input).isPresent() ? 1 : 0;
    }

    /** The key of that action, as printed on it; empty for a player who has no keys. */
    public String label(Action action) {
        return touch
                ? ""
                : String.valueOf(Character.toChars(settings.get(Option.key(action))))
                        .toUpperCase(Locale.ROOT);
    }

    /** That letter for a button, unless the player has bound it to an action that works on every card. */
    public OptionalInt ifFree(char letter) {
        if (touch) {
            return OptionalInt.empty();
        }
        boolean taken = boundTo(letter)
                .filter(action -> action != Action.GHOST && action != Action.CHALLENGE)
                .isPresent();
        return taken ? OptionalInt.empty() : OptionalInt.of(letter);
    }

    /** The four steering letters: "WASD". */
    public String steeringLabel() {
        return label(Action.UP) + label(Action.LEFT) + label(Action.DOWN) + label(Action.RIGHT);
    }

    private Optional<Action> bound(Input input) {
        int key = input instanceof Input.Typed typed ? typed.key() : 0;
        // The Hebrew layout has the apostrophe on W.
        return boundTo(key).or(() -> key == '\'' ? boundTo('w') : Optional.empty());
    }

    private Optional<Action> boundTo(int key) {
        return Arrays.stream(Action.values())
                .filter(action -> settings.get(Option.key(action)) == key)
                .findFirst();
    }
}
