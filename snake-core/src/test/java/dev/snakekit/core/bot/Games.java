package dev.snakekit.core.bot;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;

/** Lets bots play, under a tick limit, so that one which goes round in circles fails a test and does not hang it. */
public final class Games {
    private Games() {}

    public static long tickLimit(Rules rules) {
        return 1000 + (long) rules.playableCount() * rules.playableCount();
    }

    public static Game finish(Game game, Bot... bots) {
        return play(game, tickLimit(game.rules()), bots);
    }

    public static Game play(Game game, long ticks, Bot... bots) {
        Direction[] moves = new Direction[bots.length];
        for (long tick = 0; tick < ticks && !game.isOver(); tick++) {
            for (int player = 0; player < bots.length; player++) {
                moves[player] = game.snake(player).isAlive() ? bots[player].choose(game, player) : Direction.UP;
            }
            game.step(moves);
        }
        return game;
    }
}
