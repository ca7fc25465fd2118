package dev.snakekit.core.learn;

import dev.snakekit.core.Board;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;

/** Turns a position into an agent's observation and mask, and the agent's action into a move. For one thread. */
final class Senses {
    static final int WHOLE_BOARD = -1;

    private static final Direction[] DIRECTIONS = Direction.values();

    final int size;
    final int actions;

    private final int radius;
    private final boolean relative;

    /** The square around the head before it is turned. */
    private final byte[] upright;

    Senses(Board board, int radius, boolean relative) {
        this.radius = radius;
        this.relative = relative;
        this.size = radius == WHOLE_BOARD ? board.width() * board.height() : (2 * radius + 1) * (2 * radius + 1);
        this.actions = relative ? 3 : 4;
        this.upright = new byte[relative && radius != WHOLE_BOARD ? size : 0];
    }

    Batch newBatch(int games) {
        return new Batch(
                new byte[Math.multiplyExact(games, size)],
                new byte[games],
                new boolean[games * actions],
                new float[games],
                new boolean[games],
                new boolean[games]);
    }

    Direction move(Direction heading, int action) {
        return DIRECTIONS[relative ? (heading.ordinal() + action + 3) & 3 : action];
    }

    /** Fills the observation, heading and mask of the batch's game number {@code slot}. */
    void write(GameView game, int player, Batch batch, int slot) {
        int heading = game.snake(player).heading().ordinal();
        if (radius == WHOLE_BOARD) {
            game.observeBoard(player, batch.observations(), slot * size);
        } else if (relative) {
            game.observe(player, radius, upright);
            turn(DIRECTIONS[heading], batch.observations(), slot * size);
        } else {
            game.observe(player, radius, batch.observations(), slot * size);
        }
        batch.headings()[slot] = (byte) heading;
        writeMask(game.safeMoves(player), heading, batch.masks(), slot * actions);
    }

    /** Swaps that player's number with 0 in an observation, as an agent has only ever been player 0. */
    void asPlayerZero(byte[] observation, int player) {
        for (int at = 0; at < observation.length && player != 0; at++) {
            int owner = observation[at] % Content.BODY.code();
            if (observation[at] >= Content.BODY.code() && (owner == 0 || owner == player)) {
                observation[at] ^= (byte) player;
            }
        }
    }

    /** So that ahead is up. */
    private void turn(Direction heading, byte[] out, int offset) {
        int side = 2 * radius + 1;
        int ahead = heading.dx() + heading.dy() * side;
        int right = heading.right().dx() + heading.right().dy() * side;
        for (int row = 0; row < side; row++) {
            int from = size / 2 + (radius - row) * ahead - radius * right;
            for (int column = 0; column < side; column++) {
                out[offset + row * side + column] = upright[from + column * right];
            }
        }
    }

    private void writeMask(int safeMoves, int heading, boolean[] masks, int offset) {
        // Turning back is only going straight on, so it is never offered.
        int onwards = 15 & ~(1 << (heading ^ 2));
        int offered = (safeMoves & onwards) == 0 ? onwards : safeMoves & onwards;
        int bits = relative ? (offered | offered << 4) >> ((heading + 3) & 3) : offered;
        masks[offset] = (bits & 1) != 0;
        masks[offset + 1] = (bits & 2) != 0;
        masks[offset + 2] = (bits & 4) != 0;
        if (!relative) {
            masks[offset + 3] = (bits & 8) != 0;
        }
    }
}
