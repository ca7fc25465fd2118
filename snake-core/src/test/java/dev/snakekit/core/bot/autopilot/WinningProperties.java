package dev.snakekit.core.bot.autopilot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.snakekit.core.Board;
import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Autopilot;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.Games;
import dev.snakekit.core.testkit.Generators;
import dev.snakekit.core.testkit.Seeded;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** The argument of docs/bots.md that the autopilot wins, a property for each step of it. */
@AddLifecycleHook(Seeded.class)
class WinningProperties {
    @Provide
    Arbitrary<Rules> openBoards() {
        Arbitrary<Integer> sides = Arbitraries.integers().between(2, 11);
        Arbitrary<Boolean> flags = Arbitraries.of(false, true);
        Arbitrary<Integer> foods = Arbitraries.of(1, 1, 1, 2, 5, 200);
        Arbitrary<Integer> bonusPeriods = Arbitraries.of(0, 0, 1, 7, 30);
        return Combinators.combine(sides, sides, flags, foods, bonusPeriods)
                .as((width, height, wraps, food, period) -> {
                    Rules.Builder rules =
                            Rules.builder().board(Board.walled(width, height).withWrap(wraps));
                    if (period > 0) {
                        rules.bonus(new BonusRules(period, period, BonusRules.STANDARD.kinds()));
                    }
                    return rules.randomStart(1).foodCount(food).build();
                });
    }

    @Provide
    Arbitrary<Rules> anyBoards() {
        return Generators.loneRules();
    }

    @Property(tries = 300)
    void streetsCoverAnOpenBoardWithOneTwinAtMost(@ForAll("openBoards") Rules rules, @ForAll boolean clockwise) {
        OneWayStreets streets = OneWayStreets.of(rules, clockwise).orElseThrow();

        assertThat(playable(rules)).noneMatch(cell -> streets.at(cell) == OneWayStreets.NONE);
        assertThat(streets.count).isEqualTo(rules.playableCount() - rules.playableCount() % 2);
    }

    @Property(tries = 300)
    void junctionsAreBalancedOnOpenBoards(@ForAll("openBoards") Rules rules, @ForAll boolean clockwise) {
        assertBalanced(rules, OneWayStreets.of(rules, clockwise).orElseThrow());
    }

    @Property(tries = 500)
    void junctionsAreBalancedAmongObstacles(@ForAll("anyBoards") Rules rules, @ForAll boolean clockwise) {
        OneWayStreets.of(rules, clockwise).ifPresent(streets -> assertBalanced(rules, streets));
    }

    @Property(tries = 200)
    void aSnakeOnTheStreetsAlwaysHasASafeExit(@ForAll("openBoards") Rules rules, @ForAll long seed) {
        Random random = new Random(seed);
        Game game = Game.start(rules, seed);

        walk(game, 2000, occupancy -> {
            int exit = 2 * occupancy.streets.end(occupancy.head()) + random.nextInt(2);
            return occupancy.isOpen(exit) ? exit : exit ^ 1;
        });

        assertTrue(game.snake().isAlive(), game::toString);
    }

    @Property(tries = 200)
    void takingTheOldestExitFillsTheBoard(@ForAll("openBoards") Rules rules, @ForAll long seed) {
        Game game = Game.start(rules, seed);

        walk(game, Games.tickLimit(rules), Occupancy::oldestExit);

        assertTrue(game.winner().isPresent(), game::toString);
    }

    @Property(tries = 400)
    void theAutopilotKeepsToTheStreetsAndFillsTheBoard(@ForAll("openBoards") Rules rules, @ForAll long seed) {
        Game game = Game.start(rules, seed);
        Occupancy occupancy = occupancyOf(game);
        Bot autopilot = new Autopilot();

        while (!game.isOver() && game.ticks() < Games.tickLimit(rules)) {
            assertTrue(occupancy.lay(game.snake().body(), false) && occupancy.isOnStreets(), game::toString);
            game.step(autopilot.choose(game, 0));
        }

        assertTrue(game.winner().isPresent(), game::toString);
    }

    /** Also checks that each exit is a move away from each entrance, and that none leads straight back. */
    private static void assertBalanced(Rules rules, OneWayStreets streets) {
        int[] surplus = new int[streets.size() / 2];
        for (int street = 0; street < streets.size(); street++) {
            if (streets.exists(street)) {
                surplus[streets.end(street)]++;
                surplus[street / 2]--;
            }
        }
        assertThat(surplus).containsOnly(0);
        for (Cell cell : playable(rules)) {
            int junction = streets.end(streets.at(cell));
            for (int exit = 2 * junction; exit <= 2 * junction + 1 && streets.exists(exit); exit++) {
                assertFalse(movesInto(exit, cell, rules, streets).isEmpty(), "no move from " + cell);
                assertThat(streets.end(exit)).isNotEqualTo(streets.at(cell) / 2);
            }
        }
    }

    /** Steers by the streets alone, with no planner. */
    private static void walk(Game game, long ticks, ToIntFunction<Occupancy> chooseExit) {
        Occupancy occupancy = occupancyOf(game);
        occupancy.lay(game.snake().body(), false);
        while (!game.isOver() && game.ticks() < ticks) {
            int exit = chooseExit.applyAsInt(occupancy);
            exit = forwardInto(exit, game, occupancy.streets).isEmpty() ? exit ^ 1 : exit;
            List<Direction> moves = forwardInto(exit, game, occupancy.streets);
            boolean mayEat = occupancy.hasRoomToGrow(exit);
            int length = game.snake().length();
            game.step(moves.stream()
                    .filter(move -> eats(game, move) == mayEat)
                    .findFirst()
                    .orElse(moves.get(0)));
            occupancy.advance(exit);
            occupancy.grow(game.snake().length() - length);
        }
    }

    /** On the layout in which the snake need not begin by turning back. */
    private static Occupancy occupancyOf(Game game) {
        OneWayStreets streets = OneWayStreets.of(game.rules(), false).orElseThrow();
        int exit = 2 * streets.end(streets.at(game.snake().head()));
        boolean stuck = forwardInto(exit, game, streets).isEmpty()
                && forwardInto(exit + 1, game, streets).isEmpty();
        return new Occupancy(stuck ? OneWayStreets.of(game.rules(), true).orElseThrow() : streets);
    }

    private static boolean eats(Game game, Direction move) {
        return game.food()
                .contains(game.rules().board().next(game.snake().head(), move).orElseThrow());
    }

    private static List<Direction> forwardInto(int street, Game game, OneWayStreets streets) {
        List<Direction> moves = movesInto(street, game.snake().head(), game.rules(), streets);
        moves.remove(game.snake().heading().opposite());
        return moves;
    }

    private static List<Direction> movesInto(int street, Cell from, Rules rules, OneWayStreets streets) {
        List<Direction> moves = new ArrayList<>(List.of(Direction.values()));
        moves.removeIf(move -> rules.board()
                .next(from, move)
                .filter(next -> streets.at(next) == street)
                .isEmpty());
        return moves;
    }

    private static List<Cell> playable(Rules rules) {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < rules.board().height(); y++) {
            for (int x = 0; x < rules.board().width(); x++) {
                if (rules.isPlayable(x, y)) {
                    cells.add(new Cell(x, y));
                }
            }
        }
        return cells;
    }
}
