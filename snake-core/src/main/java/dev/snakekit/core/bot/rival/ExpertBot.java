package dev.snakekit.core.bot.rival;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.search.Moves;
import dev.snakekit.core.variant.ItemKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The expert rival. It runs a {@link TreeSearch} deeper and deeper until it is stopped. */
public final class ExpertBot {
    /** What a move may cost by default, in cells looked at: about 600 positions on the classic board. */
    private static final int BUDGET = 200_000;

    /** Enough to try each move against each reply, however much a position costs. */
    private static final int LEAST_POSITIONS = 40;

    /** A second foe is searched only if its head is this near. */
    private static final int CLOSE = 4;

    private record Tools(Rules rules, Surroundings near, TreeSearch search) {}

    private final int budget;
    private @Nullable Tools tools;
    private int positionsLeft;

    public ExpertBot() {
        this(BUDGET);
    }

    public ExpertBot(int budget) {
        this.budget = budget;
    }

    /** A move within the budget. Like the other rivals, it makes a safe one while there is one. */
    public Direction choose(GameView game, int player) {
        int cost = Math.min(game.rules().playableCount(), Surroundings.MOST_SPOTS) + game.foodCount();
        for (int snake = 0; snake < game.snakes(); snake++) {
            cost += game.snake(snake).length();
        }
        for (ItemKind kind : game.rules().itemKinds()) {
            cost += 4 * game.itemCount(kind);
        }
        positionsLeft = Math.max(LEAST_POSITIONS, budget / Math.max(cost, 200));
        return choose(game, player, false, () -> --positionsLeft < 0);
    }

    /** The best move found when {@code stop} turns true. It may follow another's tail, which is not always safe. */
    public Direction choose(GameView game, int player, BooleanSupplier stop) {
        return choose(game, player, true, stop);
    }

    private Direction choose(GameView game, int player, boolean followsTails, BooleanSupplier stop) {
        if (tools == null || !tools.rules().equals(game.rules())) {
            Surroundings near = new Surroundings(game.rules().board());
            tools = new Tools(game.rules(), near, new TreeSearch(game, near));
        }
        tools.near().read(game, game.snake(player).segment(0));
        int[] movers = movers(game, player, tools.near());
        int options = tools.search().begin(game, movers, followsTails, stop);
        List<Integer> moves = new ArrayList<>();
        for (int move = 0; move < 4; move++) {
            if ((options >> move & 1) != 0) {
                moves.add(move);
            }
        }
        // The first of equal moves is taken. If that never varied, two equal snakes could circle for ever.
        Collections.rotate(moves, Moves.jitter(game, player, moves.size()));
        moves.sort(Comparator.comparing(move -> !game.isSafe(player, Direction.values()[move])));
        return Direction.values()[deepen(tools.search(), moves, movers.length)];
    }

    /** The player, its nearest foe, and the next if that is close. A foe beyond the surroundings cannot matter. */
    private static int[] movers(GameView game, int player, Surroundings near) {
        int head = game.snake(player).segment(0);
        List<Integer> foes = IntStream.range(0, game.players())
                .filter(other -> other != player && game.snake(other).isAlive())
                .filter(other -> near.spot(game.snake(other).segment(0)) != Surroundings.OUTSIDE)
                .boxed()
                .sorted(Comparator.comparing(
                        other -> near.spot(game.snake(other).segment(0))))
                .toList();
        if (foes.size() > 1
                && Moves.distance(
                                game.rules().board(),
                                head,
                                game.snake(foes.get(1)).segment(0))
                        <= CLOSE) {
            return new int[] {player, foes.get(0), foes.get(1)};
        }
        return foes.isEmpty() ? new int[] {player} : new int[] {player, foes.get(0)};
    }

    /** Keeps the best move so far at the front, so that a depth that is left unfinished still counts. */
    private static int deepen(TreeSearch search, List<Integer> moves, int movers) {
        for (int depth = movers; moves.size() > 1; depth += movers) {
            int best = -TreeSearch.INFINITE;
            for (int i = 0; i < moves.size(); i++) {
                int rating = search.rate(moves.get(i), depth, best);
                if (search.hasStopped()) {
                    // A move that has yet to be rated is better than one that is known to lose.
                    return moves.get(best < -TreeSearch.DECIDED ? i : 0);
                } else if (rating > best) {
                    best = rating;
                    moves.add(0, moves.remove(i));
                }
            }
            if (best < -TreeSearch.DECIDED && movers > 1) {
                return gamble(search, moves, depth);
            } else if (!search.takeCutShort() || best > TreeSearch.DECIDED) {
                break;
            }
        }
        return moves.get(0);
    }

    /** Every move loses to some reply. But the foe has to guess, so this takes the move that loses to the fewest. */
    private static int gamble(TreeSearch search, List<Integer> moves, int depth) {
        int chosen = moves.get(0);
        int best = Integer.MIN_VALUE;
        for (int move : moves) {
            int rating = search.rateAgainstEachReply(move, depth);
            if (rating > best && !search.hasStopped()) {
                best = rating;
                chosen = move;
            }
        }
        return chosen;
    }
}
