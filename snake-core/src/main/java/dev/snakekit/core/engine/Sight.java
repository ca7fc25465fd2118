package dev.snakekit.core.engine;

import static dev.snakekit.core.engine.GameState.withoutFirst;

/** What a player can see where a variant has limited the sight: a disc around each head, and a cell around food. */
public final class Sight {
    private Sight() {}

    public static boolean isVisible(GameState state, int player, int x, int y) {
        if (state.sight == 0) {
            return true;
        }
        for (int rest = state.withPartners(1 << player); rest != 0; rest = withoutFirst(rest)) {
            int head = state.first(rest).head();
            int dx = distance(state, x, state.terrain.x(head), state.terrain.width);
            int dy = distance(state, y, state.terrain.y(head), state.terrain.height);
            if (dx * dx + dy * dy <= state.sight * (state.sight + 1)) {
                return true;
            }
        }
        for (int near = 0; near < 9; near++) {
            if (state.grid.get(x + near % 3 - 1, y + near / 3 - 1) == Grid.FOOD) {
                return true;
            }
        }
        return false;
    }

    private static int distance(GameState state, int one, int other, int side) {
        int direct = state.terrain.wraps ? Math.floorMod(one - other, side) : Math.min(Math.abs(one - other), 4 * side);
        return state.terrain.wraps ? Math.min(direct, side - direct) : direct;
    }

    /** The square around the player's head, as far as the player can see it. */
    public static void observe(GameState state, int player, int radius, byte[] out, int offset) {
        int head = state.snakes[player].head();
        int side = 2 * radius + 1;
        Observation.copy(state.grid, head, radius, out, offset);
        hide(state, player, state.terrain.x(head) - radius, state.terrain.y(head) - radius, side, side, out, offset);
    }

    /** Blanks what the player cannot see in an observation of a rectangle of cells. */
    public static void hide(
            GameState state, int player, int left, int top, int width, int height, byte[] out, int offset) {
        for (int at = 0; at < width * height; at++) {
            if (!isVisible(state, player, left + at % width, top + at / width)) {
                out[offset + at] = Grid.HIDDEN;
            }
        }
    }
}
