package dev.snakekit.core.bot.rival;

import static dev.snakekit.core.bot.rival.Surroundings.MOST_SPOTS;
import static dev.snakekit.core.bot.rival.Surroundings.OUTSIDE;

import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import dev.snakekit.core.variant.ItemKind;
import java.util.Arrays;
import java.util.List;

/**
 * Divides the {@link Surroundings} between two sides, a player and all its foes. The heads spread a step a tick, into
 * bodies once their tails have left, and each spot goes to the first to arrive. Most of a search's time is spent here.
 */
final class Territories {
    static final int OWN = 0;
    static final int FOES = 1;

    /** As a tick, it is later than any. */
    static final int NEVER = 0xFFFF;

    private static final int CLAIM_SHIFT = 16;

    private final Surroundings near;

    /** For each spot, the tick from which it is free; above that, once it is claimed, {@code 2 * tick + side}. */
    private final int[] spots = new int[MOST_SPOTS];

    /** Each side's spots in order of arrival, after its heads. Those before {@code spread} have been spread from. */
    private final int[][] queues = new int[2][2 * MOST_SPOTS];

    private final int[] spread = new int[2];
    private final int[] found = new int[2];

    Territories(Surroundings near) {
        this.near = near;
    }

    /** The side that is {@code first} gets the spots that both reach on the same tick. */
    void divide(GameView game, int player, int first) {
        Arrays.fill(spots, 0, near.size(), 0);
        Arrays.fill(spread, 0);
        Arrays.fill(found, 0);
        for (int number = 0; number < game.snakes(); number++) {
            Snake snake = game.snake(number);
            if (snake.isAlive()) {
                lay(snake, snake.stacked() + (game.rules().solidTail() ? 1 : 0));
                int side = snake.player() == player ? OWN : FOES;
                queues[side][found[side]++] = near.spot(snake.segment(0));
            }
        }
        laySolidItems(game);
        spots[OUTSIDE] = NEVER;
        for (int tick = 1; spread[OWN] < found[OWN] || spread[FOES] < found[FOES]; tick++) {
            spread(first, tick);
            spread(1 - first, tick);
        }
    }

    private void lay(Snake snake, int delay) {
        int length = snake.length();
        for (int segment = 0; segment < length; segment++) {
            spots[near.spot(snake.segment(segment))] = Math.min(NEVER, length - segment + delay);
        }
    }

    private void laySolidItems(GameView game) {
        List<ItemKind> kinds = game.rules().itemKinds();
        for (int i = 0; i < kinds.size(); i++) {
            ItemKind kind = kinds.get(i);
            for (int item = kind.role() == ItemKind.Role.SOLID ? game.itemCount(kind) : 0; item > 0; item--) {
                spots[near.spot(game.item(kind, item - 1))] = NEVER;
            }
        }
    }

    private void spread(int side, int tick) {
        int[] queue = queues[side];
        int claim = (2 * tick + side) << CLAIM_SHIFT;
        int end = found[side];
        int count = end;
        for (int i = spread[side]; i < end; i++) {
            int from = queue[i];
            for (int direction = 0; direction < 4; direction++) {
                int spot = near.next(from, direction);
                // All ones if the spot is free and unclaimed. A branch on that could not be predicted.
                int enters = (spots[spot] - tick - 1) >> 31;
                spots[spot] |= claim & enters;
                queue[count] = spot;
                count -= enters;
            }
        }
        spread[side] = end;
        found[side] = count;
    }

    /** How many spots that side has, its heads included. */
    int size(int side) {
        return found[side];
    }

    boolean owns(int side, int spot) {
        int claim = spots[spot] >> CLAIM_SHIFT;
        return claim != 0 && (claim & 1) == side;
    }

    /** When its owner reaches that spot; 0 if it has none. */
    int arrival(int spot) {
        return spots[spot] >> (CLAIM_SHIFT + 1);
    }

    /** The first tick on which a body leaves a spot in or beside that side's territory, or {@link #NEVER}. */
    int firstOpening(int side) {
        int first = NEVER;
        for (int i = 0; i < found[side]; i++) {
            for (int direction = 0; direction < 4; direction++) {
                int spot = near.next(queues[side][i], direction);
                int opens = spots[spot] & NEVER;
                if (opens > 0 && !owns(1 - side, spot)) {
                    first = Math.min(first, opens);
                }
            }
        }
        return first;
    }
}
