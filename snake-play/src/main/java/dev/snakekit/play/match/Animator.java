package dev.snakekit.play.match;

import dev.snakekit.core.Board;
import dev.snakekit.core.Bonus;
import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Cell;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Snake;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Motion;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Watches a game's ticks, and describes what there is to see during and between them. */
public final class Animator {
    private static final long EFFECT_TIME = TimeUnit.MILLISECONDS.toNanos(550);
    private static final int MOST_EFFECTS = 16;

    private record TimedEffect(Icon icon, Cell cell, int points, long begins) {}

    private record Before(Cell tail, int score, boolean alive) {}

    private final Supplier<GameView> game;
    private final Deque<TimedEffect> timedEffects = new ArrayDeque<>();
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
        Optional<Bonus> bonus = view.bonus();
        before = new ArrayList<>();
        for (int player = 0; player < view.players(); player++) {
            Snake snake = view.snake(player);
            before.add(new Before(snake.tail(), snake.score(), snake.isAlive()));
        }
        step.run();
        field = null;
        long bite = clock + interval.toNanos() * 3 / 4;
        for (int player = 0; player < view.players(); player++) {
            Snake snake = view.snake(player);
            int points = snake.score() - before.get(player).score();
            if (snake.outcome() == Outcome.ATE_BONUS) {
                add(new TimedEffect(Icon.ofBonus(bonus.orElseThrow().kind()), snake.head(), points, bite));
            } else if (snake.outcome() == Outcome.ATE || (snake.outcome() == Outcome.FILLED_BOARD && points > 0)) {
                add(new TimedEffect(Icon.FOOD, snake.head(), points, bite));
            } else if (before.get(player).alive() && !snake.isAlive()) {
                add(new TimedEffect(Icon.CRASH, crash(view.rules().board(), snake), 0, clock));
            }
        }
    }

    /** The game changed by something other than a tick, so nothing glides. */
    void jump() {
        before = List.of();
        timedEffects.clear();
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
            for (int player = 0; player < view.players(); player++) {
                figures.add(figure(view, player));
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

    private Figure figure(GameView view, int player) {
        Snake snake = view.snake(player);
        boolean moved = !before.isEmpty() && snake.isAlive();
        Optional<Cell> vacated = moved
                ? Optional.of(before.get(player).tail()).filter(tail -> !tail.equals(snake.tail()))
                : Optional.empty();
        Optional<Cell> crash = snake.isAlive()
                ? Optional.empty()
                : Optional.of(crash(view.rules().board(), snake));
        return new Figure(snake.body(), snake.heading(), vacated, moved, crash);
    }

    private static Cell crash(Board board, Snake snake) {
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
