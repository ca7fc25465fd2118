package dev.snakekit.core.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.sun.management.ThreadMXBean;
import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.variant.Variants;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class EnvironmentTest {
    private static final int UP = Direction.UP.ordinal();
    private static final int RIGHT = Direction.RIGHT.ordinal();

    /** From the top left of 6x2, facing right. */
    private static Rules.Builder corridor() {
        return Rules.builder().board(Board.walled(6, 2)).start(new Cell(0, 0), Direction.RIGHT, 1);
    }

    private static Batch play(Environment environment, int... actions) {
        Batch batch = environment.newBatch();
        environment.reset(0, batch);
        Arrays.stream(actions).forEach(action -> environment.step(new int[] {action}, batch));
        return batch;
    }

    private static List<Object> result(Batch batch) {
        return List.of(batch.rewards()[0], batch.terminated()[0], batch.truncated()[0]);
    }

    @Test
    void eachGameOfABatchIsTheGameOfItsSeeds() {
        for (Rules rules : List.of(
                Preset.POCKET.rules(),
                corridor().wrap(true).variant(Variants.dark()).build())) {
            Environment environment =
                    Environment.builder(rules).games(3).around(5).patience(1000).build();
            Batch batch = environment.newBatch();
            environment.reset(10, batch);
            long[] seeds = {10, 11, 12};
            Game[] games = Arrays.stream(seeds)
                    .mapToObj(seed -> Game.start(rules, seed))
                    .toArray(Game[]::new);
            SplittableRandom random = new SplittableRandom(1);
            byte[] seen = new byte[121];
            for (int step = 0; step < 300; step++) {
                int[] actions = random.ints(3, 0, 4).toArray();
                environment.step(actions, batch);
                for (int i = 0; i < 3; i++) {
                    if (games[i].isOver()) {
                        games[i].restart(seeds[i] += 3);
                    } else {
                        games[i].step(Direction.values()[actions[i]]);
                    }
                    games[i].observe(0, 5, seen);
                    assertThat(Arrays.copyOfRange(batch.observations(), 121 * i, 121 * i + 121))
                            .isEqualTo(seen);
                    assertThat(batch.terminated()[i]).isEqualTo(games[i].isOver());
                    assertMask(games[i], Arrays.copyOfRange(batch.masks(), 4 * i, 4 * i + 4));
                }
            }
            assertThat(seeds[2]).isGreaterThan(12);
        }
    }

    private static void assertMask(GameView game, boolean[] mask) {
        List<Direction> onwards = Arrays.stream(Direction.values())
                .filter(move -> move != game.snake().heading().opposite())
                .toList();
        List<Direction> safe =
                onwards.stream().filter(move -> game.isSafe(0, move)).toList();
        assertThat(Arrays.stream(Direction.values()).filter(move -> mask[move.ordinal()]))
                .isEqualTo(safe.isEmpty() ? onwards : safe);
    }

    @Test
    void aDeathTerminatesAndTheNextStepRestarts() {
        Environment environment = Environment.builder(corridor().build())
                .rewards(new Rewards(1, -0.5f, -2, 1))
                .build();
        assertThat(result(play(environment, UP))).containsExactly(-2.5f, true, false);
        assertThat(result(play(environment, UP, UP))).containsExactly(0f, false, false);
        assertThat(environment.game(0).ticks()).isZero();
    }

    @Test
    void pointsAndAWinAreRewarded() {
        Rules rules = corridor().foodCount(11).pointsPerFood(3).goal(6).build();
        Environment environment =
                Environment.builder(rules).rewards(new Rewards(2, 0, -1, 100)).build();
        assertThat(result(play(environment, RIGHT))).containsExactly(6f, false, false);
        assertThat(result(play(environment, RIGHT, RIGHT))).containsExactly(106f, true, false);
    }

    @Test
    void runningOutOfTimeOrPatienceTruncates() {
        Environment timed = Environment.builder(
                        corridor().pointsPerFood(0).timeLimit(2).build())
                .build();
        assertThat(result(play(timed, RIGHT, RIGHT))).containsExactly(0f, false, true);
        Environment impatient = Environment.builder(corridor().pointsPerFood(0).build())
                .patience(2)
                .build();
        assertThat(result(play(impatient, RIGHT))).containsExactly(0f, false, false);
        assertThat(result(play(impatient, RIGHT, RIGHT))).containsExactly(0f, false, true);
        Environment fed = Environment.builder(corridor().foodCount(11).build())
                .patience(1)
                .build();
        assertThat(result(play(fed, RIGHT, RIGHT))).containsExactly(1f, false, false);
    }

    @Test
    void outlivingAnOpponentIsAWin() {
        Rules duel = corridor()
                .addStart(new Cell(5, 1), Direction.RIGHT, 1)
                .pointsPerFood(0)
                .build();
        Environment environment = Environment.builder(duel)
                .opponents(() -> (game, player) -> Direction.RIGHT)
                .build();
        assertThat(result(play(environment, RIGHT))).containsExactly(1f, true, false);
    }

    @Test
    void relativeActionsComeWithAViewInWhichAheadIsUp() {
        Environment environment = Environment.builder(corridor().foodCount(11).build())
                .around(1)
                .relative()
                .build();
        Batch batch = play(environment);
        assertThat(batch.observations()).containsExactly(1, 2, 2, 1, 16, 2, 1, 1, 1);
        assertThat(batch.masks()).containsExactly(false, true, true);
        batch = play(environment, 2);
        assertThat(batch.headings()).containsExactly(Direction.DOWN.ordinal());
        assertThat(batch.observations()).containsExactly(1, 1, 1, 2, 16, 1, 2, 8, 1);
        assertThat(batch.masks()).containsExactly(true, false, false);
    }

    @Test
    void theWholeBoardIsObservedRowByRow() {
        Batch batch = play(Environment.builder(corridor().foodCount(11).build()).build(), RIGHT);
        assertThat(batch.observations()).containsExactly(8, 16, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2);
    }

    @Test
    void anAgentAsABotSeesItselfAsPlayerZero() {
        Game game = Game.parse("r>.\n<l*");
        Direction move = Environment.builder(game.rules())
                .relative()
                .build()
                .bot(batch -> {
                    assertThat(batch.observations()).containsExactly(9, 17, 0, 16, 8, 2);
                    return 2;
                })
                .choose(game, 1);
        assertThat(move).isEqualTo(Direction.UP);
    }

    @Test
    void badInputMovesNoGame() {
        Environment environment =
                Environment.builder(corridor().build()).games(2).build();
        Batch batch = environment.newBatch();
        assertThatIllegalStateException().isThrownBy(() -> environment.step(new int[2], batch));
        environment.reset(0, batch);
        assertThatIllegalArgumentException().isThrownBy(() -> environment.step(new int[] {RIGHT, 4}, batch));
        assertThatIllegalArgumentException().isThrownBy(() -> environment.step(new int[1], batch));
        Batch small = Environment.builder(corridor().build()).build().newBatch();
        assertThatIllegalArgumentException().isThrownBy(() -> environment.step(new int[2], small));
        assertThat(environment.game(0).ticks()).isZero();
    }

    @Test
    void steppingAllocatesNothing() {
        Environment environment = Environment.builder(Preset.POCKET.rules())
                .games(8)
                .around(5)
                .relative()
                .build();
        Batch batch = environment.newBatch();
        int[] actions = new SplittableRandom(1).ints(8, 0, 3).toArray();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        environment.reset(0, batch);
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int step = 0; step < 100; step++) {
                environment.step(actions, batch);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
