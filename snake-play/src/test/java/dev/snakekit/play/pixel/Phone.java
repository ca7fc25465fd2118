package dev.snakekit.play.pixel;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.view.Orientation;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A touch screen that is worked by a finger in made-up time. */
final class Phone {
    final double density;

    private final Map<Runnable, Long> timers = new HashMap<>();
    private long now;

    final FakePainter painter = new FakePainter() {
        @Override
        public Runnable after(long nanos, Runnable task) {
            timers.put(task, now + nanos);
            return () -> timers.remove(task);
        }
    };
    final Arcade arcade;
    final PixelView view;
    int width;
    int height;

    Phone(Arcade.Builder builder, int width, int height) {
        this(builder, width, height, 2);
    }

    Phone(Arcade.Builder builder, int width, int height, double density) {
        this.density = density;
        arcade = builder.build();
        view = new PixelView(arcade, painter, () -> now);
        view.setTouch(true);
        view.setShowing(true);
        hold(width, height);
    }

    Phone hold(int width, int height) {
        this.width = width;
        this.height = height;
        view.resize(width, height, density);
        return this;
    }

    Phone pass(int millis) {
        for (int passed = 0; passed < millis; passed += 100) {
            now += 100_000_000;
            for (Runnable task : List.copyOf(timers.keySet())) {
                if (timers.getOrDefault(task, Long.MAX_VALUE) <= now) {
                    timers.remove(task);
                    task.run();
                }
            }
            view.frame();
        }
        return this;
    }

    Phone swipe(Direction way) {
        view.press(width / 2.0, height / 2.0);
        view.release(width / 2.0 + 40 * way.dx(), height / 2.0 + 40 * way.dy());
        return this;
    }

    /** Swipes towards the food, by what is seen, until the game is over or has that score. */
    Phone eat(int score) {
        for (int step = 0;
                step < 200 && !arcade.game().isOver() && arcade.game().snake().score() < score;
                step++) {
            GameView game = arcade.game();
            Field field = arcade.scene().field();
            Cell head = field.snakes().get(0).body().get(0);
            Cell food = field.goals().get(0);
            Orientation seen =
                    new BoardTurning(width, height).test(field.board()) ? Orientation.TURNED : Orientation.UPRIGHT;
            Stream.of(Direction.values())
                    .filter(way -> way != game.snake().heading().opposite() && game.isSafe(0, way))
                    .min(Comparator.comparingInt(
                            way -> Math.abs(head.towards(way).x() - food.x())
                                    + Math.abs(head.towards(way).y() - food.y())))
                    .ifPresent(way -> swipe(seen.onScreen(way)));
            long ticks = game.ticks();
            for (int wait = 0; wait < 30 && arcade.game().ticks() == ticks; wait++) {
                pass(100);
            }
        }
        return this;
    }

    /** Drags up by that much, and rests before lifting. Returns whether anything moved. */
    boolean scroll(int distance) {
        List<Label> before = painter.labels;
        view.press(width / 3.0, height / 2.0);
        view.drag(width / 3.0, height / 2.0 - distance);
        pass(100).view.release(width / 3.0, height / 2.0 - distance);
        return !before.equals(painter.labels);
    }

    /** Puts a finger on a text, after scrolling to it if need be. Returns where. */
    double[] press(String text) {
        if (!painter.words().contains(text)) {
            scroll(-10_000);
        }
        while (!painter.words().contains(text)) {
            if (!scroll(60)) {
                throw new AssertionError("no " + text + " in " + painter.words());
            }
        }
        var box = painter.boundsOf(text);
        double[] place = {box.centreX() / density, Math.min(box.centreY() / density, height - 1)};
        view.press(place[0], place[1]);
        return place;
    }

    Phone tap(String text) {
        double[] place = press(text);
        view.release(place[0], place[1]);
        return pass(200);
    }

    List<String> items() {
        return arcade.scene().panel().orElseThrow().menu().items().stream()
                .map(Menu.Item::label)
                .toList();
    }
}
