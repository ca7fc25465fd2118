package dev.snakekit.play.match;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Event;
import dev.snakekit.core.GameView;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.scene.Piece;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Watches a game's ticks, and describes what there is to see during and between them. */
public final class Animator {
    private static final long EFFECT_TIME = TimeUnit.MILLISECONDS.toNanos(550);
    private static final int MOST_EFFECTS = 16;
    /** When more things than this go in one tick, they only fade. */
    private static final int MOST_BREAKING = 9;

    private record TimedEffect(Piece piece, Cell cell, int points, long begins) {}

    private final Supplier<GameView> game;
    private final List<Integer> people;
    private final Deque<TimedEffect> timedEffects = new ArrayDeque<>();
    private @Nullable FieldTracker tracker;
    private boolean gliding;
    private long clock;

    /** Takes the players who are people, whose view it shows. */
    Animator(Supplier<GameView> game, List<Integer> people) {
        this.game = game;
        this.people = people;
    }

    Animator(Supplier<GameView> game) {
        this(game, List.of());
    }

    /** A game that is not moving. */
    public static Field still(GameView game) {
        return new FieldTracker(game, List.of()).field();
    }

    void pass(long nanos) {
        clock += nanos;
        timedEffects.removeIf(effect -> clock >= effect.begins() + EFFECT_TIME);
    }

    /** Runs {@code step}, after which the snakes glide for about {@code interval}. */
    void tick(Runnable step, Duration interval) {
        FieldTracker fields = tracker();
        step.run();
        GameView view = game.get();
        List<Event> events = view.events();
        fields.ticked(events);
        gliding = true;
        // Food is bitten when the gliding head has nearly covered it.
        long bite = clock + interval.toNanos() * 3 / 4;
        boolean breaks = events.stream().filter(Event.Removed.class::isInstance).count() <= MOST_BREAKING;
        for (Event event : events) {
            if (event instanceof Event.Ate ate) {
                add(fields.pieceOf(ate.thing()), ate.cell(), ate.points(), bite);
            } else if (event instanceof Event.Removed removed
                    && breaks
                    && removed.thing().content() == Content.WALL) {
                add(fields.pieceOf(removed.thing()), removed.cell(), 0, clock);
            } else if (event instanceof Event.Died died) {
                add(Icon.CRASH, died.cell(), 0, clock);
            } else if (event instanceof Event.Reversed turned) {
                add(Icon.PORTAL, view.snake(turned.snake()).head(), 0, clock);
            } else if (event instanceof Event.Warped warped) {
                add(Icon.PORTAL, warped.to(), 0, clock);
            }
        }
    }

    /** The game changed by something other than a tick, so nothing glides. */
    void jump() {
        tracker = null;
        gliding = false;
        timedEffects.clear();
    }

    private void add(Piece piece, Cell cell, int points, long begins) {
        if (timedEffects.size() == MOST_EFFECTS) {
            timedEffects.removeFirst();
        }
        timedEffects.addLast(new TimedEffect(piece, cell, points, begins));
    }

    private FieldTracker tracker() {
        if (tracker == null) {
            tracker = new FieldTracker(game.get(), people);
        }
        return tracker;
    }

    Field field() {
        return tracker().field();
    }

    /** As time passes with the game at {@code glide}; {@code ticking} if further ticks are coming. */
    Motion motion(double glide, boolean ticking) {
        List<Motion.Effect> effects = new ArrayList<>(timedEffects.size());
        for (TimedEffect effect : timedEffects) {
            double progress = (double) (clock - effect.begins()) / EFFECT_TIME;
            effects.add(new Motion.Effect(effect.piece(), effect.cell(), effect.points(), progress));
        }
        double shown = gliding ? glide : 1;
        return new Motion(shown, List.copyOf(effects), 1, ticking || shown < 1 || !effects.isEmpty());
    }
}
