package dev.snakekit.play.daily;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Draws a day's board: three rows of plots, each empty or with a shape or a portal, mirrored left to right and top to
 * bottom. Lanes two cells wide run around every plot, so no floor is cut off and the start has a whole row ahead.
 */
final class DailyBoard {
    /** In the lane below the first row of plots. */
    static final int START_ROW = 6;

    private static final int LANE = 2;
    private static final int PLOT_WIDTH = 4;
    private static final int PLOT_HEIGHT = 3;
    private static final int HEIGHT = LANE + 3 * (PLOT_HEIGHT + LANE);

    /** The rows of a plot. A plot on the board's middle line shows its first half twice. */
    private static final List<String> SHAPES = List.of(
            "..../..../....",
            "..../..../....",
            "..../####/....",
            ".#../.#../.#..",
            ".##./.##./.##.",
            "..../.##./....",
            ".##./####/.##.",
            "####/#.../#...",
            "...#/...#/####",
            "##../.##./..##");

    /** How many of the first shapes make no dead end when they are halved and mirrored. */
    private static final int SYMMETRIC = 7;

    private final List<Cell> walls = new ArrayList<>();
    private final Map<Cell, Cell> portals = new HashMap<>();
    private final int width;
    private long state;

    DailyBoard(long day) {
        state = day;
        width = LANE + (4 + draw(2)) * (PLOT_WIDTH + LANE);
    }

    Board build() {
        boolean wraps = draw(3) == 0;
        boolean hasPortals = draw(3) == 0;
        for (int top = LANE; 2 * top < HEIGHT; top += PLOT_HEIGHT + LANE) {
            for (int left = LANE; 2 * left < width; left += PLOT_WIDTH + LANE) {
                boolean halved = 2 * (top + PLOT_HEIGHT) > HEIGHT || 2 * (left + PLOT_WIDTH) > width;
                if (hasPortals && top == LANE && left == LANE) {
                    joinCorners(left + 1, top + 1);
                } else {
                    stamp(SHAPES.get(draw(halved ? SYMMETRIC : SHAPES.size())), left, top);
                }
            }
        }
        return Board.walled(width, HEIGHT).withWrap(wraps).withWalls(walls).withPortals(portals);
    }

    private void stamp(String shape, int left, int top) {
        for (int y = top; y < top + PLOT_HEIGHT && 2 * y < HEIGHT; y++) {
            for (int x = left; x < left + PLOT_WIDTH && 2 * x < width; x++) {
                if (shape.charAt((y - top) * (PLOT_WIDTH + 1) + x - left) == '#') {
                    walls.addAll(mirrored(x, y));
                }
            }
        }
    }

    private void joinCorners(int x, int y) {
        List<Cell> corners = mirrored(x, y);
        for (int corner = 0; corner < corners.size(); corner++) {
            portals.put(corners.get(corner), corners.get(corners.size() - 1 - corner));
        }
    }

    /** The cell and its three images, in reading order. */
    private List<Cell> mirrored(int x, int y) {
        int right = width - 1 - x;
        int below = HEIGHT - 1 - y;
        return List.of(new Cell(x, y), new Cell(right, y), new Cell(x, below), new Cell(right, below));
    }

    /** SplitMix64, as the browser's {@code java.util.Random} need not give the numbers that a JVM's does. */
    private int draw(int bound) {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return (int) (mixed >>> 33) % bound;
    }
}
