package dev.snakekit.core.testkit;

import static net.jqwik.api.Arbitraries.frequencyOf;
import static net.jqwik.api.Arbitraries.just;
import static net.jqwik.api.Combinators.combine;

import dev.snakekit.core.Board;
import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.RandomStart;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.Start;
import dev.snakekit.core.variant.Variant;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/**
 * jqwik generators of boards, rules and games. They favour small boards with much food, where snakes meet and boards
 * fill, and they shrink towards a lone snake on an open 2x2 board. Stateless.
 */
public final class Generators {
    private static final int LARGEST_SIDE = 14;

    private Generators() {}

    /** Boards of up to 14x14, walled or wrapping, with or without obstacles and one-way and two-way portals. */
    public static Arbitrary<Board> boards() {
        Arbitrary<Integer> sides = frequencyOf(Tuple.of(3, between(2, 5)), Tuple.of(2, between(2, LARGEST_SIDE)));
        Arbitrary<Portal> portal = combine(cells(), cells(), flags()).as(Portal::new);
        return combine(sides, sides, flags(), few(cells(), 12), few(portal, 3))
                .as((width, height, wraps, walls, portals) -> {
                    Board open = Board.walled(width, height).withWrap(wraps);
                    Board board = open.withWalls(
                            walls.stream().map(wall -> fit(wall, open)).toList());
                    for (Portal added : portals) {
                        board = added.addTo(board);
                    }
                    return board;
                });
    }

    /**
     * Playable rules for one to eight snakes, with any board, starts, food, bonus, tail and speed. Food adds one
     * segment, and there is no time limit, goal or variant: see {@link #withGrowthAndLimits} and {@link #withVariants}.
     */
    public static Arbitrary<Rules> rules() {
        return rules(frequencyOf(Tuple.of(1, loneStarts()), Tuple.of(1, severalStarts())));
    }

    /** As {@link #rules()}, for a lone snake. */
    public static Arbitrary<Rules> loneRules() {
        return rules(loneStarts());
    }

    /** As {@link #rules()}, for two to eight snakes. */
    public static Arbitrary<Rules> versusRules() {
        return rules(severalStarts());
    }

    /** Those rules, often with a growth from 0 to 5, and now and then with a time limit or a goal. */
    public static Arbitrary<Rules> withGrowthAndLimits(Arbitrary<Rules> rules) {
        return combine(rules, usually(1, between(0, 5)), usually(0, between(0, 100)), usually(0, between(0, 40)))
                .as((plain, growth, timeLimit, goal) -> accepted(
                        plain.toBuilder().growth(growth).timeLimit(timeLimit).goal(goal)))
                .filter(Optional::isPresent)
                .map(Optional::get);
    }

    /** Those rules with all these variants added, less the rules that one of them refuses. */
    public static Arbitrary<Rules> withVariants(Arbitrary<Rules> rules, Variant... variants) {
        return withVariants(rules, just(List.of(variants)));
    }

    static Arbitrary<Rules> withVariants(Arbitrary<Rules> rules, Arbitrary<List<Variant>> variants) {
        return combine(rules, variants)
                .as((plain, added) -> {
                    Rules.Builder builder = plain.toBuilder();
                    added.forEach(builder::variant);
                    return accepted(builder);
                })
                .filter(Optional::isPresent)
                .map(Optional::get);
    }

    static Optional<Rules> accepted(Rules.Builder rules) {
        try {
            return Optional.of(rules.build());
        } catch (IllegalArgumentException refused) {
            return Optional.empty();
        }
    }

    /** Open boards with little food and few snakes, where games last long enough for timers to run out. */
    static Arbitrary<Rules> roomyRules() {
        return combine(
                        between(8, LARGEST_SIDE),
                        between(8, LARGEST_SIDE),
                        flags(),
                        usually(1, between(2, 3)),
                        between(1, 3))
                .as((width, height, wraps, players, food) -> Rules.builder()
                        .board(Board.walled(width, height).withWrap(wraps))
                        .players(players)
                        .foodCount(food)
                        .build());
    }

    /** Rules that any Snake has: one snake and one food, on an open board of up to 8x8 whose edges kill. */
    static Arbitrary<Rules> basicRules() {
        return combine(between(2, 8), between(2, 8), fixedStarts(1, 1))
                .as((width, height, placing) -> {
                    Board board = Board.walled(width, height);
                    Rules.Builder rules = Rules.builder().board(board);
                    placing.apply(rules, board);
                    return rules.build();
                })
                .ignoreException(IllegalArgumentException.class);
    }

    /** The built-in speed policies. */
    public static Arbitrary<SpeedPolicy> speedPolicies() {
        return combine(between(0, 2), between(1, 200), between(0, 300), between(0, 20))
                .as((shape, floor, range, step) -> switch (shape) {
                    case 0 -> SpeedPolicy.constant(millis(floor));
                    case 1 -> SpeedPolicy.linear(millis(floor + range), millis(step), millis(floor));
                    default -> SpeedPolicy.accelerating(millis(floor + range), millis(step), millis(floor));
                });
    }

    /** Games under those rules, of up to 300 moves, by snakes that are mostly careful and hungry. */
    public static Arbitrary<Scenario> scenarios(Arbitrary<Rules> rules) {
        Arbitrary<Urge.Mood> moods = Arbitraries.frequency(
                Tuple.of(30, Urge.Mood.HUNGRY), Tuple.of(20, Urge.Mood.CAREFUL), Tuple.of(1, Urge.Mood.BLIND));
        Arbitrary<List<Urge>> urges = combine(moods, directions())
                .as(Urge::new)
                .list()
                .ofMaxSize(300)
                .withSizeDistribution(RandomDistribution.uniform());
        return combine(rules, Arbitraries.longs(), urges)
                .as((given, seed, all) -> new Scenario(given, seed, all, all.size() / given.players()));
    }

