package dev.snakekit.core.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.snakekit.core.Bonus;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import dev.snakekit.core.Start;
import dev.snakekit.core.variant.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * What holds in every game, checked on generated games under your rules or level. Add properties of your own with a
 * parameter {@code @ForAll("scenarios") Scenario}. jqwik makes an instance for each property, on one thread.
 *
 * <p>The rules may have any growth, time limit and goal, but no variant: for those, see {@link VariantProperties}.
 */
@AddLifecycleHook(Seeded.class)
public abstract class RuleProperties {
    /** The rules to check, such as {@code Arbitraries.just(myRules)} or one of the {@link Generators}. */
    protected abstract Arbitrary<Rules> rules();

    @Provide
    protected Arbitrary<Scenario> scenarios() {
        return Generators.scenarios(rules().map(RuleProperties::requireNoVariants));
    }

    private static Rules requireNoVariants(Rules rules) {
        if (!rules.variants().isEmpty()) {
            throw new IllegalArgumentException(
                    "RuleProperties knows only the plain rules, and these have the variants "
                            + rules.variants().stream().map(Variant::name).toList()
                            + ". Give it rules.toBuilder().noVariants().build(), and check the variants with VariantProperties.");
        }
        return rules;
    }

    @Property
    public void theEngineAgreesWithANaiveModel(@ForAll("scenarios") Scenario scenario) {
        Rules rules = scenario.rules();
        NaiveGame model = new NaiveGame(rules, scenario.seed());
        assertEquals(model.playable(), playable(rules).toList(), "playable cells");
        assertEquals(model.playable().size(), rules.playableCount(), "number of playable cells");
        assertEquals(model.snapshot(), Snapshot.of(scenario.start()), "the start");
        scenario.play((before, moves, after) -> {
            model.step(moves);
            assertEquals(model.snapshot(), Snapshot.of(after));
        });
    }

    @Property
    public void bodiesAreConnectedAndNeverOverlap(@ForAll("scenarios") Scenario scenario) {
        NaiveBoard board = new NaiveBoard(scenario.rules().board());
        scenario.play((before, moves, after) -> {
            Set<Cell> covered = new HashSet<>();
            for (Snake snake : living(after)) {
                Cell ahead = null;
                for (Cell cell : snake.body()) {
                    assertTrue(board.isFloor(cell) && covered.add(cell), () -> cell + " is taken");
                    Stream<Cell> neighbours = Stream.of(Direction.values()).map(way -> board.aim(cell, way));
                    assertTrue(ahead == null || neighbours.anyMatch(ahead::equals), () -> "a gap after " + cell);
                    ahead = cell;
                }
            }
        });
    }

    @Property
    public void foodLiesOnFreePlayableCellsAndRunsShortOnlyForLackOfRoom(@ForAll("scenarios") Scenario scenario) {
        Rules rules = scenario.rules();
        scenario.play((before, moves, after) -> {
            Set<Cell> taken = new HashSet<>();
            (after.players() == 1 ? List.of(after.snake()) : living(after))
                    .forEach(snake -> taken.addAll(snake.body()));
            long room = rules.playableCount()
                    - taken.stream()
                            .filter(cell -> rules.isPlayable(cell.x(), cell.y()))
                            .count();
            assertEquals(Math.min(rules.foodCount(), room), after.food().size(), "number of foods");
            Stream.concat(after.food().stream(), after.bonus().map(Bonus::cell).stream())
                    .forEach(cell -> assertTrue(
                            rules.isPlayable(cell.x(), cell.y()) && taken.add(cell), () -> cell + " is not free"));
        });
    }

    /** Replays the last tick that placed one food under many seeds. */
    @Property
    public void everyFreeCellIsAsLikelyToGetTheFood(@ForAll("scenarios") Scenario scenario) {
        List<Runnable> checks = new ArrayList<>();
        scenario.play((before, moves, after) -> {
            if (after.foodEaten() > before.foodEaten() && newFood(before, after).size() == 1) {
                Game position = before.copy();
                checks.add(0, () -> assertUniformFood(position, moves));
            }
        });
        checks.stream().findFirst().ifPresent(Runnable::run);
    }

    private static void assertUniformFood(Game before, Direction[] moves) {
        Game after = before.copy();
        after.step(moves);
        Set<Cell> drawn = new HashSet<>(newFood(before, after));
        int fresh = after.rules().bonus().map(bonus -> bonus.lifetime()).orElse(0);
        after.bonus().filter(bonus -> bonus.ticksLeft() == fresh).ifPresent(bonus -> drawn.add(bonus.cell()));
        List<Cell> free = playable(after.rules())
                .filter(cell -> drawn.contains(cell) || after.contentAt(cell.x(), cell.y()) == Content.EMPTY)
                .toList();
        int groups = Math.min(free.size(), 8);
        int samples = 100 * groups;
        int[] hits = new int[groups];
        for (int seed = 0; seed < samples; seed++) {
            after.copyFrom(before, seed);
            after.step(moves);
            hits[Collections.binarySearch(free, newFood(before, after).get(0)) * groups / free.size()]++;
        }
        double[] expected = new double[groups];
        for (int rank = 0; rank < free.size(); rank++) {
            expected[rank * groups / free.size()] += (double) samples / free.size();
        }
        for (int group = 0; group < groups; group++) {
            // Six standard deviations: a fair draw strays so far once in 500 million times.
            assertEquals(
                    expected[group],
                    hits[group],
                    6 * Math.sqrt(expected[group]),
                    () -> "food fell " + Arrays.toString(hits) + " after " + Arrays.toString(moves) + " on\n" + before);
        }
    }

