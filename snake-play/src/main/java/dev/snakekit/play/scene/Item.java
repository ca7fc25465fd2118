package dev.snakekit.play.scene;

import dev.snakekit.core.Rules;
import dev.snakekit.core.variant.ItemKind;
import java.util.List;

/**
 * A kind of item as shown.
 *
 * @param kind its shape, tone and glyph
 * @param marked whether its glyph is shown with its shape, to tell it from another kind by more than colour
 */
public record Item(ItemKind kind, boolean marked) implements Piece {
    /** The kinds of item in games by these rules, in the order of {@link Rules#itemKinds()}. */
    public static List<Item> allOf(Rules rules) {
        List<ItemKind> kinds = rules.itemKinds();
        return kinds.stream()
                .map(kind -> new Item(kind, needsMark(kind, kinds)))
                .toList();
    }

    /** Kinds that agree in shape, tone and role are meant to look the same. */
    private static boolean needsMark(ItemKind kind, List<ItemKind> kinds) {
        ItemKind first = kinds.stream()
                .filter(other -> other.shape() == kind.shape())
                .findFirst()
                .orElseThrow();
        return first.tone() != kind.tone() || first.role() != kind.role();
    }
}
