package dev.snakekit.core.testkit;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Start;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The geometry of the rules, worked out from a board's plain data in the most obvious way. */
record NaiveBoard(Board board) {
    private static final Cell OFF_BOARD = new Cell(-1, -1);

    /** In reading order. */
    List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                cells.add(new Cell(x, y));
            }
        }
        return cells;
    }

    boolean isFloor(Cell cell) {
        return board.contains(cell.x(), cell.y()) && !board.isWall(cell.x(), cell.y()) && !isPortal(cell);
    }

    boolean isPortal(Cell cell) {
        return board.portals().containsKey(cell);
    }

    Cell wrap(Cell cell) {
        return board.wraps()
                ? new Cell(Math.floorMod(cell.x(), board.width()), Math.floorMod(cell.y(), board.height()))
                : cell;
    }

    /** The cell that a head enters: floor, or else a wall. */
    Cell aim(Cell head, Direction heading) {
        Cell cell = wrap(head.towards(heading));
        cell = board.portals().getOrDefault(cell, cell);
        for (Set<Cell> passed = new HashSet<>(); isPortal(cell); cell = wrap(cell.towards(heading))) {
            if (!passed.add(cell)) {
                return OFF_BOARD;
            }
        }
        return cell;
    }

    List<Cell> straightBody(Cell head, Direction heading, int length) {
        List<Cell> body = new ArrayList<>(List.of(head));
        while (body.size() < length) {
            body.add(wrap(body.get(body.size() - 1).towards(heading.opposite())));
        }
        return body;
    }

    /** In reading order. No starts stands for a random one. */
    List<Cell> playable(List<Start> starts) {
        Set<Cell> cells = new HashSet<>();
        for (Start start : starts.isEmpty() ? List.of(largestRegion()) : starts) {
            flood(start.head(), cells);
        }
        boolean removed = true;
        while (removed) {
            removed = cells.removeIf(cell -> waysOut(cell, cells) <= 1);
        }
        return cells.stream().sorted().toList();
    }

    private Start largestRegion() {
        Set<Cell> seen = new HashSet<>();
        Cell origin = OFF_BOARD;
        int largest = 0;
        for (Cell cell : cells()) {
            int before = seen.size();
            flood(cell, seen);
            if (seen.size() - before > largest) {
                largest = seen.size() - before;
                origin = cell;
            }
        }
        return new Start(origin, Direction.UP, 1);
    }

    private void flood(Cell origin, Set<Cell> reached) {
        List<Cell> pending = new ArrayList<>(List.of(origin));
        while (!pending.isEmpty()) {
            Cell cell = pending.remove(pending.size() - 1);
            if (isFloor(cell) && reached.add(cell)) {
                Arrays.stream(Direction.values()).forEach(direction -> pending.add(aim(cell, direction)));
            }
        }
    }

    private long waysOut(Cell cell, Set<Cell> cells) {
        return Arrays.stream(Direction.values())
                .filter(direction -> cells.contains(aim(cell, direction)))
                .count();
    }
}
