package dev.snakekit.play;

import static java.time.Duration.ofMillis;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Status;
import java.util.List;
import java.util.stream.Collectors;

/** Sits at an arcade as a person would, in made-up time. */
final class Player {
    static final long MILLI = 1_000_000;

    /** A clock may have any origin; this one overflows within seconds. */
    static final long START = Long.MAX_VALUE - 1500 * MILLI;

    final Arcade arcade;

    private long now = START;

    Player(Arcade.Builder builder) {
        arcade = builder.build();
        arcade.advance(now);
    }

    /** Head at (5, 10) of a walled 20 rows, heading right, with a tick every 100 ms. */
    static Rules.Builder field(int width) {
        return Rules.builder()
                .board(Board.walled(width, 20))
                .start(new Cell(5, 10), Direction.RIGHT, 3)
                .speed(SpeedPolicy.constant(ofMillis(100)));
    }

    static Player of(Rules.Builder rules) {
        return new Player(Arcade.builder().rules(rules.build()).seed(1));
    }

    Player press(Input... inputs) {
        for (Input input : inputs) {
            arcade.input(now, input);
        }
        return this;
    }

    Player type(String keys) {
        keys.codePoints().forEach(key -> press(new Input.Typed(key)));
        return this;
    }

    /** Wakes the arcade exactly when it asks, as a good frontend does. */
    Player pass(long millis) {
        long end = now + millis * MILLI;
        while (arcade.nextWake().isPresent() && arcade.nextWake().getAsLong() - end < 0) {
            jump(arcade.nextWake().getAsLong() - now);
        }
        return jump(end - now);
    }

    Player jump(long nanos) {
        now += nanos;
        arcade.advance(now);
        return this;
    }

    long untilWake() {
        return arcade.nextWake().orElseThrow() - now;
    }

    /** Waits for the next tick. */
    Player tick() {
        for (Object before = scene().field(); scene().field() == before; ) {
            jump(untilWake());
        }
        return this;
    }

    Player untilPanel() {
        while (scene().panel().isEmpty()) {
            tick();
        }
        return this;
    }

    /** Goes straight for the food until the score is reached, which a short snake survives. */
    Player eatUntil(int score) {
        while (arcade.game().snake().score() < score) {
            Cell food = scene().field().goals().get(0);
            Direction best = null;
            for (Direction way : Direction.values()) {
                Cell next = head().towards(way);
                boolean open = way != snake().heading().opposite()
                        && scene().field().board().contains(next.x(), next.y())
                        && !scene().field().board().isWall(next.x(), next.y())
                        && !snake().body().contains(next);
                if (open && (best == null || distance(next, food) < distance(head().towards(best), food))) {
                    best = way;
                }
            }
            press(new Input.Swipe(best)).tick();
        }
        return this;
    }

    private static int distance(Cell from, Cell to) {
        return Math.abs(from.x() - to.x()) + Math.abs(from.y() - to.y());
    }

    /** Picks each in turn. */
    Player pick(String first, String... more) {
        pickOne(first);
        List.of(more).forEach(this::pickOne);
        return this;
    }

    private Player pickOne(String label) {
        return press(new Input.Pick(labels().indexOf(item(label).label()), 0));
    }

    /** Steps an option until it shows that value. */
    Player set(String label, String value) {
        for (int tries = 0; !item(label).value().equals(value); tries++) {
            if (tries > 50) {
                throw new AssertionError(label + " never shows " + value);
            }
            pick(label);
        }
        return this;
    }

    Menu.Item item(String label) {
        return panel().menu().items().stream()
                .filter(item -> item.label().startsWith(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no " + label + " in " + labels()));
    }

    List<String> labels() {
        return panel().menu().items().stream().map(Menu.Item::label).toList();
    }

    Scene scene() {
        return arcade.scene();
    }

    Panel panel() {
        return scene().panel().orElseThrow();
    }

    String title() {
        return scene().panel().map(Panel::title).orElse("");
    }

    String text() {
        return panel().blocks().stream().map(Block::toString).collect(Collectors.joining("\n"));
    }

    Figure snake() {
        return scene().field().snakes().get(0);
    }

    Cell head() {
        return snake().body().get(0);
    }

    String stat(String label) {
        return scene().status().stats().stream()
                .filter(stat -> stat.label().equals(label))
                .map(Status.Stat::value)
                .findFirst()
                .orElseThrow();
    }
}