    /** Games of up to 200 ticks, by snakes that find their way to food round whatever is between. */
    static Arbitrary<Scenario> scenariosWithMeals(Arbitrary<Rules> rules) {
        Arbitrary<Urge.Mood> moods = Arbitraries.frequency(
                Tuple.of(160, Urge.Mood.SEEKING), Tuple.of(30, Urge.Mood.CAREFUL), Tuple.of(1, Urge.Mood.BLIND));
        Arbitrary<List<Urge>> urges = combine(moods, directions())
                .as(Urge::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(24)
                .withSizeDistribution(RandomDistribution.uniform());
        return combine(rules, Arbitraries.longs(), urges, between(0, 200)).as(Scenario::new);
    }

    private static Arbitrary<Rules> rules(Arbitrary<Placing> placings) {
        Arbitrary<Integer> foods =
                frequencyOf(Tuple.of(2, just(1)), Tuple.of(1, between(1, 6)), Tuple.of(1, between(1, 200)));
        return combine(boards(), placings, flags(), foods, between(0, 10), few(bonuses(), 1), speedPolicies())
                .as((board, placing, solidTail, food, points, bonus, speed) -> {
                    Rules.Builder rules = Rules.builder().board(board).speed(speed);
                    bonus.forEach(rules::bonus);
                    placing.apply(rules, board);
                    return rules.solidTail(solidTail)
                            .foodCount(food)
                            .pointsPerFood(points)
                            .build();
                })
                .ignoreException(IllegalArgumentException.class);
    }

    private static Arbitrary<Placing> loneStarts() {
        Arbitrary<Placing> drawn = combine(
                        between(1, 4),
                        between(0, 1),
                        directions().list().ofMinSize(1).ofMaxSize(6))
                .as((length, margin, headings) ->
                        (rules, board) -> rules.randomStart(new RandomStart(length, margin, headings)));
        return Arbitraries.oneOf(fixedStarts(1, 1), drawn);
    }

    private static Arbitrary<Placing> severalStarts() {
        Arbitrary<Placing> spread = between(2, Rules.MAX_PLAYERS).map(count -> (rules, board) -> rules.players(count));
        return frequencyOf(Tuple.of(6, fixedStarts(2, 4)), Tuple.of(1, spread));
    }

    private static Arbitrary<Placing> fixedStarts(int fewest, int most) {
        Arbitrary<Start> start = combine(cells(), directions(), between(1, 3)).as(Start::new);
        return start.list()
                .ofMinSize(fewest)
                .ofMaxSize(most)
                .map(starts -> (rules, board) -> startAt(rules, starts, cell -> fit(cell, board)));
    }

    static Rules.Builder startAt(Rules.Builder rules, List<Start> starts, UnaryOperator<Cell> move) {
        Start first = starts.get(0);
        rules.start(move.apply(first.head()), first.heading(), first.length());
        starts.stream()
                .skip(1)
                .forEach(start -> rules.addStart(move.apply(start.head()), start.heading(), start.length()));
        return rules;
    }

    private static Arbitrary<BonusRules> bonuses() {
        Arbitrary<BonusRules.Kind> kind = combine(between(1, 5), between(0, 20)).as(BonusRules.Kind::new);
        return combine(between(1, 8), between(0, 4), kind.list().ofMinSize(1).ofMaxSize(3))
                .as((lifetime, gap, kinds) -> new BonusRules(lifetime + gap, lifetime, kinds));
    }

    /** Cells are drawn apart from the board and then fitted to it, so that each can shrink on its own. */
    private static Arbitrary<Cell> cells() {
        return combine(between(0, LARGEST_SIDE - 1), between(0, LARGEST_SIDE - 1))
                .as(Cell::new);
    }

    private static Cell fit(Cell cell, Board board) {
        return new Cell(cell.x() % board.width(), cell.y() % board.height());
    }

    private static <T> Arbitrary<List<T>> few(Arbitrary<T> things, int most) {
        return frequencyOf(
                Tuple.of(1, just(List.of())), Tuple.of(3, things.list().ofMaxSize(most)));
    }

    private static Arbitrary<Integer> usually(int usual, Arbitrary<Integer> others) {
        return frequencyOf(Tuple.of(2, just(usual)), Tuple.of(1, others));
    }

    private static Arbitrary<Integer> between(int least, int most) {
        return Arbitraries.integers().between(least, most).withDistribution(RandomDistribution.uniform());
    }

    private static Arbitrary<Boolean> flags() {
        return Arbitraries.of(false, true);
    }

    private static Arbitrary<Direction> directions() {
        return Arbitraries.of(Direction.class);
    }

    private static Duration millis(int millis) {
        return Duration.ofMillis(millis);
    }

    private interface Placing {
        void apply(Rules.Builder rules, Board board);
    }

    private record Portal(Cell cell, Cell exit, boolean twoWay) {
        Board addTo(Board board) {
            Board oneWay = link(board, fit(cell, board), fit(exit, board));
            return twoWay ? link(oneWay, fit(exit, board), fit(cell, board)) : oneWay;
        }

        private static Board link(Board board, Cell from, Cell to) {
            return board.isWall(from.x(), from.y()) ? board : board.withPortals(Map.of(from, to));
        }
    }
}