    @Property
    public void lengthsScoresAndSpeedAddUp(@ForAll("scenarios") Scenario scenario) {
        Rules rules = scenario.rules();
        scenario.play((before, moves, after) -> {
            int eaten = before.foodEaten();
            for (int player = 0; player < after.players(); player++) {
                Snake was = before.snake(player);
                Snake is = after.snake(player);
                int meals = is.isAlive() && before.food().contains(is.head()) ? 1 : 0;
                Optional<Bonus> bonus = before.bonus()
                        .filter(lying -> is.isAlive() && lying.cell().equals(is.head()));
                int points =
                        meals * rules.pointsPerFood() + bonus.map(Bonus::points).orElse(0);
                int toCome = was.stacked() + meals * rules.growth();
                int grown = is.isAlive() ? Math.min(toCome, 1) : 0;
                assertEquals(was.length() + grown, is.length(), "length");
                assertEquals(toCome - grown, is.stacked(), "growth to come");
                assertEquals(was.score() + points, is.score(), "score");
                eaten += meals;
            }
            assertEquals(eaten, after.foodEaten(), "food eaten");
            assertEquals(rules.speed().interval(eaten), after.interval(), "interval");
        });
    }

    @Property
    public void theSameSeedAndMovesGiveTheSameGame(@ForAll("scenarios") Scenario scenario) {
        assertFollows(scenario, Game.start(scenario.rules().toBuilder().build(), scenario.seed()));
    }

    @Property
    public void aRestartedGameIsAsGoodAsNew(@ForAll("scenarios") Scenario scenario) {
        Game used = scenario.play();
        used.restart(scenario.seed());
        assertFollows(scenario, used);
    }

    @Property
    public void aCopyContinuesIdentically(@ForAll("scenarios") Scenario scenario) {
        Game used = scenario.play();
        long fork = used.ticks() / 2;
        scenario.play((before, moves, after) -> {
            Game fresh = before.copy();
            fresh.step(moves);
            assertSame(after, fresh);
            if (before.ticks() <= fork) {
                used.copyFrom(before);
            }
            Scenario.step(used, moves);
            assertSame(after, used);
        });
    }

    @Property
    public void theNextFoodDependsOnThePositionAndNotOnItsHistory(@ForAll("scenarios") Scenario scenario) {
        // Text shows no tick, score or growth to come.
        Rules rules = scenario.rules().toBuilder()
                .noBonus()
                .timeLimit(0)
                .goal(0)
                .growth(Math.min(scenario.rules().growth(), 1))
                .build();
        Game played = Game.start(rules, scenario.seed());
        scenario.play((before, moves, after) -> {
            if (living(played).size() == played.players() && !played.isOver()) {
                long seed = scenario.seed() + played.ticks();
                Game parsed = Game.parse(played.toString(), rules, seed);
                played.reseed(seed);
                Scenario.step(played, moves);
                Scenario.step(parsed, moves);
                assertEquals(played.toString(), parsed.toString());
            }
        });
    }

    @Property
    public void theOrderOfThePlayersChangesNothing(@ForAll("scenarios") Scenario scenario) {
        Rules rules = scenario.rules();
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, rules.players()).boxed().toList());
        Collections.shuffle(order, new Random(scenario.seed()));
        if (order.equals(order.stream().sorted().toList())) {
            Collections.reverse(order);
        }
        if (rules.randomStart().isEmpty()) {
            List<Start> starts =
                    order.stream().map(rules.starts(scenario.seed())::get).toList();
            rules = Generators.startAt(rules.toBuilder(), starts, UnaryOperator.identity())
                    .build();
        }
        Game swapped = Game.start(rules, scenario.seed());
        scenario.play((before, moves, after) -> {
            swapped.step(order.stream().map(player -> moves[player]).toArray(Direction[]::new));
            assertEquals(
                    order.stream().map(Snapshot.of(after).players()::get).toList(),
                    Snapshot.of(swapped).players(),
                    () -> "with the players in the order " + order);
            assertEquals(
                    after.winner().orElse(-1),
                    swapped.winner().stream().map(order::get).findAny().orElse(-1));
        });
    }

    @Property
    public void aSafeMoveIsOneThatOnlyAnotherHeadCanMakeFatal(@ForAll("scenarios") Scenario scenario) {
        scenario.play((before, moves, after) -> {
            for (int player = 0; player < after.players(); player++) {
                Outcome outcome = after.snake(player).outcome();
                boolean safe = before.isSafe(player, moves[player]);
                if (!before.snake(player).isAlive() || outcome == Outcome.HIT_WALL || outcome == Outcome.HIT_SELF) {
                    assertFalse(safe, "a fatal move was called safe");
                } else if (after.players() == 1) {
                    assertTrue(safe, "a harmless move was called unsafe");
                }
            }
        });
    }

    private static void assertFollows(Scenario scenario, Game follower) {
        assertSame(scenario.start(), follower);
        scenario.play((before, moves, after) -> {
            Scenario.step(follower, moves);
            assertSame(after, follower);
        });
    }

    private static void assertSame(Game expected, Game actual) {
        assertEquals(Snapshot.of(expected), Snapshot.of(actual));
        assertEquals(expected.toString(), actual.toString());
    }

    private static List<Cell> newFood(Game before, Game after) {
        return after.food().stream()
                .filter(cell -> before.contentAt(cell.x(), cell.y()) != Content.FOOD)
                .toList();
    }

    private static Stream<Cell> playable(Rules rules) {
        return new NaiveBoard(rules.board()).cells().stream().filter(cell -> rules.isPlayable(cell.x(), cell.y()));
    }

    private static List<Snake> living(Game game) {
        return IntStream.range(0, game.players())
                .mapToObj(game::snake)
                .filter(Snake::isAlive)
                .toList();
    }
}
