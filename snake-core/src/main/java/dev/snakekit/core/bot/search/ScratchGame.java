package dev.snakekit.core.bot.search;

import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Snake;
import dev.snakekit.core.variant.ItemKind;
import java.util.List;

/**
 * A copy of a game on which one player tries moves, to learn what the variants make of them. The other snakes go
 * straight on while that is safe. Moves are the ordinals of directions.
 */
public final class ScratchGame {
    /** How far {@link #endurance} looks: far enough to see a timer run out, or two snakes of one player meet. */
    public static final int HORIZON = 12;

    private static final int MOST_DEAD_ENDS = 60;

    private final Game game;
    private final Direction[] moves;
    private int player;
    private int deadEnds;

    // What the latest move did.
    private boolean touchedFood;
    private boolean gained;
    private boolean lostPoints;

    public ScratchGame(GameView original) {
        this.game = original.copy(0);
        this.moves = new Direction[game.players()];
    }

    public GameView game() {
        return game;
    }

    /** The food to come is a guess, and another one on each tick. */
    public void load(GameView original, int player) {
        this.player = player;
        game.copyFrom(original, original.ticks());
    }

    public void load(ScratchGame other) {
        player = other.player;
        game.copyFrom(other.game);
    }

    /** Makes a move, unless it is not safe. Says whether the snake made it and lives. */
    public boolean play(int move) {
        Direction direction = SearchGrid.DIRECTIONS.get(move);
        if (game.isOver() || !game.isSafe(player, direction)) {
            return false;
        }
        Snake snake = game.snake(player);
        int score = snake.score();
        int toFetch = itemsToFetch();
        touchedFood = game.contentAt(game.rules().board().next(snake.segment(0), direction)) == Content.FOOD;
        for (int other = 0; other < moves.length; other++) {
            moves[other] = other == player ? direction : onward(other);
        }
        game.step(moves);
        lostPoints = snake.score() < score;
        gained = snake.score() > score || snake.outcome() == Outcome.ATE || itemsToFetch() < toFetch;
        return snake.isAlive();
    }

    /** Makes all those moves, or says that it could not. */
    public boolean play(IntList line) {
        for (int i = 0; i < line.size(); i++) {
            if (!play(line.get(i))) {
                return false;
            }
        }
        return true;
    }

    private Direction onward(int other) {
        Direction way = game.snake(other).heading();
        return game.isSafe(other, way) ? way : game.isSafe(other, way.left()) ? way.left() : way.right();
    }

    private int itemsToFetch() {
        List<ItemKind> kinds = game.rules().itemKinds();
        int count = 0;
        for (int kind = 0; kind < kinds.size(); kind++) {
            count += kinds.get(kind).role() == ItemKind.Role.FETCH ? game.itemCount(kinds.get(kind)) : 0;
        }
        return count;
    }

    /** Whether the latest move was towards a cell that read as food. It may only have pushed something. */
    public boolean hasTouchedFood() {
        return touchedFood;
    }

    /** Whether the latest move ate, scored, or left less to fetch. */
    public boolean hasGained() {
        return gained;
    }

    public boolean hasLostPoints() {
        return lostPoints;
    }

    /** Whether a move without a meal makes the snake longer, so that its tail will never make way. */
    public boolean keepsGrowing(GameView original, int player) {
        Snake before = original.snake(player);
        for (int move = 0; move < 4 && before.stacked() > 0; move++) {
            load(original, player);
            if (play(move) && !gained) {
                return game.snake(player).stacked() >= before.stacked();
            }
        }
        return false;
    }

    /** For how many ticks, up to {@link #HORIZON}, a depth-first search keeps the snake of {@code start} alive. */
    public int endurance(ScratchGame start) {
        load(start);
        deadEnds = 0;
        return endurance(start, new IntList());
    }

    private int endurance(ScratchGame start, IntList line) {
        if (line.size() == HORIZON || game.isOver()) {
            return HORIZON;
        }
        int longest = line.size();
        for (Direction move : Moves.safe(game, player)) {
            line.add(move.ordinal());
            longest = play(move.ordinal()) ? Math.max(longest, endurance(start, line)) : longest;
            line.removeLast();
            if (longest == HORIZON || ++deadEnds > MOST_DEAD_ENDS) {
                break;
            }
            load(start);
            play(line);
        }
        return longest;
    }
}
