package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Direction;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.scene.Piece;

/** The drawings of the style {@code DOTS}: five by five dots in a cell, as bits in reading order from the lowest. */
final class DotMatrix {
    static final int SIDE = 5;
    /** From this size of cell, in pixels, dots have gaps between them. */
    private static final int SPACED = 4 * SIDE;

    static final int ALL = (1 << (SIDE * SIDE)) - 1;

    static final int CENTRE = of("..... ..... ..#.. ..... .....");

    private static final int HEAD = of("###.. ##.#. ##### ##.#. ###..");
    private static final int BITING = of("####. ##.## ###.. ##.## ####.");
    private static final int HOLLOW_HEAD = of("###.. #..#. ....# #..#. ###..");
    private static final int GHOST_HEAD = of("..... ..#.. ...#. ..#.. .....");

    private static final int SPINE = of("..... ..... ...## ..... .....");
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

    static int of(Piece piece) {
        if (piece instanceof Item item) {
            return item.marked() ? TinyFont.dots(item.kind().glyph()) : of(item.kind());
        }
        return of(
                switch ((Icon) piece) {
                    case FOOD -> "..#.. .###. ##.## .###. ..#..";
                    case CHERRIES -> "...#. ..##. .#.#. ##.## ##.##";
                    case GRAPES -> "..#.. ##### #.#.# .###. ..#..";
                    case BANANA -> "....# ...## ...## .###. ###..";
                    case GEM -> ".###. #.#.# ##### .###. ..#..";
                    case STAR -> "..#.. ##### .###. .###. #...#";
                    case WALL -> "##### ##### ##### ##### #####";
                    case PORTAL -> "##### #.... #.### #...# #####";
                    case CRASH -> "##.## ##### .#.#. ##### ##.##";
                });
    }

    private static int of(ItemKind kind) {
        return switch (kind.shape()) {
            case BLOCK -> of("##### ##### ##.## ##### #####");
            case RUBBLE -> of("##.## #..## ###.. .#.## ##.##");
            case CRATE -> of("##### ##.## #.#.# ##.## #####");
            case LOCK -> of(".###. .#.#. ##### ##.## #####");
            case KEY -> of("..... ###.. #.### ###.# .....");
            case ROTTEN -> of(".###. #.#.# ##### .###. .#.#.");
            case MINE -> of("#.#.# .###. ##### .###. #.#.#");
            case FLAME -> of(".#... .##.# ##### ##.## .#.#.");
            case RING -> of("##.## #...# ..... #...# ##.##");
            case WINGS -> of("#...# #...# ..... ..... .....");
            case ARROWS -> of("...## ....# ..... #.... ##...");
            case TARGET -> of("#...# .#.#. ..#.. .#.#. #...#");
            case STRIPES -> of("#.... ....# ...#. ..#.. .#...");
            case TOKEN -> TinyFont.dots(kind.glyph());
        };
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

    static int head(Figure.Kind kind, Direction heading, boolean biting) {
        int dots = switch (kind) {
            case SNAKE -> biting ? BITING : HEAD;
            case DOUBLE -> HOLLOW_HEAD;
            case GHOST -> GHOST_HEAD;
        };
        return turned(dots, heading);
    }

    /** A double lacks the dots along its spine. */
    static int segment(SnakeColours colours, Direction in, Direction out, boolean isTail) {
        if (colours.kind() == Figure.Kind.GHOST) {
            return CENTRE;
        }
        int dots = isTail
                ? turned(TAIL, out)
                : SKINS[colours.player()] | turned(JOINT, out) | turned(JOINT, in.opposite());
        return colours.hasRim() ? dots & ~(CENTRE | turned(SPINE, out) | turned(SPINE, in.opposite())) : dots;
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
        paint(raster, box, box.width() < SPACED ? 0 : 1 + box.width() / (14 * SIDE), dots, colour);
    }

    static void paint(Raster raster, Rect box, int gap, int dots, int colour) {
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
