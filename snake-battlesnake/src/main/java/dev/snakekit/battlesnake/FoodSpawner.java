package dev.snakekit.battlesnake;

import dev.snakekit.core.Board;
import dev.snakekit.core.Content;
import dev.snakekit.core.Snake;
import dev.snakekit.core.variant.World;

/** Drops food evenly on the cells that hold no food or snake and are not beside a head. Hazards do not matter. */
final class FoodSpawner {
    private static final int GUESSES = 16;

    private FoodSpawner() {}

    /** Adds that much, or as much as there is room for. */
    static void spawn(World world, int count) {
        for (int placed = 0; placed < count; placed++) {
            int cell = draw(world, world.rules().board());
            if (cell == World.NONE) {
                return;
            }
            world.putFood(cell);
        }
    }

    private static int draw(World world, Board board) {
        for (int guess = 0; guess < GUESSES; guess++) {
            int x = world.random(board.width());
            int y = world.random(board.height());
            if (isOpen(world, board, x, y)) {
                return board.index(x, y);
            }
        }
        // The board is crowded. The nth open cell replaces the choice with a chance of 1 in n.
        int chosen = World.NONE;
        int open = 0;
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                if (isOpen(world, board, x, y) && world.random(++open) == 0) {
                    chosen = board.index(x, y);
                }
            }
        }
        return chosen;
    }

    /** As in the official game, a cell across a wrapped edge is not beside a head. */
    private static boolean isOpen(World world, Board board, int x, int y) {
        for (int player = 0; player < world.players(); player++) {
            Snake snake = world.snake(player);
            if (snake.isAlive()
                    && Math.abs(board.x(snake.segment(0)) - x) + Math.abs(board.y(snake.segment(0)) - y) == 1) {
                return false;
            }
        }
        return world.contentAt(x, y) == Content.EMPTY;
    }
}
