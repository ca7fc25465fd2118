package dev.snakekit.play.match;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Event;
import dev.snakekit.core.GameView;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.play.field.CellMap;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.scene.ItemLayer;
import dev.snakekit.play.scene.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a game's items as a scene shows them. A tick costs what it changed, however many items there are. */
final class ItemTracker {
    private final List<Item> kinds;
    private final List<Item> lowestFirst;
    private CellMap<List<Item>> cells = CellMap.empty();
    private final RingPairs pairs = new RingPairs();
    private int count;
    /** Null once an item to fetch has come or gone. */
    private @Nullable List<Cell> toFetch;

    ItemTracker(GameView game) {
        this.kinds = Item.allOf(game.rules());
        this.lowestFirst = kinds.stream()
                .sorted(Comparator.comparing(item -> item.kind().role() != ItemKind.Role.PASSABLE))
                .toList();
        readAll(game);
    }

    Piece pieceOf(Event.Thing thing) {
        if (thing.item().isEmpty()) {
            return thing.content() == Content.BONUS ? Icon.ofBonus(thing.bonusKind()) : Icon.FOOD;
        }
        return kinds.stream()
                .filter(item -> item.kind().equals(thing.item().get()))
                .findFirst()
                .orElseThrow();
    }

    /** Reads those cells again. */
    void update(GameView game, Set<Cell> touched) {
        read(game, touched);
        int inGame = 0;
        for (Item item : kinds) {
            inGame += game.itemCount(item.kind());
        }
        // A variant that clears the board tells of no single item.
        if (inGame != count) {
            readAll(game);
        }
    }

    private void readAll(GameView game) {
        Set<Cell> all = new HashSet<>();
        kinds.forEach(item -> addCells(game, item.kind(), all::add));
        cells = CellMap.empty();
        count = 0;
        toFetch = null;
        read(game, all);
    }

    private void read(GameView game, Set<Cell> touched) {
        CellMap.Editor<List<Item>> editor = cells.edit();
        for (Cell cell : touched) {
            int index = game.rules().board().index(cell.x(), cell.y());
            List<Item> items = lowestFirst.stream()
                    .filter(item -> game.hasItem(item.kind(), index))
                    .toList();
            List<Item> before = cells.getOrDefault(cell, List.of());
            count += items.size() - before.size();
            if (items.stream().anyMatch(ItemTracker::isToFetch)
                    != before.stream().anyMatch(ItemTracker::isToFetch)) {
                toFetch = null;
            }
            editor.set(cell, items.isEmpty() ? null : items);
        }
        cells = editor.finish();
    }

    private static void addCells(GameView game, ItemKind kind, Consumer<Cell> cells) {
        for (int item = 0; item < game.itemCount(kind); item++) {
            cells.accept(game.rules().board().cell(game.item(kind, item)));
        }
    }

    private static boolean isToFetch(Item item) {
        return item.kind().role() == ItemKind.Role.FETCH;
    }

    ItemLayer layer(GameView game) {
        if (toFetch == null) {
            List<Cell> all = new ArrayList<>();
            kinds.stream().filter(ItemTracker::isToFetch).forEach(item -> addCells(game, item.kind(), all::add));
            toFetch = List.copyOf(all);
        }
        return new ItemLayer(kinds, cells, toFetch, pairs.labels(game));
    }
}
