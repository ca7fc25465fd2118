package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.pixel.board.FieldPicture;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A snake's name in its place.
 *
 * @param area what the name and the snake cover together, with a margin
 */
public record NameTag(String name, Rect box, Rect head, Rect area) {
    /** Those of the scene's snakes that live and are in view. */
    public static List<NameTag> allOf(Scene scene, FieldPicture picture, OverlayDrawer overlays) {
        List<NameTag> tags = new ArrayList<>();
        for (int player = 0; player < scene.names().size(); player++) {
            String name = scene.names().get(player);
            Figure snake = scene.field().snakes().get(player);
            Optional<Rect> head = picture.box(snake.body().get(0), scene.field(), scene.motion());
            if (head.isPresent() && snake.crash().isEmpty()) {
                Rect front = snake.front().stream()
                        .flatMap(cell -> picture.box(cell, scene.field(), scene.motion()).stream())
                        .reduce(head.get(), Rect::union);
                Rect box = overlays.nameBox(name, head.get(), front);
                tags.add(new NameTag(
                        name,
                        box,
                        head.get(),
                        front.union(box).grown(overlays.style().px(8))));
            }
        }
        return tags;
    }
}
