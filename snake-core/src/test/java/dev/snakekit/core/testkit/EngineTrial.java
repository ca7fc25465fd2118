package dev.snakekit.core.testkit;

import static org.junit.jupiter.api.Assertions.fail;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Ending;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.testkit.EngineContract.Engine;
import dev.snakekit.core.variant.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;

/** One generated game, played by another engine and by ours, which gets its food from the other. */
record EngineTrial(Scenario scenario) {
    private static final Variant GIVEN_FOOD = new GivenFood();

    EngineTrial {
        Rules rules = scenario.rules();
        if (rules.starts().size() != 1
                || rules.bonus().isPresent()
                || !rules.variants().isEmpty()) {
            throw new IllegalArgumentException(
                    "EngineContract takes rules with one snake on a fixed start, and no bonus or variant, not "
                            + rules);
        }
    }

    void run(BiFunction<Rules, Random, Engine> starter) {
        Game ours = Game.start(scenario.rules().toBuilder().variant(GIVEN_FOOD).build(), 0);
        CountedRandom random = new CountedRandom(scenario.seed(), ours.rules().playableCount());
        String before = null;
        Direction move = null;
        try {
            Engine theirs = starter.apply(scenario.rules(), random);
            while (compare(ours, theirs) && ours.ticks() < scenario.ticks()) {
                before = ours.toString();
                move = scenario.moves(ours)[0];
                ours.step(move);
                random.draws = 0;
                theirs.step(move);
            }
        } catch (AssertionError | RuntimeException failure) {
            String what = failure instanceof AssertionError ? failure.getMessage() : "The engine threw " + failure;
            String when = before == null
                    ? "At the start, on\n"
                    : "On tick " + ours.ticks() + ", from\n" + before + "the move " + move + " should give\n";
            throw new AssertionError(what + "\n" + when + ours, failure);
        }
    }

    /** Says whether the game goes on. */
    private static boolean compare(Game ours, Engine theirs) {
        List<Cell> room = new NaiveBoard(ours.rules().board())
                .cells().stream()
                        .filter(cell -> ours.rules().isPlayable(cell.x(), cell.y()))
                        .filter(cell -> ours.contentAt(cell.x(), cell.y()) == Content.EMPTY)
                        .toList();
        boolean full = room.isEmpty() && ours.foodCount() == 0;
        boolean over = full || ours.isOver();
        if (over && !theirs.isOver()) {
            String reason = ours.ending().map(Ending::reason).orElse(Ending.BOARD_FULL);
            fail("The game should be over ("
                    + (ours.snake().isAlive() ? reason : ours.snake().outcome()) + ").");
        }
        if (!over && theirs.isOver()) {
            fail("The game should go on, but the engine ended it.");
        }
        if (ours.snake().isAlive() && !ours.snake().body().equals(List.copyOf(theirs.body()))) {
            fail("The snake should be " + ours.snake().body() + ", not " + theirs.body() + ".");
        }
        if (ours.snake().score() != theirs.score()) {
            fail("The score should be " + ours.snake().score() + ", not " + theirs.score() + ".");
        }
        if (!over) {
            takeFood(ours, List.copyOf(theirs.food()), new ArrayList<>(room));
        }
        return !over;
    }

    private static void takeFood(Game ours, List<Cell> food, List<Cell> room) {
        int wanted = Math.min(ours.rules().foodCount(), ours.foodCount() + room.size());
        List<Cell> placed = new ArrayList<>(food);
        for (Cell old : ours.food()) {
            if (!placed.remove(old)) {
                fail("The food at " + old + " should stay until it is eaten, but the engine has " + food + ".");
            }
        }
        for (Cell cell : placed) {
            if (!room.remove(cell)) {
                fail("Food should fall on a free cell, not on " + cell + ".");
            }
        }
        if (food.size() != wanted) {
            fail("There should be " + wanted + " food, not " + food + ".");
        }
        Board board = ours.rules().board();
        ours.edit(
                GIVEN_FOOD,
                ours.ticks(),
                world -> placed.forEach(cell -> world.putFood(board.index(cell.x(), cell.y()))));
    }

    /** It leaves out the scenario's board, whose food is ours. */
    @Override
    public String toString() {
        return scenario.rules() + ", seed " + scenario.seed();
    }

    private record GivenFood() implements Variant {
        @Override
        public String id() {
            return "given-food/1";
        }

        @Override
        public String help() {
            return "Another engine places the food";
        }

        @Override
        public int foodCount(int usual) {
            return 0;
        }
    }

    /** Trying random cells finds the last free one in far fewer draws than it allows. */
    private static final class CountedRandom extends Random {
        private final long limit;
        private long draws;

        CountedRandom(long seed, int cells) {
            super(seed);
            this.limit = 1000L * cells;
        }

        @Override
        protected int next(int bits) {
            if (++draws > limit) {
                fail("The engine hangs: it drew " + limit + " random numbers in one tick. Is any cell free?");
            }
            return super.next(bits);
        }
    }
}
