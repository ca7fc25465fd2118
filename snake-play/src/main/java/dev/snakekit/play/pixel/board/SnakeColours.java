package dev.snakekit.play.pixel.board;

import dev.snakekit.play.pixel.raster.Shape;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Theme;

/** How a snake is coloured and marked. Each player has a marking, so that none is known by colour alone. */
public record SnakeColours(
        int player, Figure.Kind kind, int body, int head, int marking, int shadow, Theme.Style style) {
    boolean flat() {
        return style != Theme.Style.SHADED;
    }

    /** Whether it is outlined in the colour of its marking, as doubles and ghosts are. */
    boolean hasRim() {
        return kind != Figure.Kind.SNAKE;
    }

    /** How wide that outline is, in cells. */
    double rim() {
        return kind == Figure.Kind.GHOST ? 0.06 : 0.12;
    }

    boolean isDots() {
        return style == Theme.Style.DOTS;
    }

    /** The first player has no marking. */
    boolean isPlain() {
        return player == 0;
    }

    /**
     * How far a point is from the marking, in cells. Markings repeat with the cells and keep their place on the board,
     * so the middle of a snake never needs drawing again.
     *
     * @param along from the middle of the cell, along the body
     * @param across from the spine
     */
    double toMarking(double along, double across) {
        double a = Math.abs(along);
        double b = Math.abs(across);
        return switch (player) {
            case 1 -> Shape.length(a, b) - 0.17; // spots
            case 2 -> Math.abs(a - 0.25) - 0.09; // bands
            case 3 -> b - 0.09; // a stripe
            case 4 -> (a + b - 0.3) * 0.7; // diamonds
            case 5 -> Math.abs(Shape.length(a, b) - 0.2) - 0.055; // rings
            case 6 -> Math.abs(b - 0.18) - 0.055; // two stripes
            default -> Math.abs(a - b) * 0.7 - 0.05; // crosses
        };
    }
}
