package dev.snakekit.core.bot.search;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.variant.ItemKind;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds moves that {@linkplain ScratchGame#hasGained gain} something and lose no points, by playing them out. It tries
 * the shortest path first. If that fails, it searches from a little before the failure, best first, keeping the head
 * near whatever there is to fetch. So it walks round a crate to push it, or round poison, and knows of neither.
 */
public final class MealSearch {
    /** How many moves before the failure the search begins. */
    public static final int RUN_UP = 10;

    private static final int LONGEST_LINE = RUN_UP + 24;
    private static final int DISTANCE_WEIGHT = 3;
    private static final int MOST_REFUSALS = 6;

    /** A target that gets farther away than this in one move was placed anew, which a line must not count on. */
    private static final int LONGEST_STEP_AWAY = 2;

    /** The budget of a search. A position costs {@link #POSITION} and what it takes to copy its snakes and items. */
    private static final int WORK = 1_500_000;

    private static final int POSITION = 500;
    private static final int ITEM = 10;

    private record Node(@Nullable Node parent, int move, int depth, int distance, int priority, int order)
            implements Comparable<Node> {
        @Override
        public int compareTo(Node other) {
            return priority != other.priority ? priority - other.priority : other.order - order;
        }

        void appendTo(IntList line) {
            if (parent != null) {
                parent.appendTo(line);
                line.add(move);
            }
        }
    }

    private final ScratchGame root;
    private final ScratchGame parent;
    private final ScratchGame child;
    private final IntList steps = new IntList();
    private final IntList targets = new IntList();

    public MealSearch(GameView game) {
        this.root = new ScratchGame(game);
        this.parent = new ScratchGame(game);
        this.child = new ScratchGame(game);
    }

    /** Plays {@code path} until it gains, and cuts it there. Says whether it did, and {@code isGood} likes the end. */
    public boolean follow(GameView game, int player, IntList path, Predicate<ScratchGame> isGood) {
        child.load(game, player);
        for (int played = 0; played < path.size(); played++) {
            boolean failed = !child.play(path.get(played)) || child.hasLostPoints();
            if (failed || child.hasGained()) {
                path.truncate(played + 1);
                return !failed && isGood.test(child);
            }
        }
        return false;
    }

    /** Replaces the end of a {@code path} that {@link #follow} has refused, and says whether it found a better one. */
    public boolean repair(GameView game, int player, IntList path, Predicate<ScratchGame> isGood) {
        path.truncate(Math.max(0, path.size() - RUN_UP));
        root.load(game, player);
        root.play(path);
        PriorityQueue<Node> queue = new PriorityQueue<>();
        queue.add(new Node(null, 0, 0, Integer.MAX_VALUE, 0, 0));
        Set<Integer> seen = new HashSet<>();
        int refusals = 0;
        for (int budget = WORK / cost(game); budget > 0 && refusals < MOST_REFUSALS && !queue.isEmpty(); budget--) {
            Node node = queue.remove();
            steps.clear();
            node.appendTo(steps);
            parent.load(root);
            parent.play(steps);
            for (Direction move : Moves.safe(parent.game(), player)) {
                child.load(parent);
                if (!child.play(move.ordinal()) || child.hasLostPoints()) {
                    continue;
                }
                if (!child.hasGained()) {
                    int key = readTargets(child.game(), player);
                    int distance = distance(child.game(), player);
                    if (node.depth < LONGEST_LINE && distance - LONGEST_STEP_AWAY <= node.distance && seen.add(key)) {
                        int priority = node.depth + DISTANCE_WEIGHT * distance;
                        queue.add(new Node(node, move.ordinal(), node.depth + 1, distance, priority, seen.size()));
                    }
                } else if (isGood.test(child)) {
                    node.appendTo(path);
                    path.add(move.ordinal());
                    return true;
                } else {
                    refusals++;
                }
            }
        }
        return false;
    }

    private static int cost(GameView game) {
        int cost = POSITION + ITEM * game.foodCount();
        for (int snake = 0; snake < game.snakes(); snake++) {
            cost += game.snake(snake).length();
        }
        for (ItemKind kind : game.rules().itemKinds()) {
            cost += ITEM * game.itemCount(kind);
        }
        return cost;
    }

    /** Lists what there is to fetch. Returns a key for that and the head; the rest of the body hardly matters. */
    private int readTargets(GameView game, int player) {
        targets.clear();
        for (int food = 0; food < game.foodCount(); food++) {
            targets.add(game.food(food));
        }
        for (ItemKind kind : game.rules().itemKinds()) {
            for (int item = 0; kind.role() == ItemKind.Role.FETCH && item < game.itemCount(kind); item++) {
                targets.add(game.item(kind, item));
            }
        }
        int key =
                4 * game.snake(player).segment(0) + game.snake(player).heading().ordinal();
        for (int i = 0; i < targets.size(); i++) {
            key = key * 0x9E3779B1 + targets.get(i);
        }
        return key;
    }

    /** From the nearest of the player's heads to the nearest target, as if nothing were in the way. */
    private int distance(GameView game, int player) {
        Board board = game.rules().board();
        int least = board.width() + board.height();
        for (int snake = 0; snake < game.snakes(); snake++) {
            int head = game.snake(snake).segment(0);
            for (int i = 0; game.snake(snake).player() == player && i < targets.size(); i++) {
                least = Math.min(least, Moves.distance(board, head, targets.get(i)));
            }
        }
        return least;
    }
}
