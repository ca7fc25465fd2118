package dev.snakekit.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.snakekit.core.testkit.Generators;
import dev.snakekit.core.testkit.Scenario;
import dev.snakekit.core.testkit.Seeded;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** What the engine promises beyond the rules, which {@link EngineProperties} checks. */
@AddLifecycleHook(Seeded.class)
class GameProperties {
    @Provide
    Arbitrary<Scenario> scenarios() {
        return Generators.scenarios(Generators.rules());
    }

    @Provide
    Arbitrary<Scenario> sparseScenarios() {
        return Generators.scenarios(Generators.rules()
                .map(rules -> rules.toBuilder()
                        .board(Board.walled(150, 100).withWrap(rules.board().wraps()))
                        .foodCount(Math.min(rules.foodCount(), 3))
                        .build())
                .ignoreException(IllegalArgumentException.class));
    }

    /** A large board is not copied whole while little is on it. */
    @Property
    void theSafeMovesAreThoseThatAreSafe(@ForAll("scenarios") Scenario scenario) {
        scenario.play((before, moves, after) -> {
            for (int player = 0; player < after.players(); player++) {
                for (Direction move : Direction.values()) {
                    assertThat((after.safeMoves(player) >> move.ordinal() & 1) == 1)
                            .isEqualTo(after.isSafe(player, move));
                }
            }
        });
    }

    @Property(tries = 30)
    void aCopyOfASparseBoardLeavesNothingBehind(@ForAll("sparseScenarios") Scenario scenario) {
        Game game = scenario.play();
        Game scratch = Game.start(scenario.rules(), ~scenario.seed());
        for (Game source : List.of(game, scenario.start())) {
            scratch.copyFrom(source);
            assertThat(wholeBoard(scratch)).isEqualTo(wholeBoard(source));
        }
    }

    private static byte[] wholeBoard(Game game) {
        byte[] seen = new byte[301 * 301];
        game.observe(0, 150, seen);
        return seen;
    }

    @Property(tries = 100)
    void aBoardCanBeFilled(
            @ForAll @IntRange(min = 2, max = 12) int width,
            @ForAll @IntRange(min = 1, max = 6) int rowPairs,
            @ForAll @IntRange(min = 1, max = 20) int foods,
            @ForAll boolean solidTail,
            @ForAll long seed) {
        int height = 2 * rowPairs;
        Rules rules = Rules.builder()
                .board(Board.walled(width, height))
                .start(new Cell(0, 0), Direction.RIGHT, 1)
                .foodCount(foods)
                .solidTail(solidTail)
                .bonus(new BonusRules(3, 2, BonusRules.STANDARD.kinds()))
                .build();
        Game game = Game.start(rules, seed);
        while (!game.isOver() && game.ticks() < 30_000) {
            game.step(alongACycle(game.snake().head(), width, height));
        }
        assertThat(game.snake().outcome()).as("%s", game).isEqualTo(Outcome.FILLED_BOARD);
        assertThat(game.snake().length()).isEqualTo(width * height);
    }

    /** To and fro along the rows, and back up the first column. */
    private static Direction alongACycle(Cell head, int width, int height) {
        if (head.x() == 0) {
            return head.y() == 0 ? Direction.RIGHT : Direction.UP;
        }
        if (head.y() % 2 == 0) {
            return head.x() == width - 1 ? Direction.DOWN : Direction.RIGHT;
        }
        return head.x() == 1 && head.y() < height - 1 ? Direction.DOWN : Direction.LEFT;
    }

    @Property
    void everyViewOfACellAgrees(@ForAll("scenarios") Scenario scenario, @ForAll @IntRange(max = 12) int radius) {
        Game game = scenario.play();
        int side = 2 * radius + 1;
        for (int player = 0; player < game.players(); player++) {
            byte[] seen = new byte[side * side + 8];
            Arrays.fill(seen, (byte) -1);
            byte[] expected = seen.clone();
            game.observe(player, radius, seen);
            Cell head = game.snake(player).head();
            for (int at = 0; at < side * side; at++) {
                int x = head.x() - radius + at % side;
                int y = head.y() - radius + at / side;
                expected[at] = code(game, x, y);
                assertThat(game.contentAt(x, y).code())
                        .isEqualTo((byte) (expected[at] < 8 ? expected[at] : expected[at] & ~7));
            }
            assertThat(seen).isEqualTo(expected);
        }
    }

    private static byte code(Game game, int x, int y) {
        Board board = game.rules().board();
        Cell cell = board.wraps()
                ? new Cell(Math.floorMod(x, board.width()), Math.floorMod(y, board.height()))
                : new Cell(x, y);
        for (int player = 0; player < game.players(); player++) {
            Snake snake = game.snake(player);
            if ((snake.isAlive() || game.players() == 1) && snake.body().contains(cell)) {
                return (byte) ((snake.head().equals(cell) ? 16 : 8) + player);
            }
        }
        if (!board.contains(cell.x(), cell.y()) || board.isWall(cell.x(), cell.y())) {
            return 1;
        }
        boolean bonus = game.bonus().map(Bonus::cell).filter(cell::equals).isPresent();
        return (byte)
                (game.food().contains(cell) ? 2 : bonus ? 3 : board.portals().containsKey(cell) ? 4 : 0);
    }

    @Property
    void playingAndSearchingAllocateNothing(@ForAll("scenarios") Scenario scenario) {
        List<Direction[]> played = new ArrayList<>();
        Game game = scenario.play((before, moves, after) -> played.add(moves));
        Direction[][] tape = played.toArray(Direction[][]::new);
        Game scratch = Game.start(scenario.rules().toBuilder().build(), 0);
        byte[] seen = new byte[25];
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // The JVM itself allocates when it first loads or compiles a path.
        for (int round = 0; round < 3; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            game.restart(scenario.seed());
            for (Direction[] moves : tape) {
                scratch.copyFrom(game, round);
                Scenario.step(scratch, moves);
                Scenario.step(game, moves);
                game.observe(0, 2, seen);
                game.contentAt(1, 1);
                game.isSafe(0, Direction.UP);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
