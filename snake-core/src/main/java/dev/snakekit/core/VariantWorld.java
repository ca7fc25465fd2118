package dev.snakekit.core;

import dev.snakekit.core.EventLog.EventType;
import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.variant.Gauge;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.core.variant.World;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One variant's edits to a game. Each is checked before anything changes, so a refused one leaves a sound position. */
final class VariantWorld extends VariantView implements World {
    /** The variants that come after this one. */
    private final @Nullable VariantCalls later;

    private final Grid grid;
    private final long bit;

    VariantWorld(GameState state, int variant, @Nullable VariantCalls later) {
        super(state, variant);
        this.later = later;
        this.bit = 1L << variant;
        this.grid = state.grid;
    }

    @Override
    public void setState(int slot, int value) {
        state.numbers[position(slot)] = value;
    }

    @Override
    public void setGauge(Gauge gauge, int player, int value) {
        // Kept as the value at tick 0, so that a gauge drains with no work on each tick.
        state.numbers[slot(gauge, player)] = value + gauge.drain() * (int) state.ticks;
    }

    @Override
    public void setSight(int radius) {
        state.sight = Require.between("sight", radius, 0, 2 * Board.MAX_SIDE);
    }

    @Override
    public void sleepUntil(long tick) {
        state.sleeping |= bit;
        state.wakeTick = Math.min(state.wakeTick, tick);
    }

    @Override
    public int random(int bound) {
        return state.random.nextInt(Require.between("bound", bound, 1, Integer.MAX_VALUE));
    }

    @Override
    public int freeCell() {
        return state.drawFreeCell();
    }

    @Override
    public boolean isEmpty(int cell) {
        return state.terrain.isFloor(cell) && grid.get(cell) == Grid.EMPTY;
    }

    @Override
    public void put(ItemKind kind, int cell, int value) {
        int number = declared(kind);
        state.requireFloor(cell);
        if (!hasItem(kind, cell)) {
            state.events.add(EventType.PLACED, number, cell, 0);
        }
        putItem(number, kind, cell, value);
    }

    private void putItem(int number, ItemKind kind, int cell, int value) {
        boolean hadFood = kind.role() != ItemKind.Role.PASSABLE && takeEdibles(cell);
        boolean burying = kind.role() == ItemKind.Role.SOLID && grid.items.isAnyAt(cell);
        boolean added = grid.putItem(number, cell, value);
        tellIfFoodWent(hadFood, cell);
        if (added && burying) {
            all().buried(this, cell);
        }
    }

    /** Takes food or the bonus off a cell, and says whether it was food. */
    private boolean takeEdibles(int cell) {
        if (grid.get(cell) == Grid.BONUS) {
            state.removeBonus();
        }
        if (!grid.isFood(cell)) {
            return false;
        }
        state.food.remove(cell);
        state.events.add(EventType.REMOVED, EventLog.FOOD, cell, 0);
        return true;
    }

    /** Other variants hear of an edit only once it is complete, as they may answer with edits of their own. */
    private void tellIfFoodWent(boolean went, int cell) {
        if (went) {
            all().foodMoved(this, cell, NONE);
        }
    }

    private VariantCalls all() {
        return Objects.requireNonNull(state.variants);
    }

    @Override
    public boolean remove(ItemKind kind, int cell) {
        int number = declared(kind);
        if (!state.terrain.isFloor(cell) || !grid.removeItem(number, cell)) {
            return false;
        }
        Snake taker = grid.get(cell) >= Grid.HEAD ? state.ownerOfEnd(cell) : null;
        if (taker != null && taker.target == cell && !taker.hasWaited()) {
            state.events.add(EventType.ATE, taker.number, cell, number);
        } else {
            state.events.add(EventType.REMOVED, number, cell, 0);
        }
        return true;
    }

    @Override
    public void move(ItemKind kind, int from, int to) {
        int number = declared(kind);
        int value = itemValue(kind, from);
        state.requireFloor(to);
        grid.removeItem(number, from);
        state.events.add(EventType.MOVED, number, from, to);
        putItem(number, kind, to, value);
    }

    @Override
    public void bury(int cell) {
        if (grid.items.isAnyAt(state.requireFloor(cell))) {
            all().buried(this, cell);
        }
    }

    private int declared(ItemKind kind) {
        int number = state.rules.variantSet.number(kind);
        if (number == NONE) {
            throw new IllegalArgumentException("items() does not list the kind " + kind.name());
        }
        return number;
    }

    @Override
    public boolean putFood(int cell) {
        byte code = grid.get(state.requireFloor(cell));
        if (code != Grid.EMPTY && code != Grid.ITEM && code != Grid.BONUS) {
            return false;
        }
        takeEdibles(cell);
        state.addFood(cell);
        return true;
    }

    @Override
    public boolean removeFood(int cell) {
        boolean removed = state.terrain.isFloor(cell) && grid.isFood(cell) && takeEdibles(cell);
        tellIfFoodWent(removed, cell);
        return removed;
    }

