package dev.snakekit.core;

import dev.snakekit.core.variant.ItemKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What the latest full tick did, kept as numbers so that {@link Event}s are made only for those who ask. */
final class EventLog {
    /** A thing is this, an item's kind from 0 up, or {@link #bonus}. */
    static final int FOOD = -1;

    static final long NO_TICK = -1;

    enum EventType {
        ATE,
        PLACED,
        REMOVED,
        MOVED,
        WARPED,
        REVERSED,
        DIED,
        /** A snake was cleared off the board. That is a death, unless it has been placed again. */
        LIFTED
    }

    private static final EventType[] TYPES = EventType.values();
    private static final int SIZE = 4;

    private int[] numbers = new int[16 * SIZE];
    private int length;

    /** The tick that is logged. The shortcut logs nothing, as nothing happens in it. */
    private long tick = NO_TICK;

    static int bonus(int kind) {
        return FOOD - 1 - kind;
    }

    void begin(long tick) {
        this.tick = tick;
        length = 0;
    }

    /** Takes the event's snake or thing, then its cell, then its other part: a thing, a cell or an outcome. */
    void add(EventType type, int subject, int cell, int other) {
        if (length == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * length);
        }
        numbers[length] = type.ordinal();
        numbers[length + 1] = subject;
        numbers[length + 2] = cell;
        numbers[length + 3] = other;
        length += SIZE;
    }

    List<Event> read(GameView game) {
        if (tick != game.ticks()) {
            return List.of();
        }
        List<Event> events = new ArrayList<>();
        for (int at = 0; at < length; at += SIZE) {
            EventType type = TYPES[numbers[at]];
            if (type != EventType.LIFTED || !game.snake(numbers[at + 1]).isAlive()) {
                events.add(event(game, type, numbers[at + 1], numbers[at + 2], numbers[at + 3]));
            }
        }
        game.ending().ifPresent(ending -> events.add(new Event.Ended(ending)));
        return List.copyOf(events);
    }

    private static Event event(GameView game, EventType type, int subject, int index, int other) {
        Rules rules = game.rules();
        Cell cell = rules.board().cell(index);
        return switch (type) {
            case ATE -> new Event.Ate(subject, thing(rules, other), cell, points(rules, other));
            case PLACED -> new Event.Placed(thing(rules, subject), cell);
            case REMOVED -> new Event.Removed(thing(rules, subject), cell);
            case MOVED ->
                new Event.Moved(thing(rules, subject), cell, rules.board().cell(other));
            case WARPED -> new Event.Warped(subject, cell, rules.board().cell(other));
            case REVERSED -> new Event.Reversed(subject);
            case DIED ->
                new Event.Died(
                        subject, cell, Outcome.of(other), game.snake(subject).lastCause());
            case LIFTED -> new Event.Died(subject, cell, Outcome.HIT_SNAKE, "");
        };
    }

    private static Event.Thing thing(Rules rules, int thing) {
        if (thing >= 0) {
            ItemKind kind = rules.itemKinds().get(thing);
            return new Event.Thing(Content.of(VariantSet.code(kind)), 0, Optional.of(kind));
        }
        return thing == FOOD
                ? new Event.Thing(Content.FOOD, 0, Optional.empty())
                : new Event.Thing(Content.BONUS, bonus(thing), Optional.empty());
    }

    private static int points(Rules rules, int thing) {
        return thing >= 0 ? 0 : thing == FOOD ? rules.pointsPerFood() : rules.bonusPoints(bonus(thing));
    }
}
