package dev.snakekit.core.testkit;

import dev.snakekit.core.Bonus;
import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Ending;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.RandomStart;
import dev.snakekit.core.Rules;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;

/**
 * The rules as documented, draws included, in lists and sets with no thought for speed. It shares no logic with the
 * engine: even its SplitMix64 is the JDK's.
 */
final class NaiveGame {
    private final Rules rules;
    private final NaiveBoard board;
    private final List<Cell> playable;
    private final SplittableRandom random;
    private final List<Player> players = new ArrayList<>();
    private final Set<Cell> food = new TreeSet<>();
    private Bonus bonus;
    private int foodEaten;
    private long ticks;

    private static final class Player {
        final List<Cell> body;
        Direction heading;
        Cell target;
        int stacked;
        int score;
        Outcome outcome = Outcome.MOVED;

        Player(List<Cell> body, Direction heading) {
            this.body = body;
            this.heading = heading;
        }

        Cell head() {
            return body.get(0);
        }

        int fullLength() {
            return body.size() + stacked;
        }
    }

    NaiveGame(Rules rules, long seed) {
        this.rules = rules;
        board = new NaiveBoard(rules.board());
        playable = board.playable(rules.starts());
        random = new SplittableRandom(seed);
        rules.starts(seed)
                .forEach(start -> players.add(new Player(
                        board.straightBody(start.head(), start.heading(), start.length()), start.heading())));
        rules.randomStart().ifPresent(start -> players.add(drawStart(start)));
        place();
    }

    private Player drawStart(RandomStart start) {
        while (true) {
            Cell head = pick(playable);
            Direction heading = pick(start.headings());
            List<Cell> body = board.straightBody(head, heading, start.length());
            int toEdge = Math.min(
                    Math.min(head.x(), rules.board().width() - 1 - head.x()),
                    Math.min(head.y(), rules.board().height() - 1 - head.y()));
            if (toEdge >= start.margin()
                    && body.stream().allMatch(board::isFloor)
                    && Set.copyOf(body).size() == body.size()) {
                return new Player(body, heading);
            }
        }
    }

    void step(Direction[] moves) {
        ticks++;
        List<Player> moving = living();
        for (Player player : moving) {
            Direction asked = moves[players.indexOf(player)];
            player.heading = asked == player.heading.opposite() ? player.heading : asked;
            player.target = board.aim(player.head(), player.heading);
        }
        moving.forEach(player -> player.outcome = judge(player, moving));
        living().forEach(this::moveAndEat);
        place();
        if (isFull()) {
            living().forEach(player -> player.outcome = Outcome.FILLED_BOARD);
        }
    }

    private Outcome judge(Player player, List<Player> moving) {
        if (!board.isFloor(player.target)) {
            return Outcome.HIT_WALL;
        }
        if (staying(player).contains(player.target)) {
            return Outcome.HIT_SELF;
        }
        for (Player other : moving) {
            boolean meets = other.target.equals(player.target) && other.fullLength() >= player.fullLength();
            boolean swaps = other.target.equals(player.head()) && player.target.equals(other.head());
            if (other != player && (meets || swaps || staying(other).contains(player.target))) {
                return Outcome.HIT_SNAKE;
            }
        }
        return Outcome.MOVED;
    }

    private List<Cell> staying(Player player) {
        boolean tailStays =
                rules.solidTail() || player.stacked > 0 || (food.contains(player.target) && rules.growth() > 0);
        return player.body.subList(0, player.body.size() - (tailStays ? 0 : 1));
    }

    private void moveAndEat(Player player) {
        player.body.add(0, player.target);
        if (food.remove(player.target)) {
            player.outcome = Outcome.ATE;
            player.score += rules.pointsPerFood();
            player.stacked += rules.growth();
            foodEaten++;
        }
        if (player.stacked > 0) {
            player.stacked--;
        } else {
            player.body.remove(player.body.size() - 1);
        }
        if (bonus != null && bonus.cell().equals(player.target)) {
            player.outcome = Outcome.ATE_BONUS;
            player.score += bonus.points();
            bonus = null;
        }
    }

