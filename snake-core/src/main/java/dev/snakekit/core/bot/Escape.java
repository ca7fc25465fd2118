package dev.snakekit.core.bot;

/**
 * Looks for a way out: a path from the head into a cell that the body has left by then. From there a snake can follow
 * itself for as long as it does not grow. Where the shortest way arrives too soon, it is stretched with detours.
 *
 * <p>It knows cells and not headings, so at a portal, or for a snake of one or two segments, a way may turn back.
 */
final class Escape {
    /** Spare steps in a stretched way, since each food that turns up on it holds the tail back by one. */
    private static final int SLACK = 6;

    private final Floor floor;
    private final Search search;
    private final boolean[] onWay;

    /** The cells of the way that stretching has yet to pass, the next one last. */
    private final IntList ahead = new IntList();

    private final IntList way = new IntList();
    private boolean stretched;

    Escape(Search search) {
        this.floor = search.floor;
        this.search = search;
        this.onWay = new boolean[floor.size()];
    }

    /** Whether a snake has a way out once it has entered {@code steps}, which lists the last one first. */
    boolean existsAfter(int[] body, IntList steps, boolean eats) {
        int[] after = new int[body.length + (eats ? 1 : 0)];
        for (int i = 0; i < after.length; i++) {
            after[i] = i < steps.size() ? steps.get(i) : body[i - steps.size()];
        }
        floor.clear();
        floor.lay(after);
        int head = after[0];
        int neck = steps.size() > 1 ? steps.get(1) : body[0];
        search.reset();
        for (int direction = 0; direction < 4; direction++) {
            if (floor.next(head, direction) != neck) {
                search.seed(floor.next(head, direction), 0);
            }
        }
        int door = Floor.WALL;
        int doorstep = Search.DONE;
        for (int cell = search.next(); cell != Search.DONE; cell = search.next()) {
            if (floor.opensAt(cell) > 0 || search.tick(cell) > after.length) {
                return walk(head, search.parent(cell), cell);
            }
            for (int direction = 0; direction < 4; direction++) {
                int next = floor.next(cell, direction);
                if (next != Floor.WALL
                        && floor.opensAt(next) > 0
                        && (door == Floor.WALL || floor.opensAt(next) <= floor.opensAt(door))) {
                    door = next;
                    doorstep = cell;
                }
            }
        }
        return door != Floor.WALL && floor.opensAt(door) <= search.taken() + 1 && walk(head, doorstep, door);
    }

    /** The ticks that the way last found takes. */
    int ticks() {
        return way.size();
    }

    /** Replaces {@code cells} with that way, the next cell last. */
    void copyWayTo(IntList cells) {
        cells.clear();
        for (int i = way.size() - 1; i >= 0; i--) {
            cells.add(way.get(i));
        }
    }

    /** Whether it needed detours. */
    boolean isStretched() {
        return stretched;
    }

    /** How many cells the last search reached. */
    int room() {
        return search.taken();
    }

    /** Follows the search's path to the door, with detours until the door is open on arrival; false if it is not. */
    private boolean walk(int head, int doorstep, int door) {
        way.clear();
        push(door);
        for (int cell = doorstep; cell != Search.DONE; cell = search.parent(cell)) {
            push(cell);
        }
        stretched = ahead.size() < floor.opensAt(door);
        int wanted = floor.opensAt(door) + (stretched ? SLACK : 0);
        for (int from = head; ahead.size() > 0; ) {
            if (way.size() + ahead.size() >= wanted || !addDetour(from, ahead.last())) {
                from = ahead.removeLast();
                way.add(from);
            }
        }
        for (int i = 0; i < way.size(); i++) {
            onWay[way.get(i)] = false;
        }
        return way.size() >= wanted;
    }

    /** Replaces a step with three sides of a square. */
    private boolean addDetour(int from, int to) {
        for (int side = 0; side < 4; side++) {
            int first = floor.next(from, side);
            for (int turn = 1; turn <= 3 && isVacant(first); turn += 2) {
                int second = floor.next(first, (side + turn) % 4);
                if (isVacant(second) && second != first && floor.next(second, (side + 2) % 4) == to) {
                    push(second);
                    push(first);
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isVacant(int cell) {
        return cell != Floor.WALL && floor.opensAt(cell) == 0 && !onWay[cell];
    }

    private void push(int cell) {
        ahead.add(cell);
        onWay[cell] = true;
    }
}
