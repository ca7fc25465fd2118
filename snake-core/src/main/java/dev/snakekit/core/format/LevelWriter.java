package dev.snakekit.core.format;

import dev.snakekit.core.format.LevelDraft.Exit;
import dev.snakekit.core.format.LevelDraft.Head;
import dev.snakekit.core.text.SourceLine;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the {@code .level} format: on the map where that can say it, and otherwise in keys. */
public final class LevelWriter {
    private static final String DIGITS = "1234567890";

    private final char[][] map;
    private final StringBuilder text = new StringBuilder();

    private LevelWriter(LevelDraft level) {
        map = new char[level.height][level.width];
        for (char[] row : map) {
            Arrays.fill(row, '.');
        }
        level.walls.forEach(wall -> draw(wall, '#'));
    }

    /** The text of a level that has a start. */
    public static String write(LevelDraft level) {
        LevelWriter writer = new LevelWriter(level);
        writer.key("version", level.version() == 1 ? "" : String.valueOf(level.version()));
        writer.key("name", SourceLine.quotedIfNeeded(level.name));
        writer.key("author", SourceLine.quotedIfNeeded(level.author));
        writer.key("chapter", SourceLine.quotedIfNeeded(level.chapter));
        writer.key("intro", SourceLine.quotedIfNeeded(level.intro));
        writer.key("edges", level.wraps ? "wrap" : "walls");
        level.variants.forEach(variant -> writer.key("variant", variant.text()));
        writer.key("growth", level.growth == 1 ? "" : String.valueOf(level.growth));
        writer.key("time-limit", level.timeLimit == 0 ? "" : String.valueOf(level.timeLimit));
        writer.key("goal", level.goal == 0 ? "" : String.valueOf(level.goal));
        writer.key("stars", level.stars.stream().map(String::valueOf).collect(Collectors.joining(" ")));
        writer.starts(level.heads);
        writer.portals(level.portals);
        writer.text.append("map:\n");
        for (char[] row : writer.map) {
            writer.text.append(row).append('\n');
        }
        return writer.text.toString();
    }

    private void starts(List<Head> heads) {
        boolean mapSuffices = true;
        for (int player = 0; player < heads.size(); player++) {
            Head head = heads.get(player);
            mapSuffices &= draw(head.cell(), LevelReader.HEADS.charAt(head.heading()))
                    && head.length() == heads.get(0).length()
                    && (player == 0 || heads.get(player - 1).cell().isBefore(head.cell()));
        }
        key("length", String.valueOf(heads.get(0).length()));
        if (!mapSuffices) {
            for (Head head : heads) {
                key("start", head.cell() + " " + LevelReader.HEADINGS.get(head.heading()) + " " + head.length());
            }
        }
    }

    private void portals(Map<Point, Exit> portals) {
        int pairs = 0;
        for (Map.Entry<Point, Exit> entry : portals.entrySet()) {
            Point portal = entry.getKey();
            Point exit = entry.getValue().cell();
            Exit back = portals.get(exit);
            if (portal.isBefore(exit) && back != null && back.cell().equals(portal) && pairs < DIGITS.length()) {
                draw(portal, DIGITS.charAt(pairs));
                draw(exit, DIGITS.charAt(pairs++));
            } else if (map[portal.y()][portal.x()] == '.') {
                key("portal", portal + " > " + exit);
            }
        }
    }

    /** Draws the symbol if the cell is on the map and still floor, and says whether it was. */
    private boolean draw(Point cell, char symbol) {
        int x = cell.x();
        int y = cell.y();
        boolean free = y >= 0 && y < map.length && x >= 0 && x < map[y].length && map[y][x] == '.';
        if (free) {
            map[y][x] = symbol;
        }
        return free;
    }

    private void key(String key, String value) {
        if (!value.isEmpty()) {
            text.append(key).append(": ").append(value).append('\n');
        }
    }
}
