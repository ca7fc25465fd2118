package dev.snakekit.play.field;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.scene.Figure;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.IntStream;

/**
 * A snake's cells, head first, with the way it went through each. Immutable, but a move takes constant time, as the
 * bodies of one tick and the next are overlapping parts of one array.
 */
public final class Segments extends AbstractList<Cell> implements RandomAccess {
    /** How many of the cells that the tail has left are remembered. */
    public static final int HISTORY = 16;

    /** In an entry of the track, the bit above the way in. */
    private static final int JUMP = 4;

    private static final Direction[] DIRECTIONS = Direction.values();
    private static final List<Bend> BENDS = IntStream.range(0, 64)
            .mapToObj(
                    bend -> new Bend(DIRECTIONS[(bend >> 3) & 3], DIRECTIONS[bend & 3], bend >= 32, (bend & JUMP) != 0))
            .toList();

    /** Each cell and the way into it, oldest first. Places that no body has reached yet hold 0. */
    private final int[] track;

    private final int head;
    private final int size;
    private final CellMap<Bend> bends;

    /**
     * How the snake went through a cell.
     *
     * @param in the way it was going when it entered
     * @param out the way it left; for the head, the way in
     * @param jumpsIn whether a variant brought it there from afar
     * @param jumpsOut whether one took it away
     */
    public record Bend(Direction in, Direction out, boolean jumpsIn, boolean jumpsOut) {
        /** Whether the body goes on through that side of the cell. */
        public boolean joins(Direction side) {
            return out == side || in == side.opposite();
        }
    }

    private Segments(int[] track, int head, int size, CellMap<Bend> bends) {
        this.track = track;
        this.head = head;
        this.size = size;
        this.bends = bends;
    }

    /** The figure's body itself, if it is of this class. */
    public static Segments of(Board board, Figure figure) {
        if (figure.body() instanceof Segments segments) {
            return segments;
        }
        List<Cell> cells = new ArrayList<>(figure.body());
        cells.addAll(figure.vacated());
        return of(board, cells, figure.heading()).cut(figure.body().size());
    }

    /** Works the ways out from the cells. */
    public static Segments of(Board board, List<Cell> cells, Direction heading) {
        int size = cells.size();
        int[] track = new int[size];
        CellMap.Editor<Bend> bends = CellMap.<Bend>empty().edit();
        Direction out = heading;
        for (int i = 0; i < size; i++) {
            Direction in = i + 1 < size ? way(board, cells.get(i + 1), cells.get(i), out) : out;
            boolean jump = i + 1 < size && !leads(board, cells.get(i + 1), in, cells.get(i));
            track[size - 1 - i] = packed(cells.get(i), in, jump);
            bends.set(cells.get(i), bendAt(track, size - 1 - i, size - 1));
            out = in;
        }
        return new Segments(track, size - 1, size, bends.finish());
    }

    /** On a wrapping board two cells wide both ways lead to the same cell, so the way the snake went next decides. */
    private static Direction way(Board board, Cell from, Cell to, Direction onward) {
        boolean ambiguous = board.wraps() && Math.min(board.width(), board.height()) == 2;
        if (ambiguous && leads(board, from, onward, to)) {
            return onward;
        }
        for (Direction direction : DIRECTIONS) {
            if (to.x() - from.x() == direction.dx() && to.y() - from.y() == direction.dy()) {
                return direction == onward.opposite() ? onward : direction;
            }
        }
        for (Direction direction : DIRECTIONS) {
            if (direction != onward.opposite() && leads(board, from, direction, to)) {
                return direction;
            }
        }
        return onward;
    }

    /** Whether a move gets there by the board's own edges and portals, with no jump by a variant. */
    private static boolean leads(Board board, Cell from, Direction direction, Cell to) {
        return board.next(board.index(from.x(), from.y()), direction) == board.index(to.x(), to.y());
    }

    /** The body after its head has gone that way into a cell, at a length of at most one more. */
    public Segments advanced(Board board, Cell cell, Direction way, int length) {
        int[] next = track;
        int at = head + 1;
        if (at == track.length || track[at] != 0) {
            at = Math.min(at, size + HISTORY);
            next = new int[2 * at + HISTORY];
            System.arraycopy(track, head + 1 - at, next, 0, at);
        }
        next[at] = packed(cell, way, !leads(board, cell(0), way, cell));
        CellMap.Editor<Bend> changed = bends.edit();
        changed.set(cell(0), bendAt(next, at - 1, at));
        removeFrom(length - 1, changed);
        changed.set(cell, bendAt(next, at, at));
        return new Segments(next, at, length, changed.finish());
    }

    /** The body at a length that is no greater. */
    public Segments cut(int length) {
        CellMap.Editor<Bend> changed = bends.edit();
        removeFrom(length, changed);
        // A head may be on a cell that the tail has just left.
        changed.set(cell(0), bend(0));
        return new Segments(track, head, length, changed.finish());
    }

    private void removeFrom(int first, CellMap.Editor<Bend> changed) {
        for (int i = first; i < size; i++) {
            changed.set(cell(i), null);
        }
    }

    private static int packed(Cell cell, Direction in, boolean jump) {
        return (1 << 30) | (cell.y() << 16) | (cell.x() << 3) | (jump ? JUMP : 0) | in.ordinal();
    }

    private static Bend bendAt(int[] track, int at, int head) {
        return BENDS.get(((track[at] & 7) << 3) | (at == head ? track[at] & 3 : track[at + 1] & 7));
    }

    /** A segment's cell. Indices past the tail give the cells that it has left, and then the oldest that is known. */
    public Cell cell(int index) {
        int entry = track[Math.max(0, head - index)];
        return new Cell((entry >> 3) & 0x1fff, (entry >> 16) & 0x3fff);
    }

    /** The way into that {@link #cell}. */
    public Direction in(int index) {
        return DIRECTIONS[track[Math.max(0, head - index)] & 3];
    }

    /** How it went through that {@link #cell}. */
    public Bend bend(int index) {
        return bendAt(track, Math.max(0, head - index), head);
    }

    /** The body by cell. */
    public CellMap<Bend> bends() {
        return bends;
    }

    @Override
    public Cell get(int index) {
        return cell(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
