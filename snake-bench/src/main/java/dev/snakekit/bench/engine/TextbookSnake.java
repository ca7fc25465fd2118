package dev.snakekit.bench.engine;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;

/** The baseline: one snake and one food on a walled square, as a textbook would write it. */
final class TextbookSnake {
    private final int side;
    private final Deque<Cell> body = new ArrayDeque<>();
    private final Set<Cell> occupied = new HashSet<>();
    private final SplittableRandom random = new SplittableRandom(1);
    private Direction heading = Direction.RIGHT;
    private Cell food = new Cell(0, 0);

    TextbookSnake(int side) {
        this.side = side;
        restart();
    }

    void restart() {
        restart(randomCell(), Direction.values()[random.nextInt(4)]);
    }

    void restart(Cell head, Direction facing) {
        body.clear();
        occupied.clear();
        body.add(head);
        occupied.add(head);
        heading = facing;
        placeFood();
    }

    /** Returns whether the game goes on. */
    boolean step(Direction move) {
        heading = move == heading.opposite() ? heading : move;
        Cell head = body.getFirst().towards(heading);
        boolean eats = head.equals(food);
        if (!eats) {
            occupied.remove(body.removeLast());
        }
        if (!isOnBoard(head) || !occupied.add(head)) {
            return false;
        }
        body.addFirst(head);
        if (body.size() == side * side) {
            return false;
        }
        if (eats) {
            placeFood();
        }
        return true;
    }

    void observe(int radius, byte[] out) {
        Cell head = body.getFirst();
        int at = 0;
        for (int y = head.y() - radius; y <= head.y() + radius; y++) {
            for (int x = head.x() - radius; x <= head.x() + radius; x++) {
                Cell cell = new Cell(x, y);
                out[at++] = (byte) (!isOnBoard(cell) ? 1 : cell.equals(food) ? 2 : occupied.contains(cell) ? 8 : 0);
            }
        }
    }

    void copyFrom(TextbookSnake other) {
        body.clear();
        body.addAll(other.body);
        occupied.clear();
        occupied.addAll(other.occupied);
        heading = other.heading;
        food = other.food;
    }

    int length() {
        return body.size();
    }

    private void placeFood() {
        do {
            food = randomCell();
        } while (occupied.contains(food));
    }

    private Cell randomCell() {
        return new Cell(random.nextInt(side), random.nextInt(side));
    }

    private boolean isOnBoard(Cell cell) {
        return cell.x() >= 0 && cell.x() < side && cell.y() >= 0 && cell.y() < side;
    }
}
