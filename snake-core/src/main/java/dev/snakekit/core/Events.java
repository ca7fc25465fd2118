package dev.snakekit.core;

import dev.snakekit.core.engine.EventLog;
import dev.snakekit.core.variant.ItemKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes {@link Event}s of the numbers in a game's log. */
final class Events {
    private Events() {}

    static List<Event> of(StateView game) {
        EventLog log = game.state.events;
        if (!log.isOf(game.ticks())) {
            return List.of();
        }
        List<Event> events = new ArrayList<>();
        for (EventLog.Entry entry : log.entries()) {
            if (entry.type() != EventLog.Type.LIFTED
                    || !game.snake(entry.subject()).isAlive()) {
                events.add(event(game, entry));
            }
        }
        game.ending().ifPresent(ending -> events.add(new Event.Ended(ending)));
        return List.copyOf(events);
    }

    private static Event event(GameView game, EventLog.Entry entry) {
        Rules rules = game.rules();
        Board board = rules.board();
        Cell cell = board.cell(entry.cell());
        int subject = entry.subject();
        int other = entry.other();
        return switch (entry.type()) {
            case ATE -> new Event.Ate(subject, thing(rules, other), cell, points(rules, other));
            case PLACED -> new Event.Placed(thing(rules, subject), cell);
            case REMOVED -> new Event.Removed(thing(rules, subject), cell);
            case MOVED -> new Event.Moved(thing(rules, subject), cell, board.cell(other));
            case WARPED -> new Event.Warped(subject, cell, board.cell(other));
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
        return thing == EventLog.FOOD
                ? new Event.Thing(Content.FOOD, 0, Optional.empty())
                : new Event.Thing(Content.BONUS, EventLog.bonus(thing), Optional.empty());
    }

    private static int points(Rules rules, int thing) {
        if (thing >= 0) {
            return 0;
        }
        return thing == EventLog.FOOD
                ? rules.pointsPerFood()
                : rules.engine.bonus().points().get(EventLog.bonus(thing));
    }
}
