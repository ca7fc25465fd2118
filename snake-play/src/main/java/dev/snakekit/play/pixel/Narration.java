package dev.snakekit.play.pixel;

import static java.util.stream.Collectors.joining;

import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Status;
import java.util.ArrayList;
import java.util.List;

/**
 * A scene in words, for a screen reader.
 *
 * @param name short, as it is spoken again at each change: the title, and the chosen item or the score
 * @param description all the text on show, a line for each piece
 */
record Narration(String name, String description) {
    static Narration of(String title, Scene scene) {
        List<String> name = new ArrayList<>(List.of(title));
        List<String> lines = new ArrayList<>();
        List<Status.Stat> stats = scene.status().stats();
        if (scene.panel().isPresent()) {
            Panel panel = scene.panel().get();
            name.add(panel.title().equals(title) ? "" : panel.title());
            name.add(chosen(panel.menu()));
            lines.add(panel.title());
            panel.blocks().forEach(block -> add(block, lines));
            lines.add(chosen(panel.menu()));
            lines.add(panel.hint());
        } else {
            name.add(scene.banner());
            name.add(stats.isEmpty() ? "" : words(stats.get(0)));
        }
        stats.forEach(stat -> lines.add(words(stat)));
        lines.add(scene.status().hint());
        lines.add(scene.notice());
        return new Narration(join(", ", name), join("\n", lines));
    }

    /** Whether two scenes surely have the same words, which is quicker to tell than what those are. */
    static boolean isAlike(Scene one, Scene other) {
        return one.panel().isEmpty()
                && other.panel().isEmpty()
                && one.status().equals(other.status())
                && one.banner().equals(other.banner())
                && one.notice().equals(other.notice());
    }

    private static void add(Block block, List<String> lines) {
        if (block instanceof Block.Text text) {
            lines.add(text.text());
        } else if (block instanceof Block.Stats stats) {
            stats.stats().forEach(stat -> lines.add(words(stat)));
        } else if (block instanceof Block.Table table) {
            table.rows().forEach(row -> lines.add(join(", ", row)));
        } else if (block instanceof Block.Legend legend) {
            legend.entries().forEach(entry -> lines.add(entry.name() + ", " + entry.meaning()));
        }
    }

    private static String chosen(Menu menu) {
        if (menu.selected() < 0 || menu.selected() >= menu.items().size()) {
            return "";
        }
        Menu.Item item = menu.items().get(menu.selected());
        return menu.layout() == Menu.Layout.BUTTONS ? item.label() : join(" ", List.of(item.label(), item.value()));
    }

    private static String words(Status.Stat stat) {
        return stat.label() + " " + stat.value();
    }

    private static String join(String separator, List<String> parts) {
        return parts.stream().filter(part -> !part.isEmpty()).collect(joining(separator));
    }
}
