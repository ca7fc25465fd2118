package dev.snakekit.play.text;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.scene.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The cells that a limited sight shows. */
final class LitCells {
    private final Board board;
    private final long sight;
    private final List<Cell> heads;
    private final Set<Cell> goals;

    LitCells(Field field) {
        this.board = field.board();
        this.sight = field.viewpoint().sight();
        this.heads = field.snakes().stream()
                .filter(field.viewpoint()::seesFrom)
                .map(snake -> snake.body().get(0))
                .toList();
        this.goals = new HashSet<>(field.goals());
    }

    boolean contains(int x, int y) {
        for (Cell head : heads) {
            int dx = distance(x, head.x(), board.width());
            int dy = distance(y, head.y(), board.height());
            if (dx * dx + dy * dy <= sight * (sight + 1)) {
                return true;
            }
        }
        for (int near = 0; near < 9; near++) {
            if (goals.contains(
                    new Cell(wrapped(x + near % 3 - 1, board.width()), wrapped(y + near / 3 - 1, board.height())))) {
                return true;
            }
        }
        return false;
    }

    private int distance(int one, int other, int side) {
        int direct = Math.abs(one - other);
        return board.wraps() ? Math.min(direct, side - direct) : direct;
    }

    private int wrapped(int at, int side) {
        return board.wraps() ? Math.floorMod(at, side) : at;
    }
}
