package dev.snakekit.play.screen;

import dev.snakekit.core.Direction;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.session.KeyMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** A menu's selection, and what keys and the pointer do to it. */
final class Choices {
    private static final int PAGE = 10;

    /** An item with what choosing it does; an adjustable one is told which way to step. */
    record Choice(Menu.Item item, String hint, IntConsumer action, boolean shown, OptionalInt key) {
        static Choice of(String label, String value, Runnable action) {
            return new Choice(new Menu.Item(label, value, false), "", step -> action.run(), true, OptionalInt.empty());
        }

        static Choice adjustable(String label, String value, IntConsumer action) {
            return new Choice(new Menu.Item(label, value, true), "", action, true, OptionalInt.empty());
        }

        Choice explained(String explanation) {
            return new Choice(item, explanation, action, shown, key);
        }

        Choice pictured(Field picture) {
            return new Choice(
                    new Menu.Item(item.label(), item.value(), false, Optional.of(picture)), hint, action, shown, key);
        }

        /** A button that this letter chooses, if there is one. */
        Choice onKey(OptionalInt letter) {
            String value = letter.isPresent() ? String.valueOf((char) Character.toUpperCase(letter.getAsInt())) : "";
            return new Choice(new Menu.Item(item.label(), value, false, item.picture()), hint, action, shown, letter);
        }

        Choice shownIf(boolean condition) {
            return new Choice(item, hint, action, condition, key);
        }
    }

    private final Menu.Layout layout;
    private final Supplier<List<Choice>> choices;
    private int selected;

    /** {@code choices} is asked each time, and gives at least one. */
    Choices(Menu.Layout layout, Supplier<List<Choice>> choices) {
        this.layout = layout;
        this.choices = () -> choices.get().stream().filter(Choice::shown).toList();
    }

    Menu menu() {
        List<Choice> all = choices.get();
        return new Menu(layout, all.stream().map(Choice::item).toList(), Math.min(selected, all.size() - 1));
    }

    int selected() {
        return Math.min(selected, choices.get().size() - 1);
    }

    void select(int position) {
        selected = position;
    }

    String hint() {
        List<Choice> all = choices.get();
        return all.get(Math.min(selected, all.size() - 1)).hint();
    }

    void handle(Input input, KeyMap keys) {
        List<Choice> all = choices.get();
        selected = Math.min(selected, all.size() - 1);
        if (input instanceof Input.Hover hover && hover.item() >= 0 && hover.item() < all.size()) {
            selected = hover.item();
        } else if (input instanceof Input.Pick pick && pick.item() >= 0 && pick.item() < all.size()) {
            selected = pick.item();
            all.get(selected).action().accept(pick.step() < 0 ? -1 : 1);
        } else if (input == Input.Key.ENTER || input.equals(new Input.Typed(' '))) {
            // Each button names its own key, wherever the pointer rests.
            all.get(layout == Menu.Layout.LIST ? selected : 0).action().accept(1);
        } else if (layout == Menu.Layout.LIST) {
            selected = Math.max(0, Math.min(all.size() - 1, selected + jump(input, all.size())));
            keys.direction(input).ifPresent(direction -> move(direction, all));
        } else if (input instanceof Input.Typed typed) {
            all.stream()
                    .filter(choice -> choice.key().equals(OptionalInt.of(typed.key())))
                    .findFirst()
                    .ifPresent(choice -> choice.action().accept(1));
        }
    }

    private static int jump(Input input, int count) {
        Map<Input, Integer> jumps = Map.of(
                Input.Key.HOME, -count, Input.Key.END, count, Input.Key.PAGE_UP, -PAGE, Input.Key.PAGE_DOWN, PAGE);
        return input instanceof Input.Scroll scroll ? scroll.notches() : jumps.getOrDefault(input, 0);
    }

    private void move(Direction direction, List<Choice> all) {
        Choice current = all.get(selected);
        selected = Math.floorMod(selected + direction.dy(), all.size());
        if (direction.dx() != 0 && current.item().adjustable()) {
            current.action().accept(direction.dx());
        }
    }
}
