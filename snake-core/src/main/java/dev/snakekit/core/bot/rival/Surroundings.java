package dev.snakekit.core.bot.rival;

import dev.snakekit.core.Board;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.bot.search.IntList;
import dev.snakekit.core.bot.search.Moves;
import dev.snakekit.core.variant.ItemKind;
import java.util.List;

/**
 * The floor nearest to a head where a search begins, and what lies on it. Rating a position looks no farther, so it
 * costs the same on any large board. These cells are called <i>spots</i>, and are numbered from 1, nearest first.
 */
final class Surroundings {
    /** The spot of every wall, and of every cell that is too far away. */
    static final int OUTSIDE = 0;

    static final int MOST_SPOTS = 1500;

    private static final Direction[] DIRECTIONS = Direction.values();

    /** The nearest spots with food, a bonus or an item to fetch; so few that a set of them fits in an int. */
    final IntList prizes = new IntList();

    /** The spots with an item that can be entered, but does harm. */
    final IntList hazards = new IntList();

    private final Board board;
    private final char[] spots;
    private final int[] cells = new int[MOST_SPOTS];
    private final int[] neighbours = new int[4 * MOST_SPOTS];
    private final int[] prizeBits = new int[MOST_SPOTS];
    private int size;
    private int farPrize;

    Surroundings(Board board) {
        this.board = board;
        this.spots = new char[board.indexLimit()];
    }

    void read(GameView game, int head) {
        while (size > 1) {
            spots[cells[--size]] = OUTSIDE;
        }
        size = 1;
        prizes.clear();
        hazards.clear();
        add(head);
        for (int spot = 1; spot < size; spot++) {
            for (Direction way : DIRECTIONS) {
                neighbours[4 * spot + way.ordinal()] = add(board.next(cells[spot], way));
            }
            note(game, spot);
        }
        farPrize = head;
        if (prizes.size() == 0) {
            game.food().stream()
                    .map(food -> board.index(food.x(), food.y()))
                    .min((one, other) -> Moves.distance(board, head, one) - Moves.distance(board, head, other))
                    .ifPresent(nearest -> farPrize = nearest);
        }
    }

    private int add(int cell) {
        if (spots[cell] == OUTSIDE && size < MOST_SPOTS) {
            int x = board.x(cell);
            int y = board.y(cell);
            if (board.contains(x, y) && !board.isWall(x, y)) {
                cells[size] = cell;
                spots[cell] = (char) size++;
            }
        }
        return spots[cell];
    }

    private void note(GameView game, int spot) {
        Content content = game.contentAt(cells[spot]);
        prizeBits[spot] = 0;
        if ((content == Content.FOOD || content == Content.BONUS) && prizes.size() < Integer.SIZE) {
            prizeBits[spot] = 1 << prizes.size();
            prizes.add(spot);
        }
        List<ItemKind> kinds = game.rules().itemKinds();
        for (int i = 0; i < kinds.size(); i++) {
            ItemKind kind = kinds.get(i);
            if (kind.role() == ItemKind.Role.PASSABLE
                    && kind.tone() == ItemKind.Tone.DANGER
                    && game.hasItem(kind, cells[spot])) {
                hazards.add(spot);
            }
        }
    }

    /** One more than the last spot. */
    int size() {
        return size;
    }

    int spot(int cell) {
        return spots[cell];
    }

    int next(int spot, int direction) {
        return neighbours[4 * spot + direction];
    }

    /** The set of the prize on that cell, which is empty if there is none. */
    int prizeAt(int cell) {
        return prizeBits[spots[cell]];
    }

    /** The moves from a cell to the nearest food if all food lies outside, as if nothing were in the way; else 0. */
    int distanceToFarFood(int cell) {
        return farPrize == cells[1] ? 0 : Moves.distance(board, cell, farPrize);
    }
}
