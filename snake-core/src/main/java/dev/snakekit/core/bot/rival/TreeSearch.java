package dev.snakekit.core.bot.rival;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * An alpha-beta search on copies of the game. Snakes move at once, so it assumes the worst: that the foes see the
 * player's move before they choose, and all play against it. Those who choose, in that order, are the <i>movers</i>.
 * Depth counts choices, so forced moves are followed for free.
 */
final class TreeSearch {
    /** A rating beyond this, either way, is a game that has been decided. */
    static final int DECIDED = 400_000_000;

    static final int INFINITE = 600_000_000;

    private static final int WIN = 500_000_000;
    private static final int DRAW = -700;
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int TABLE_BITS = 14;

    private final Surroundings near;
    private final Evaluation evaluation;
    private final SearchNode[] line;

    /** The best move that a shallower search found, under a hash of the moves that lead there. */
    private final int[] bestMoves = new int[1 << TABLE_BITS];

    /** How often each move from each spot was the best, for the player and for its foes. */
    private final int[] history = new int[2 * 4 * Surroundings.MOST_SPOTS];

    private int[] movers = {};
    private boolean followsTails;
    private long seed;
    private BooleanSupplier stop = () -> true;
    private boolean stopped;
    private boolean cutShort;

    TreeSearch(GameView game, Surroundings near) {
        this.near = near;
        this.evaluation = new Evaluation(game.rules(), near);
        // Each tick of a line takes a copy of the game, which is megabytes on the largest boards.
        this.line = new SearchNode
                [Math.max(4, Math.min((1 << 21) / game.rules().board().indexLimit(), 64))];
        line[0] = new SearchNode(game.copy(0));
        line[1] = new SearchNode(game.copy(0));
    }

    /** Forgets the last search, and gives the player's moves, a bit each. {@code stop} is asked before each tick. */
    int begin(GameView game, int[] movers, boolean followsTails, BooleanSupplier stop) {
        this.movers = movers;
        this.followsTails = followsTails;
        this.stop = stop;
        stopped = false;
        Arrays.fill(bestMoves, 0);
        Arrays.fill(history, 0);
        line[0].game.copyFrom(game, 0);
        line[0].begin();
        evaluation.begin(game);
        moveOnward(line[0]);
        seed = game.ticks() * 8;
        // Every tick is played from one seed. If food falls by chance, it is to be a seed on which none does.
        for (int tries = 1; tries < 8 && playFirstTick().game.foodCount() > game.foodCount(); tries++) {
            seed++;
        }
        return options(line[0], movers[0]);
    }

    private SearchNode playFirstTick() {
        line[1].follow(line[0], seed, near, movers[0]);
        return line[1];
    }

    /** Once it has, the ratings mean nothing. */
    boolean hasStopped() {
        return stopped;
    }

    /** Whether a greater depth would have seen more, since this was last asked. */
    boolean takeCutShort() {
        boolean was = cutShort;
        cutShort = false;
        return was;
    }

    /** The rating of the player's move against the best replies, or any up to {@code floor} if it is no higher. */
    int rate(int move, int depth, int floor) {
        line[0].moves[movers[0]] = DIRECTIONS[move];
        int key = key(1, move);
        int rating = floor == -INFINITE ? INFINITE : afterMove(0, 0, depth - 1, floor, floor + 1, key);
        return rating > floor ? afterMove(0, 0, depth - 1, floor, INFINITE, key) : rating;
    }

    /** The sum of a move's ratings against each reply of the nearest foe. */
    int rateAgainstEachReply(int move, int depth) {
        line[0].moves[movers[0]] = DIRECTIONS[move];
        int sum = 0;
        for (int rest = options(line[0], movers[1]); rest != 0; rest &= rest - 1) {
            int reply = Integer.numberOfTrailingZeros(rest);
            line[0].moves[movers[1]] = DIRECTIONS[reply];
            int rating = -afterMove(0, 1, depth - 2, -INFINITE, INFINITE, key(key(1, move), reply));
            sum += Math.min(rating, DECIDED / 100);
        }
        return sum;
    }

