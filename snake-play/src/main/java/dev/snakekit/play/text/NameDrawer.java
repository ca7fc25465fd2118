package dev.snakekit.play.text;

import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.view.TextWidth;
import java.util.ArrayList;
import java.util.List;

/** Writes each snake's name over its head or, at the top of the board, under it. */
final class NameDrawer {
    private NameDrawer() {}

    /** Returns what each named snake in view covers, with its name. */
    static List<Region> paint(TextCanvas canvas, TextPalette palette, Scene scene, List<BoardDrawer> views) {
        List<Region> areas = new ArrayList<>();
        for (BoardDrawer view : views) {
            for (int player = 0; player < scene.names().size(); player++) {
                Figure snake = scene.field().snakes().get(player);
                if (snake.crash().isEmpty() && view.camera.shows(snake.body().get(0))) {
                    areas.add(paint(canvas, palette, scene.names().get(player), snake, view));
                }
            }
        }
        return areas;
    }

    private static Region paint(TextCanvas canvas, TextPalette palette, String name, Figure snake, BoardDrawer view) {
        Region head = view.box(snake.body().get(0));
        Region front =
                snake.front().stream().filter(view.camera::shows).map(view::box).reduce(head, Region::union);
        String text = PrintableText.cut(name, canvas.columns() / 2, palette.display());
        int width = TextWidth.of(text);
        int left = Math.max(0, Math.min(head.right() - (width + 1) / 2 - 1, canvas.columns() - width));
        Region box = new Region(left, front.top() > view.box().top() + 1 ? front.top() - 1 : front.bottom(), width, 1);
        canvas.write(
                box.left(),
                box.top(),
                text,
                palette.pen(ColourRole.TEXT, ColourRole.PANEL).bolder());
        return front.union(box).grown(1, 0);
    }
}
