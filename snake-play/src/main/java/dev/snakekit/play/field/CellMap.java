package dev.snakekit.play.field;

import dev.snakekit.core.Cell;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map from the cells of any board, as a tree of squares that each split into four by four. An edited map
 * shares all untouched squares with the one it came from, so edits, comparisons and looks at a part of the board take
 * time in proportion to what they find.
 *
 * @param <T> the type of its values
 */
public final class CellMap<T> extends AbstractMap<Cell, T> {
    private static final int CHILDREN = 16;
    /** A child of the root is two to this power cells wide. */
    private static final int TOP = 8;

    private static final int SIDE = 4 << TOP;

    private final @Nullable Node root;
    private final int size;

    private static final class Node {
        final @Nullable Object[] children;
        /** Stands for the editor that made the node, which alone may change it. */
        final Object owner;

        Node(@Nullable Node original, Object owner) {
            this.children = original == null ? new Object[CHILDREN] : original.children.clone();
            this.owner = owner;
        }
    }

    private CellMap(@Nullable Node root, int size) {
        this.root = root;
        this.size = size;
    }

    public static <T> CellMap<T> empty() {
        return new CellMap<>(null, 0);
    }

    /** The map itself, if it is of this class. */
    public static <T> CellMap<T> copyOf(Map<Cell, T> map) {
        if (map instanceof CellMap<T> same) {
            return same;
        }
        Editor<T> editor = CellMap.<T>empty().edit();
        map.forEach(editor::set);
        return editor.finish();
    }

    public Editor<T> edit() {
        return new Editor<>(this);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    @Override
    @SuppressWarnings("unchecked") // Only values lie at the lowest level.
    public @Nullable T get(Object key) {
        if (!(key instanceof Cell cell) || ((cell.x() | cell.y()) & -SIDE) != 0) {
            return null;
        }
        Object found = root;
        for (int shift = TOP; shift >= 0 && found != null; shift -= 2) {
            found = ((Node) found).children[slot(cell, shift)];
        }
        return (T) found;
    }

    @Override
    public Set<Map.Entry<Cell, T>> entrySet() {
        Map<Cell, T> all = new HashMap<>();
        forEachIn(0, 0, SIDE, SIDE, all::put);
        return Collections.unmodifiableSet(all.entrySet());
    }

    /** Visits the entries in a rectangle, whose right and bottom are one past its last cells. */
    public void forEachIn(int left, int top, int right, int bottom, BiConsumer<Cell, T> visitor) {
        new Search<>(left, top, right, bottom, visitor).visit(root, 0, 0, SIDE);
    }

    private record Search<T>(int left, int top, int right, int bottom, BiConsumer<Cell, T> visitor) {
        @SuppressWarnings("unchecked") // Only values lie at the lowest level.
        void visit(@Nullable Object square, int x, int y, int side) {
            if (square == null || x >= right || y >= bottom || x + side <= left || y + side <= top) {
                return;
            }
            if (side == 1) {
                visitor.accept(new Cell(x, y), (T) square);
                return;
            }
            for (int slot = 0; slot < CHILDREN; slot++) {
                visit(child(square, slot), x + slot % 4 * side / 4, y + slot / 4 * side / 4, side / 4);
            }
        }
    }

    /** Visits each cell for which the two maps do not have equal values. */
    public void forEachDifference(CellMap<T> other, Consumer<Cell> visitor) {
        compare(root, other.root, 0, 0, SIDE, visitor);
    }

    private static void compare(
            @Nullable Object one, @Nullable Object other, int x, int y, int side, Consumer<Cell> visitor) {
        if (Objects.equals(one, other)) {
            return;
        }
        if (side == 1) {
            visitor.accept(new Cell(x, y));
            return;
        }
        int part = side / 4;
        for (int slot = 0; slot < CHILDREN; slot++) {
            compare(child(one, slot), child(other, slot), x + slot % 4 * part, y + slot / 4 * part, part, visitor);
        }
    }

    private static @Nullable Object child(@Nullable Object square, int slot) {
        return square == null ? null : ((Node) square).children[slot];
    }

    private static int slot(Cell cell, int shift) {
        return 4 * ((cell.y() >> shift) & 3) + ((cell.x() >> shift) & 3);
    }

    /**
     * Makes one changed map, copying each square at most once.
     *
     * @param <T> the type of the values
     */
    public static final class Editor<T> {
        private Object owner = new Object();
        private @Nullable Node root;
        private int size;

        private Editor(CellMap<T> original) {
            this.root = original.root;
            this.size = original.size;
        }

        /** Gives a cell of the board a value, or none. */
        public void set(Cell cell, @Nullable T value) {
            root = set(root, TOP, cell, value);
        }

        private @Nullable Node set(@Nullable Node square, int shift, Cell cell, @Nullable T value) {
            Node node = square != null && square.owner.equals(owner) ? square : new Node(square, owner);
            int slot = slot(cell, shift);
            if (shift == 0) {
                size += (value == null ? 0 : 1) - (node.children[slot] == null ? 0 : 1);
            }
            node.children[slot] = shift == 0 ? value : set((Node) node.children[slot], shift - 2, cell, value);
            return node.children[slot] == null && isEmpty(node) ? null : node;
        }

        private static boolean isEmpty(Node node) {
            for (Object child : node.children) {
                if (child != null) {
                    return false;
                }
            }
            return true;
        }

        public CellMap<T> finish() {
            owner = new Object();
            return new CellMap<>(root, size);
        }
    }
}
