package dev.snakekit.bench.frame;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.Variants;
import dev.snakekit.core.variant.World;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.pixel.Painter;
import dev.snakekit.play.pixel.Picture;
import dev.snakekit.play.pixel.PixelView;
import dev.snakekit.play.text.Display;
import dev.snakekit.play.text.TextView;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Prints the CPU time that a view takes to advance a demo, build its scene and draw it, before a toolkit copies the
 * frame. It needs no display.
 */
public final class FrameBenchmark implements Painter {
    private static final Duration TICK = Duration.ofMillis(100);
    private static final int FRAMES = 1800;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private long now;

    private FrameBenchmark() {}

    /** Takes no arguments. */
    public static void main(String[] arguments) {
        System.out.printf("%n| Frame, ms | Window, mean | p99 | Terminal, mean | p99 |%n|---|---|---|---|---|%n");
        row("40x30", rules(40, 30), 0);
        row("151x61", rules(151, 61), 0);
        row("1024x1024", rules(1024, 1024), 0);
        row("1024x1024, 200,000 segments", rules(1024, 1024).variant(Variants.trail()), 200_000);
        row("1024x1024, 116,964 items", rules(1024, 1024).variant(new Littered()), 0);
    }

    private static Rules.Builder rules(int width, int height) {
        return Preset.CLASSIC.rules().toBuilder()
                .board(Board.walled(width, height))
                .speed(SpeedPolicy.constant(TICK));
    }

    private static void row(String name, Rules.Builder rules, int ticks) {
        FrameBenchmark window = new FrameBenchmark();
        PixelView pixels = new PixelView(window.demo(rules.build(), ticks), window, () -> window.now);
        pixels.resize(900, 900, 1);
        pixels.setShowing(true);
        String inWindow = window.measure(1_000_000_000 / 60, pixels::frame);

        FrameBenchmark terminal = new FrameBenchmark();
        TextView text = new TextView(terminal.demo(rules.build(), ticks), new Display(Display.Colours.TRUE, true));
        text.resize(80, 24);
        String inTerminal =
                terminal.measure(TICK.toNanos(), () -> text.draw(terminal.now, (column, row, glyph, width, pen) -> {}));
        System.out.printf("| %s | %s | %s |%n", name, inWindow, inTerminal);
    }

    private Arcade demo(Rules rules, int ticks) {
        Arcade arcade = Arcade.builder()
                .rules(rules)
                .seed(1)
                .demo(true)
                .pilot(() -> FrameBenchmark::sweep)
                .build();
        for (int tick = 0; tick < ticks; tick++) {
            now += TICK.toNanos();
            arcade.advance(now);
        }
        return arcade;
    }

    /** Goes to and fro along the rows and back up the first column, which takes no thought on any board. */
    private static Direction sweep(GameView game, int player) {
        Board board = game.rules().board();
        Cell head = game.snake().head();
        if (head.x() == 0) {
            return head.y() == 0 ? Direction.RIGHT : Direction.UP;
        }
        Direction along = head.y() % 2 == 0 ? Direction.RIGHT : Direction.LEFT;
        int last = along == Direction.RIGHT ? board.width() - 1 : head.y() == board.height() - 1 ? 0 : 1;
        return head.x() == last || along == game.snake().heading().opposite() ? Direction.DOWN : along;
    }

    private String measure(long nanos, Runnable frame) {
        double[] millis = new double[FRAMES];
        // The first round only warms the compiler up.
        for (int i = 0; i < 2 * FRAMES; i++) {
            now += nanos;
            long start = THREADS.getCurrentThreadCpuTime();
            frame.run();
            millis[i % FRAMES] = (THREADS.getCurrentThreadCpuTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        double mean = Arrays.stream(millis).average().orElseThrow();
        return String.format(Locale.ROOT, "%.2f | %.1f", mean, millis[FRAMES * 99 / 100]);
    }

    /** Marks the floor of every ninth cell. */
    private record Littered() implements Variant {
        private static final ItemKind MARK = new ItemKind(
                "mark", ItemKind.Role.PASSABLE, ItemKind.Shape.TARGET, ItemKind.Tone.MAGIC, '+', "Harmless");

        @Override
        public String id() {
            return "littered/1";
        }

        @Override
        public String help() {
            return "Marks lie all over the floor";
        }

        @Override
        public List<ItemKind> items() {
            return List.of(MARK);
        }

        @Override
        public void setUp(World world) {
            Board board = world.rules().board();
            for (int y = 0; y < board.height(); y += 3) {
                for (int x = 0; x < board.width(); x += 3) {
                    world.put(MARK, board.index(x, y), 0);
                }
            }
        }
    }

    @Override
    public double textWidth(String text, double size, boolean bold) {
        return 0.6 * size * text.length();
    }

    @Override
    public void show(Picture picture) {}

    @Override
    public void animate(boolean on) {}

    @Override
    public void later(Runnable task) {}
}
