package dev.snakekit.core.replay;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;

/** A game being played from a replay's moves. */
final class Position {
    private static final Direction[] DIRECTIONS = Direction.values();

    /** Three numbers, in a list that may be half empty. */
    private static final int ITEM_BYTES = 6 * Integer.BYTES;

    final Game game;

    private final Runs.Cursor[] cursors;
    private final Direction[] moves;

    Position(Replay replay) {
        game = Game.start(replay.rules(), replay.seed());
        cursors = new Runs.Cursor[game.players()];
        moves = new Direction[game.players()];
        for (int player = 0; player < cursors.length; player++) {
            cursors[player] = replay.moves.get(player).new Cursor();
        }
    }

    void copyFrom(Position other) {
        game.copyFrom(other.game);
        for (int player = 0; player < cursors.length; player++) {
            cursors[player] = other.cursors[player].copy();
        }
    }

    /** About how much memory a copy takes: a grid, the bodies with their spare room, and the items with their index. */
    long bytes() {
        Rules rules = game.rules();
        long cells = (long) rules.board().width() * rules.board().height();
        long segments = 0;
        for (int snake = 0; snake < game.snakes(); snake++) {
            segments += 2 * Math.max(game.snake(snake).length(), Math.min(cells, 1 << 15));
        }
        long items = rules.itemKinds().stream().mapToLong(game::itemCount).sum();
        long index = rules.itemKinds().isEmpty() ? 0 : cells;
        return cells + cells / Byte.SIZE + Integer.BYTES * (segments + index) + ITEM_BYTES * items;
    }

    /** Plays on to that tick, which the replay must have, or to the end of the game if that comes first. */
    void advanceTo(long tick) {
        if (cursors.length == 1) {
            advanceAlone(tick, cursors[0]);
        }
        while (game.ticks() < tick && !game.isOver()) {
            int straight = (int) (tick - game.ticks());
            for (int player = 0; player < cursors.length; player++) {
                Runs.Cursor cursor = cursors[player];
                if (cursor.left == 0) {
                    cursor.nextRun();
                }
                moves[player] = DIRECTIONS[cursor.symbol];
                straight = Math.min(straight, cursor.left);
            }
            for (Runs.Cursor cursor : cursors) {
                cursor.left -= straight;
            }
            for (; straight > 0 && !game.isOver(); straight--) {
                game.step(moves);
            }
        }
    }

    /** Takes the engine's shorter way for a lone snake. */
    private void advanceAlone(long tick, Runs.Cursor cursor) {
        for (long left = tick - game.ticks(); left > 0 && !game.isOver(); left--) {
            if (cursor.left == 0) {
                cursor.nextRun();
            }
            cursor.left--;
            game.step(DIRECTIONS[cursor.symbol]);
        }
    }
}