    /** The rating for the mover whose turn it is, between {@code alpha} and {@code beta} or else a bound. */
    private int choose(int tick, int turn, int depth, int alpha, int beta, int key) {
        SearchNode node = line[tick];
        int mover = movers[turn];
        int options = options(node, mover);
        int left = Integer.bitCount(options) > 1 ? depth - 1 : depth;
        int slot = key >>> (Integer.SIZE - TABLE_BITS);
        int known = bestMoves[slot] >>> 2 == (key << 2) >>> 2 ? bestMoves[slot] & 3 : -1;
        int record = 8 * near.spot(node.game.snake(mover).segment(0)) + (turn == 0 ? 0 : 4);
        int best = -INFINITE;
        int bestMove = 0;
        for (int rest = options; rest != 0 && best < beta && !stopped; ) {
            int move = rest == options && known >= 0 && (rest >> known & 1) != 0 ? known : likeliest(rest, record);
            node.moves[mover] = DIRECTIONS[move];
            int floor = Math.max(alpha, best);
            int next = key(key, move);
            // A later move is probably worse. That is quicker to show, and first at less depth.
            int rating = rest == options || left < 4 || floor < -DECIDED
                    ? INFINITE
                    : afterMove(tick, turn, left - 2, floor, floor + 1, next);
            if (rating > floor && rest != options && beta > floor + 1 && left > 0) {
                rating = afterMove(tick, turn, left, floor, floor + 1, next);
            }
            if (rating > floor) {
                rating = afterMove(tick, turn, left, floor, beta, next);
            }
            if (rating > best) {
                best = rating;
                bestMove = move;
            }
            rest &= ~(1 << move);
        }
        if (best > alpha && left < depth) {
            bestMoves[slot] = key << 2 | bestMove;
            history[record + bestMove] += Math.max(1, depth);
        }
        return best;
    }

    private int likeliest(int moves, int record) {
        int likeliest = Integer.numberOfTrailingZeros(moves);
        for (int rest = moves & (moves - 1); rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            likeliest = history[record + move] > history[record + likeliest] ? move : likeliest;
        }
        return likeliest;
    }

    /** The rating for the mover who has just chosen. */
    private int afterMove(int tick, int turn, int depth, int alpha, int beta, int key) {
        if (turn + 1 < movers.length) {
            return turn == 0
                    ? -choose(tick, 1, depth, -beta, -alpha, key)
                    : choose(tick, turn + 1, depth, alpha, beta, key);
        }
        return turn == 0 ? play(tick + 1, depth, alpha, beta, key) : -play(tick + 1, depth, -beta, -alpha, key);
    }

    /** Plays the chosen moves, and gives the rating for the player. */
    private int play(int tick, int depth, int alpha, int beta, int key) {
        stopped = stopped || stop.getAsBoolean();
        if (stopped) {
            return 0;
        }
        if (line[tick] == null) {
            line[tick] = new SearchNode(line[0].game.copy());
        }
        SearchNode node = line[tick];
        int player = movers[0];
        node.follow(line[tick - 1], seed, near, player);
        boolean alive = node.game.snake(player).isAlive();
        if (node.game.isOver() || !alive) {
            int winner = node.game.winner().orElse(-1);
            if (winner == player) {
                return WIN - tick;
            } else if (node.game.players() == 1) {
                return alive ? evaluation.rate(node, player) : tick - WIN;
            }
            return node.game.isOver() && winner < 0 ? DRAW : tick - WIN;
        }
        if (depth <= 0 || tick == line.length - 1) {
            cutShort |= tick < line.length - 1;
            return evaluation.rate(node, player);
        }
        if (movers.length < node.moves.length) {
            moveOnward(node);
        }
        return choose(tick, 0, depth, alpha, beta, key);
    }

    /** Gives every snake a move, as those that are no movers need one: straight on if it can. */
    private void moveOnward(SearchNode node) {
        for (int player = 0; player < node.moves.length; player++) {
            int options = options(node, player);
            Direction ahead = node.game.snake(player).heading();
            node.moves[player] =
                    (options >> ahead.ordinal() & 1) != 0 ? ahead : DIRECTIONS[Integer.numberOfTrailingZeros(options)];
        }
    }

    private int options(SearchNode node, int player) {
        return node.options(player, followsTails || player != movers[0]);
    }

    private static int key(int key, int move) {
        return (Integer.rotateLeft(key, 13) + move + 1) * 0x9E3779B1;
    }
}
