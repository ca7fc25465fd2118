package dev.snakekit.play.campaign;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.variant.ItemKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Wins a level by the shortest way to each meal in turn, and of several the easiest. Like a person, it does not plan
 * for food that has yet to appear; it takes a meal back only where that leads to no further one.
 */
public final class LevelSolver {
    private static final int WAYS_TO_A_MEAL = 4;
    private static final int MOST_SEARCHES = 400;

    private record Moves(Direction last, Moves earlier) {}

    private record Position(Game game, Moves moves, int difficulty) {}

    private int searches;

    private LevelSolver() {}

    public static Optional<Replay> solve(Rules rules, long seed) {
        return new LevelSolver()
                .win(new Position(Game.start(rules, seed), null, 0))
                .map(end -> record(end.moves(), new Recorder(rules, seed)));
    }

    private static Replay record(Moves moves, Recorder recorder) {
        Deque<Direction> inOrder = new ArrayDeque<>();
        for (Moves rest = moves; rest != null; rest = rest.earlier()) {
            inOrder.push(rest.last());
        }
        inOrder.forEach(recorder::step);
        return recorder.replay();
    }

    private Optional<Position> win(Position from) {
        if (from.game().isOver()) {
            return Optional.of(from);
        }
        if (++searches <= MOST_SEARCHES) {
            for (Position fed : nextMeals(from)) {
                Optional<Position> end = win(fed);
                if (end.isPresent()) {
                    return end;
                }
            }
        }
        return Optional.empty();
    }

    private static List<Position> nextMeals(Position from) {
        int score = from.game().snake().score();
        List<Position> meals = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        List<Position> layer = List.of(from);
        while (!layer.isEmpty() && meals.size() < WAYS_TO_A_MEAL) {
            List<Position> further = new ArrayList<>();
            for (Position next : successors(layer)) {
                Game game = next.game();
                boolean lost =
                        game.isOver() ? game.winner().isEmpty() : game.snake().score() < score;
                if (!lost && seen.add(key(game))) {
                    (game.snake().score() > score ? meals : further).add(next);
                }
            }
            layer = further;
        }
        return meals;
    }

    private static List<Position> successors(List<Position> layer) {
        List<Position> all = new ArrayList<>();
        for (Position position : layer) {
            Direction heading = position.game().snake().heading();
            for (Direction move : Direction.values()) {
                if (move != heading.opposite() && position.game().isSafe(0, move)) {
                    Game game = position.game().copy();
                    game.step(move);
                    int difficulty = position.difficulty() + difficulty(position.game(), move);
                    all.add(new Position(game, new Moves(move, position.moves()), difficulty));
                }
            }
        }
        all.sort(Comparator.comparingInt(Position::difficulty));
        return all;
    }

    /** One for a turn, and one for each other move that would have been fatal. */
    static int difficulty(GameView game, Direction made) {
        Direction heading = game.snake().heading();
        int points = made == heading ? 0 : 1;
        for (Direction move : Direction.values()) {
            points += move != heading.opposite() && !game.isSafe(0, move) ? 1 : 0;
        }
        return points;
    }

    /** The head and what there is to fetch. The body is left out, or the search would never end. */
    private static long key(Game game) {
        long key = game.snake().heading().ordinal();
        key = key * 1_000_003 + game.snake().score();
        key = key * 1_000_003 + game.snake().head().x();
        key = key * 1_000_003 + game.snake().head().y();
        for (var cell : game.food()) {
            key = key * 1_000_003 + game.rules().board().index(cell.x(), cell.y());
        }
        for (ItemKind kind : game.rules().itemKinds()) {
            if (kind.name().equals("crate") && game.itemCount(kind) > 0) {
                key = key * 1_000_003 + game.item(kind, 0);
            }
        }
        return key;
    }
}
