package dev.snakekit.core;

import dev.snakekit.core.text.Fields;
import dev.snakekit.core.text.Line;
import java.util.List;
import java.util.Map;

/** Writes the {@code .level} format: on the map where that can say it, and otherwise in keys. */
final class LevelWriter {
    private static final String DIGITS = "1234567890";

    private final Board board;
    private final char[][] map;
    private final StringBuilder text = new StringBuilder();

    private LevelWriter(Board board) {
        this.board = board;
        this.map = new char[board.height()][board.width()];
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                map[y][x] = board.isWall(x, y) ? '#' : '.';
            }
        }
    }

    static String write(Level level) {
        LevelWriter writer = new LevelWriter(level.board());
        writer.key("name", Line.quotedIfNeeded(level.name()));
        writer.key("author", Line.quotedIfNeeded(level.author()));
        writer.key("edges", level.board().wraps() ? "wrap" : "walls");
        writer.starts(level.starts());
        writer.portals();
        writer.text.append("map:\n");
        for (char[] row : writer.map) {
            writer.text.append(row).append('\n');
        }
        return writer.text.toString();
    }

    private void starts(List<Start> starts) {
        boolean mapSuffices = true;
        for (int player = 0; player < starts.size(); player++) {
            Start start = starts.get(player);
            mapSuffices &=
                    draw(start.head(), LevelReader.HEADS.charAt(start.heading().ordinal()))
                            && start.length() == starts.get(0).length()
                            && (player == 0 || starts.get(player - 1).head().compareTo(start.head()) < 0);
        }
        key("length", String.valueOf(starts.get(0).length()));
        if (!mapSuffices) {
            for (Start start : starts) {
                key("start", cell(start.head()) + " " + Fields.name(start.heading()) + " " + start.length());
            }
        }
    }

    private void portals() {
        int pairs = 0;
        for (Map.Entry<Cell, Cell> entry : board.portals().entrySet()) {
            Cell portal = entry.getKey();
            Cell exit = entry.getValue();
            boolean twoWay =
                    portal.compareTo(exit) < 0 && portal.equals(board.portals().get(exit));
            if (twoWay && pairs < DIGITS.length()) {
                draw(portal, DIGITS.charAt(pairs));
                draw(exit, DIGITS.charAt(pairs++));
            } else if (map[portal.y()][portal.x()] == '.') {
                key("portal", cell(portal) + " > " + cell(exit));
            }
        }
    }

    private boolean draw(Cell cell, char symbol) {
        boolean free = board.contains(cell.x(), cell.y()) && map[cell.y()][cell.x()] == '.';
        if (free) {
            map[cell.y()][cell.x()] = symbol;
        }
        return free;
    }

    private void key(String key, String value) {
        if (!value.isEmpty()) {
            text.append(key).append(": ").append(value).append('\n');
        }
    }

    private static String cell(Cell cell) {
        return cell.x() + "," + cell.y();
    }
}
