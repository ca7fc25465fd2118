package dev.snakekit.core.bot.rival;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Snake;
import java.util.Arrays;

/** A position on the line that a search is trying, with what was eaten on the way to it. It is reused for each line. */
final class SearchNode {
    private static final Direction[] DIRECTIONS = Direction.values();

    final Game game;

    /** The moves being tried from here. */
    final Direction[] moves;

    /** The set of the {@link Surroundings#prizes} that have been taken. */
    int taken;

    /** How many of them the player took. */
    int prizes;

    /** The sum of those over the line's ticks, which is higher the sooner they were taken. */
    int haste;

    /** The player's meals less its foes', of food that fell during the search. In the real game it falls elsewhere. */
    int luck;

    /** For each player, {@link #options}, or 0 until they are asked for. */
    private final int[] options;

    SearchNode(Game game) {
        this.game = game;
        this.moves = new Direction[game.players()];
        this.options = new int[game.players()];
    }

    /** Makes the game's position the start of all lines. */
    void begin() {
        Arrays.fill(options, 0);
    }

    /** Becomes the position after the parent's moves. */
    void follow(SearchNode parent, long seed, Surroundings near, int player) {
        game.copyFrom(parent.game);
        game.reseed(seed);
        game.step(parent.moves);
        taken = parent.taken;
        prizes = parent.prizes;
        luck = parent.luck;
        for (int other = 0; other < options.length; other++) {
            options[other] = 0;
            Snake snake = game.snake(other);
            int prize = snake.isAlive() ? near.prizeAt(parent.target(other)) & ~taken : 0;
            taken |= prize;
            if (prize != 0) {
                prizes += other == player ? 1 : 0;
            } else if (snake.outcome() == Outcome.ATE) {
                luck += other == player ? 1 : -1;
            }
        }
        haste = parent.haste + prizes;
    }

    /** The cell that a player's move leads to. A variant may take the head elsewhere from there. */
    int target(int player) {
        return game.rules().board().next(game.snake(player).segment(0), moves[player]);
    }

    /** The moves worth trying, a bit each: the safe ones and perhaps those onto another's tail; else straight on. */
    int options(int player, boolean ontoTails) {
        if (options[player] == 0) {
            Snake snake = game.snake(player);
            int ahead = 1 << snake.heading().ordinal();
            int open = !snake.isAlive() ? 0 : game.safeMoves(player) | (ontoTails ? movesOntoTails(snake) : 0);
            if ((open & ahead) != 0 && snake.length() > 1) {
                // Turning back is the same as going straight on, or fatal.
                open &= ~(1 << snake.heading().opposite().ordinal());
            }
            options[player] = open == 0 ? ahead : open;
        }
        return options[player];
    }

    private int movesOntoTails(Snake snake) {
        int onto = 0;
        for (int number = 0; number < game.snakes(); number++) {
            Snake other = game.snake(number);
            if (other.player() != snake.player() && other.isAlive() && other.stacked() == 0) {
                int tail = other.segment(other.length() - 1);
                for (Direction way : DIRECTIONS) {
                    onto |= game.rules().board().next(snake.segment(0), way) == tail ? 1 << way.ordinal() : 0;
                }
            }
        }
        return onto;
    }
}
