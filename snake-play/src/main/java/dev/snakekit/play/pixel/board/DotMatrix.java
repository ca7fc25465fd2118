package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Direction;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.scene.Icon;

/** The drawings of the style {@code DOTS}: five by five dots in a cell, as bits in reading order from the lowest. */
final class DotMatrix {
    static final int SIDE = 5;
    static final int ALL = (1 << (SIDE * SIDE)) - 1;

    private static final int HEAD = of("###.. ##.#. ##### ##.#. ###..");
    private static final int BITING = of("####. ##.## ###.. ##.## ####.");
    private static final int TAIL = of("..... ...## ##### ...## .....");
    private static final int JOINT = of("..... ....# ....# ....# .....");
    /** The middle of each player's segments. */
    private static final int[] SKINS = {
        of("..... .###. .###. .###. ....."),
        of("..... .###. ..... .###. ....."),
        of("..... .#.#. ..#.. .#.#. ....."),
        of("..... ..#.. .###. ..#.. ....."),
        of("..... .#... ..#.. ...#. ....."),
        of("..... .##.. .#.#. ..##. ....."),
        of("..... .#.#. .#.#. .#.#. ....."),
        of("..... ..... ..#.. ..... .....")
    };

    private DotMatrix() {}

    static int of(Icon icon) {
        return of(
                switch (icon) {
                    case FOOD -> "..#.. .###. ##.## .###. ..#..";
                    case CHERRIES -> "...#. ..##. .#.#. ##.## ##.##";
                    case GRAPES -> "..#.. ##### #.#.# .###. ..#..";
                    case BANANA -> "....# ...## ...## .###. ###..";
                    case GEM -> ".###. #.#.# ##### .###. ..#..";
                    case STAR -> "..#.. ##### .###. .###. #...#";
                    case WALL -> "##### ##### ##### ##### #####";
                    case PORTAL -> "##### #.... #.### #...# #####";
                    case CRASH -> "#.#.# .###. ##.## .###. #.#.#";
                });
    }

    private static int of(String rows) {
        String dots = rows.replace(" ", "");
        int bits = 0;
        for (int i = 0; i < dots.length(); i++) {
            bits |= dots.charAt(i) == '#' ? 1 << i : 0;
        }
        return bits;
    }

    /** Each pair's spiral is turned another way. */
    static int portal(int pair, boolean isExit) {
        return isExit
                ? of("##.## #...# ..... #...# ##.##")
                : turned(of(Icon.PORTAL), Direction.values()[(pair + 1) % 4]);
    }

    static int head(Direction heading, boolean biting) {
        return turned(biting ? BITING : HEAD, heading);
    }

    static int segment(int player, Direction in, Direction out, boolean isTail) {
        return isTail ? turned(TAIL, out) : SKINS[player] | turned(JOINT, out) | turned(JOINT, in.opposite());
    }

    /** Dots that face right, facing that way. Facing left mirrors them, so that the eye stays on top. */
    private static int turned(int dots, Direction way) {
        int bits = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            int along = way.dx() + way.dy() > 0 ? i % SIDE : SIDE - 1 - i % SIDE;
            int across = i / SIDE;
            bits |= ((dots >> i) & 1) << (way.dy() == 0 ? across * SIDE + along : along * SIDE + across);
        }
        return bits;
    }

    static void paint(Raster raster, double x, double y, double size, int dots, int colour) {
        paint(raster, Rect.at(x - size / 2, y - size / 2, size, size), dots, colour);
    }

    static void paint(Raster raster, Rect box, int dots, int colour) {
        int gap = box.width() < 4 * SIDE ? 0 : 1 + box.width() / (14 * SIDE);
        for (int i = 0; i < SIDE * SIDE; i++) {
            if ((dots & (1 << i)) != 0) {
                int column = i % SIDE;
                int row = i / SIDE;
                Rect dot = new Rect(
                        box.width() * column / SIDE,
                        box.height() * row / SIDE,
                        box.width() * (column + 1) / SIDE - gap,
                        box.height() * (row + 1) / SIDE - gap);
                raster.fill(dot.moved(box.left(), box.top()), colour);
            }
        }
    }
}