    private void place() {
        if (bonus != null) {
            int left = bonus.ticksLeft() - 1;
            bonus = left == 0 ? null : new Bonus(bonus.cell(), bonus.kind(), bonus.points(), left);
        }
        while (food.size() < rules.foodCount()) {
            Optional<Cell> cell = drawFreeCell();
            if (cell.isPresent()) {
                food.add(cell.get());
            } else if (bonus != null) {
                food.add(bonus.cell());
                bonus = null;
            } else {
                break;
            }
        }
        rules.bonus()
                .filter(due -> ticks > 0 && ticks % due.period() == 0)
                .ifPresent(due -> drawFreeCell().ifPresent(cell -> bonus = drawBonus(due, cell)));
    }

    private Bonus drawBonus(BonusRules due, Cell cell) {
        int ticket =
                below(due.kinds().stream().mapToInt(BonusRules.Kind::weight).sum());
        for (int kind = 0; ; kind++) {
            ticket -= due.kinds().get(kind).weight();
            if (ticket < 0) {
                return new Bonus(cell, kind, due.kinds().get(kind).points(), due.lifetime());
            }
        }
    }

    private Optional<Cell> drawFreeCell() {
        Set<Cell> occupied = segments();
        occupied.addAll(food);
        if (bonus != null) {
            occupied.add(bonus.cell());
        }
        if (occupied.size() > playable.size() * 15 / 16.0) {
            List<Cell> free =
                    playable.stream().filter(cell -> !occupied.contains(cell)).toList();
            return free.isEmpty() ? Optional.empty() : Optional.of(pick(free));
        }
        while (true) {
            Cell cell = pick(playable);
            if (!occupied.contains(cell)) {
                return Optional.of(cell);
            }
        }
    }

    private Set<Cell> segments() {
        Set<Cell> segments = new HashSet<>();
        (players.size() == 1 ? players : living()).forEach(player -> segments.addAll(player.body));
        return segments;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    private int below(int bound) {
        return BigInteger.valueOf(random.nextLong() >>> 1)
                .multiply(BigInteger.valueOf(bound))
                .shiftRight(63)
                .intValueExact();
    }

    private List<Player> living() {
        return players.stream().filter(player -> !player.outcome.isFatal()).toList();
    }

    private boolean isFull() {
        return segments().containsAll(playable);
    }

    private Optional<String> ending() {
        if (isFull() && !living().isEmpty()) {
            return Optional.of(Ending.BOARD_FULL);
        }
        if (rules.goal().stream().anyMatch(goal -> living().stream().anyMatch(player -> player.score >= goal))) {
            return Optional.of(Ending.GOAL);
        }
        if (living().size() <= (players.size() == 1 ? 0 : 1)) {
            return Optional.of(Ending.DEATH);
        }
        return ticks == rules.timeLimit().orElse(-1) ? Optional.of(Ending.TIME_UP) : Optional.empty();
    }

    private OptionalInt winner(String ending) {
        if (players.size() == 1) {
            return ending.equals(Ending.BOARD_FULL) || ending.equals(Ending.GOAL)
                    ? OptionalInt.of(0)
                    : OptionalInt.empty();
        }
        boolean deadCount = living().isEmpty() || (ending.equals(Ending.BOARD_FULL) && living().size() > 1);
        List<Player> contenders = deadCount ? players : living();
        int best = contenders.stream().mapToInt(player -> player.score).max().orElseThrow();
        List<Player> winners =
                contenders.stream().filter(player -> player.score == best).toList();
        return winners.size() == 1 ? OptionalInt.of(players.indexOf(winners.get(0))) : OptionalInt.empty();
    }

    List<Cell> playable() {
        return playable;
    }

    Snapshot snapshot() {
        Optional<String> ending = ending();
        return new Snapshot(
                players.stream()
                        .map(player -> new Snapshot.Player(
                                List.copyOf(player.body), player.stacked, player.heading, player.score, player.outcome))
                        .toList(),
                List.copyOf(food),
                Optional.ofNullable(bonus),
                foodEaten,
                ticks,
                ending.isPresent(),
                ending,
                ending.map(this::winner).orElse(OptionalInt.empty()));
    }
}
