package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.raster.Rect;
import java.util.List;
import java.util.Optional;

/** A place, and what a click there means. */
public record ClickTarget(Rect box, Input input) {
    /** What the first target at that pixel means. */
    public static Optional<Input> at(double x, double y, List<ClickTarget> targets) {
        return targets.stream()
                .filter(target -> target.box.contains(x, y))
                .findFirst()
                .map(ClickTarget::input);
    }
}
