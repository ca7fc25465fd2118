package dev.snakekit.play.match;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.GameView;
import dev.snakekit.core.variant.ItemKind;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Labels the rings whose values are each other's cells, so that a player can tell which leads where. */
final class RingPairs {
    private static final String LABELS = "123456789ABCDEFGHJKLMNPQRSTUVWXYZ";

    private record Pair(int one, int other) {}

    private final Map<Pair, Character> labels = new HashMap<>();

    /** A pair keeps its label while it lasts. There are none if there is one pair, or more than there are labels. */
    Map<Cell, Character> labels(GameView game) {
        Set<Pair> pairs = find(game);
        labels.keySet().retainAll(pairs);
        if (pairs.size() < 2 || pairs.size() > LABELS.length()) {
            return Map.of();
        }
        Board board = game.rules().board();
        Map<Cell, Character> byCell = new HashMap<>();
        int next = 0;
        for (Pair pair : pairs) {
            while (!labels.containsKey(pair)) {
                if (!labels.containsValue(LABELS.charAt(next))) {
                    labels.put(pair, LABELS.charAt(next));
                }
                next++;
            }
            byCell.put(board.cell(pair.one()), labels.get(pair));
            byCell.put(board.cell(pair.other()), labels.get(pair));
        }
        return Collections.unmodifiableMap(byCell);
    }

    private static Set<Pair> find(GameView game) {
        Set<Pair> pairs = new LinkedHashSet<>();
        for (ItemKind kind : game.rules().itemKinds()) {
            if (kind.shape() == ItemKind.Shape.RING && game.itemCount(kind) <= 2 * LABELS.length()) {
                Map<Integer, Integer> values = new HashMap<>();
                for (int ring = 0; ring < game.itemCount(kind); ring++) {
                    int cell = game.item(kind, ring);
                    int other = game.itemValue(kind, cell);
                    if (values.getOrDefault(other, -1) == cell) {
                        pairs.add(new Pair(Math.min(cell, other), Math.max(cell, other)));
                    }
                    values.put(cell, other);
                }
            }
        }
        return pairs;
    }
}
