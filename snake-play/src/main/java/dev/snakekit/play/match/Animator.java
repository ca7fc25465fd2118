package dev.snakekit.play.match;

import dev.snakekit.core.Board;
import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Event;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Motion;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Watches a game's ticks, and describes what there is to see during and between them. */
public final class Animator {
    private static final long EFFECT_TIME = TimeUnit.MILLISECONDS.toNanos(550);
    private static final int MOST_EFFECTS = 16;

    private record TimedEffect(Icon icon, Cell cell, int points, long begins) {}

    private record Before(Cell tail, int length) {}

    private final Supplier<GameView> game;
    private final Deque<TimedEffect> timedEffects = new ArrayDeque<>();
    private final Map<Integer, Cell> crashes = new HashMap<>();
    private final Set<Integer> reversed = new HashSet<>();
    private List<Before> before = List.of();
    private long clock;
    private @Nullable Field field;

    Animator(Supplier<GameView> game) {
        this.game = game;
    }

    /** A game that is not moving. */
    public static Field still(GameView game) {
        return new Animator(() -> game).field();
    }

    void pass(long nanos) {
        clock += nanos;
        timedEffects.removeIf(effect -> clock >= effect.begins() + EFFECT_TIME);
    }

    /** Runs {@code step}, after which the snakes glide for about {@code interval}. */
    void tick(Runnable step, Duration interval) {
        GameView view = game.get();
        before = IntStream.range(0, view.snakes())
                .mapToObj(view::snake)
                .map(snake -> new Before(snake.tail(), snake.length()))
                .toList();
        step.run();
        field = null;
        reversed.clear();
        // Food is bitten when the gliding head has nearly covered it.
        long bite = clock + interval.toNanos() * 3 / 4;
        for (Event event : view.events()) {
            if (event instanceof Event.Ate ate && ate.thing().item().isEmpty()) {
                Icon icon = ate.thing().content() == Content.BONUS
                        ? Icon.ofBonus(ate.thing().bonusKind())
                        : Icon.FOOD;
                add(new TimedEffect(icon, ate.cell(), ate.points(), bite));
            } else if (event instanceof Event.Died died) {
                crashes.put(died.snake(), died.cell());
                add(new TimedEffect(Icon.CRASH, died.cell(), 0, clock));
            } else if (event instanceof Event.Reversed turned) {
                reversed.add(turned.snake());
            }
        }
    }

    /** The game changed by something other than a tick, so nothing glides. */
    void jump() {
        before = List.of();
        timedEffects.clear();
        crashes.clear();
        field = null;
    }

    private void add(TimedEffect effect) {
        if (timedEffects.size() == MOST_EFFECTS) {
            timedEffects.removeFirst();
        }
        timedEffects.addLast(effect);
    }

    Field field() {
        if (field == null) {
            GameView view = game.get();
            List<Figure> figures = new ArrayList<>();
            for (int number = 0; number < view.snakes(); number++) {
                figures.add(figure(view, number));
            }
            Cell focus = figures.stream()
                    .flatMap(figure -> figure.crash().stream())
                    .findFirst()
                    .orElse(view.snake().head());
            int lifetime = view.rules().bonus().map(BonusRules::lifetime).orElse(1);
            field = new Field(view.rules().board(), List.copyOf(figures), view.food(), view.bonus(), lifetime, focus);
        }
        return field;
    }

    private Figure figure(GameView view, int number) {
        Snake snake = view.snake(number);
        boolean moved = number < before.size() && snake.isAlive() && !snake.hasWaited() && !reversed.contains(number);
        Optional<Cell> vacated = moved && before.get(number).length() == snake.length()
                ? Optional.of(before.get(number).tail()).filter(tail -> !tail.equals(snake.tail()))
                : Optional.empty();
        Optional<Cell> crash = snake.isAlive()
                ? Optional.empty()
                : Optional.of(crashes.computeIfAbsent(
                        number, unseen -> cellAhead(view.rules().board(), snake)));
        return new Figure(snake.body(), snake.heading(), vacated, moved, crash);
    }

    /** Stands for the place of a death whose tick was not watched, as after a seek. */
    private static Cell cellAhead(Board board, Snake snake) {
        Cell ahead = snake.head().towards(snake.heading());
        Cell wall = board.wraps()
                ? new Cell(Math.floorMod(ahead.x(), board.width()), Math.floorMod(ahead.y(), board.height()))
                : ahead;
        return board.next(snake.head(), snake.heading()).orElse(wall);
    }

    /** As time passes with the game at {@code glide}; {@code ticking} if further ticks are coming. */
    Motion motion(double glide, boolean ticking) {
        List<Motion.Effect> effects = new ArrayList<>(timedEffects.size());
        for (TimedEffect effect : timedEffects) {
            double progress = (double) (clock - effect.begins()) / EFFECT_TIME;
            effects.add(new Motion.Effect(effect.icon(), effect.cell(), effect.points(), progress));
        }
        double shown = before.isEmpty() ? 1 : glide;
        return new Motion(shown, List.copyOf(effects), 1, ticking || shown < 1 || !effects.isEmpty());
    }
}