    @Override
    public void moveFood(int from, int to) {
        require(grid.isFood(state.requireFloor(from)), from, "holds no food");
        require(isEmpty(state.requireFloor(to)), to, "is not empty");
        state.food.move(from, to);
        state.events.add(EventType.MOVED, EventLog.FOOD, from, to);
        all().foodMoved(this, from, to);
    }

    @Override
    public void holdFood(int cell) {
        require(removeFood(state.requireFloor(cell)), cell, "holds no food");
        state.food.hold(1);
    }

    @Override
    public void releaseFood(int cell) {
        require(state.food.held() > 0, state.requireFloor(cell), "cannot get held food, as none is held");
        state.food.hold(-1);
        if (putFood(cell) && later != null) {
            later.foodPlaced(cell);
        }
    }

    @Override
    public void grow(int snake, int segments) {
        living(snake).stack(Require.between("growth", segments, 0, Integer.MAX_VALUE));
    }

    @Override
    public void shrink(int snake, int segments) {
        living(snake).shrink(Require.between("shrinking", segments, 0, Integer.MAX_VALUE));
    }

    @Override
    public void reverse(int snake) {
        living(snake).reverse();
        state.events.add(EventType.REVERSED, snake, 0, 0);
    }

    @Override
    public void score(int snake, int points) {
        snake(snake(snake).player()).addPoints(points);
    }

    @Override
    public void kill(int snake, String cause) {
        Snake victim = living(snake);
        victim.die(Outcome.HIT_WALL, cause);
        state.events.add(EventType.DIED, snake, victim.body.head(), Outcome.HIT_WALL.ordinal());
        state.removeDead(1 << snake);
    }

    private Snake living(int number) {
        Snake snake = snake(number);
        if (!snake.isAlive()) {
            throw new IllegalArgumentException("snake " + number + " is dead");
        }
        return snake;
    }

    @Override
    public int target(int snake) {
        return snake(snake).target;
    }

    @Override
    public void end(String reason) {
        state.end.end(checked(reason), GameEnd.BY_THE_RULES);
    }

    @Override
    public void end(String reason, int winner) {
        state.end.end(checked(reason), Require.between("winner", winner, NONE, players() - 1));
    }

    private static String checked(String reason) {
        if (reason.isEmpty() || reason.equals(Ending.FAULT) || !PlainText.isPlain(reason, 40)) {
            throw new IllegalArgumentException("a reason is a word or two of its own, not " + PlainText.quote(reason));
        }
        return reason;
    }

    @Override
    public void clear() {
        for (int kind = 0; kind < rules().itemKinds().size(); kind++) {
            for (int item = 0; item < grid.items.count(kind); item++) {
                state.events.add(EventType.REMOVED, kind, grid.items.cell(kind, item), 0);
            }
        }
        for (int food = 0; food < foodCount(); food++) {
            state.events.add(EventType.REMOVED, EventLog.FOOD, food(food), 0);
        }
        for (int rest = state.alive & ((1 << players()) - 1); rest != 0; rest = GameState.withoutFirst(rest)) {
            state.events.add(
                    EventType.LIFTED,
                    state.first(rest).number,
                    state.first(rest).body.head(),
                    0);
        }
        state.removeBonus();
        state.clearBoard();
    }

    @Override
    public void place(int number, int cell, Direction heading) {
        Snake snake = snake(number);
        require(!grid.isWall(state.requireFloor(cell)), cell, "holds a wall");
        require(grid.get(cell) < Grid.BODY || snake.covers(cell), cell, "holds another snake");
        snake.erase();
        boolean hadFood = takeEdibles(cell);
        state.events.add(EventType.WARPED, number, snake.body.head(), cell);
        snake.place(cell, heading.ordinal());
        state.alive |= 1 << number;
        tellIfFoodWent(hadFood, cell);
    }

    @Override
    public void extend(int snake, int cell) {
        Snake living = living(snake);
        boolean hadFood = takeEdibles(requireOpen(cell));
        living.extend(cell);
        tellIfFoodWent(hadFood, cell);
    }

    @Override
    public int addDouble(int player, int cell, Direction heading) {
        living(Require.between("player", player, 0, players() - 1));
        requireOpen(cell);
        int way = heading.ordinal();
        Snake snake = state.addDouble(player);
        boolean hadFood = takeEdibles(cell);
        snake.place(cell, way);
        tellIfFoodWent(hadFood, cell);
        return snake.number;
    }

    private int requireOpen(int cell) {
        byte code = grid.get(state.requireFloor(cell));
        require(code != Grid.WALL && code < Grid.BODY, cell, "holds a wall or a snake");
        return cell;
    }

    private void require(boolean holds, int cell, String why) {
        if (!holds) {
            throw new IllegalArgumentException(rules().board().cell(cell) + " " + why);
        }
    }
}
