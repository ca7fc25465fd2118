package dev.snakekit.play.scene;

import java.util.List;
import java.util.Optional;

/**
 * A box over the board: a title, blocks from top to bottom, a menu and a hint. Screens write panels that fit an 80x24
 * terminal, but for a long menu, which the renderer scrolls to keep the selected item in sight.
 *
 * @param title its heading
 * @param blocks its content
 * @param menu what can be chosen; it may have no items
 * @param preview a board to show in small beside the menu, where there is room
 * @param hint a quiet last line; may be empty
 */
public record Panel(String title, List<Block> blocks, Menu menu, Optional<Field> preview, String hint) {
    /** This panel with plain buttons for its tiles, for a renderer short of room. */
    public Panel withoutTiles() {
        List<Menu.Item> plain = menu.items().stream()
                .map(item -> new Menu.Item(item.label(), item.value(), item.adjustable()))
                .toList();
        return new Panel(title, blocks, new Menu(menu.layout(), plain, menu.selected()), preview, hint);
    }
}
