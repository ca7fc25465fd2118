package dev.snakekit.core;

import dev.snakekit.core.engine.EventLog;
import dev.snakekit.core.engine.GameEnd;
import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.engine.Outcomes;
import dev.snakekit.core.engine.SnakeState;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.text.Require;
import dev.snakekit.core.variant.Gauge;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.World;
import java.util.Objects;

/** One variant's edits to a game. Each is checked before anything changes, so a refused one leaves a sound position. */
final class VariantWorld extends VariantView implements World {
    private final int variant;
    private final VariantCalls variants;
    private final Grid grid;

    /** Takes the variant's position among the {@code variants}. */
    VariantWorld(StateView game, int variant, VariantCalls variants) {
        super(game, variant);
        this.variant = variant;
        this.variants = variants;
        this.grid = state.grid;
    }

    @Override
    public void setState(int slot, int value) {
        state.numbers[position(slot)] = value;
    }

    @Override
    public void setGauge(Gauge gauge, int player, int value) {
        // Kept as the value at tick 0, so that a gauge drains with no work on each tick.
        state.numbers[slot(gauge, player)] = value + gauge.drain() * (int) state.ticks();
    }

    @Override
    public void setSight(int radius) {
        state.setSight(Require.between("sight", radius, 0, 2 * Board.MAX_SIDE));
    }

    @Override
    public void sleepUntil(long tick) {
        state.shortcut.sleepUntil(variant, tick);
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
        requireFloor(cell);
        if (!hasItem(kind, cell)) {
            state.events.add(EventLog.Type.PLACED, number, cell, 0);
        }
        putItem(number, kind, cell, value);
    }

    private void putItem(int number, ItemKind kind, int cell, int value) {
        boolean hadFood = kind.role() != ItemKind.Role.PASSABLE && takeEdibles(cell);
        boolean burying = kind.role() == ItemKind.Role.SOLID && grid.items.isAnyAt(cell);
        boolean added = grid.putItem(number, cell, value);
        tellIfFoodWent(hadFood, cell);
        if (added && burying) {
            tellOfBurial(cell);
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
        state.events.add(EventLog.Type.REMOVED, EventLog.FOOD, cell, 0);
        return true;
    }

    /** Other variants hear of an edit only once it is complete, as they may answer with edits of their own. */
    private void tellIfFoodWent(boolean went, int cell) {
        if (went) {
            variants.tellOthers(variant, Variant::foodMoved, cell, NONE);
        }
    }

    private void tellOfBurial(int cell) {
        variants.tellOthers(variant, (other, world, at, unused) -> other.buried(world, at), cell, NONE);
    }

    @Override
    public boolean remove(ItemKind kind, int cell) {
        int number = declared(kind);
        if (!state.terrain.isFloor(cell) || !grid.removeItem(number, cell)) {
            return false;
        }
        SnakeState taker = grid.get(cell) >= Grid.HEAD ? state.snakeAt(cell) : null;
        if (taker != null && taker.target() == cell && !taker.hasWaited()) {
            state.events.add(EventLog.Type.ATE, taker.number, cell, number);
        } else {
            state.events.add(EventLog.Type.REMOVED, number, cell, 0);
        }
        return true;
    }

    @Override
    public void move(ItemKind kind, int from, int to) {
        int number = declared(kind);
        int value = itemValue(kind, from);
        requireFloor(to);
        grid.removeItem(number, from);
        state.events.add(EventLog.Type.MOVED, number, from, to);
        putItem(number, kind, to, value);
    }

    @Override
    public void bury(int cell) {
        if (grid.items.isAnyAt(requireFloor(cell))) {
            tellOfBurial(cell);
        }
    }

    private int declared(ItemKind kind) {
        int number = rules().variantSet.number(kind);
        if (number == NONE) {
            throw new IllegalArgumentException("items() does not list the kind " + kind.name());
        }
        return number;
    }

    @Override
    public boolean putFood(int cell) {
        byte code = grid.get(requireFloor(cell));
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
        require(grid.isFood(requireFloor(from)), from, "holds no food");
        require(isEmpty(requireFloor(to)), to, "is not empty");
        state.food.move(from, to);
        state.events.add(EventLog.Type.MOVED, EventLog.FOOD, from, to);
        variants.tellOthers(variant, Variant::foodMoved, from, to);
    }

    @Override
    public void holdFood(int cell) {
        require(removeFood(requireFloor(cell)), cell, "holds no food");
        state.food.hold(1);
    }

    @Override
    public void releaseFood(int cell) {
        require(state.food.held() > 0, requireFloor(cell), "cannot get held food, as none is held");
        state.food.hold(-1);
        if (putFood(cell)) {
            variants.foodPlaced(variant + 1, cell);
        }
    }

    @Override
    public void grow(int snake, int segments) {
        living(snake).grow(Require.between("growth", segments, 0, Integer.MAX_VALUE));
    }

    @Override
    public void shrink(int snake, int segments) {
        living(snake).shrink(Require.between("shrinking", segments, 0, Integer.MAX_VALUE));
    }

    @Override
    public void reverse(int snake) {
        living(snake).turnRound();
        state.events.add(EventLog.Type.REVERSED, snake, 0, 0);
    }

    @Override
    public void score(int snake, int points) {
        state.snakes[snakeState(snake).player()].addPoints(points);
    }

    @Override
    public void kill(int snake, String cause) {
        SnakeState victim = living(snake);
        state.kill(victim, Outcomes.HIT_WALL, Objects.requireNonNull(cause, "cause"));
        state.events.add(EventLog.Type.DIED, snake, victim.head(), Outcomes.HIT_WALL);
    }

    private SnakeState snakeState(int number) {
        return state.snakes[requireSnake(number)];
    }

    private SnakeState living(int number) {
        SnakeState snake = snakeState(number);
        if (!snake.isAlive()) {
            throw new IllegalArgumentException("snake " + number + " is dead");
        }
        return snake;
    }

    @Override
    public int target(int snake) {
        return snakeState(snake).target();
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
                state.events.add(EventLog.Type.REMOVED, kind, grid.items.cell(kind, item), 0);
            }
        }
        for (int food = 0; food < foodCount(); food++) {
            state.events.add(EventLog.Type.REMOVED, EventLog.FOOD, food(food), 0);
        }
        for (int player = 0; player < players(); player++) {
            if (state.snakes[player].isAlive()) {
                state.events.add(EventLog.Type.LIFTED, player, state.snakes[player].head(), 0);
            }
        }
        state.clearBoard();
    }

    @Override
    public void place(int number, int cell, Direction heading) {
        SnakeState snake = snakeState(number);
        require(!grid.isWall(requireFloor(cell)), cell, "holds a wall");
        require(grid.get(cell) < Grid.BODY || snake.covers(cell), cell, "holds another snake");
        snake.erase();
        boolean hadFood = takeEdibles(cell);
        state.events.add(EventLog.Type.WARPED, number, snake.head(), cell);
        state.place(snake, cell, heading.ordinal());
        tellIfFoodWent(hadFood, cell);
    }

    @Override
    public void extend(int snake, int cell) {
        SnakeState living = living(snake);
        boolean hadFood = takeEdibles(requireOpen(cell));
        living.extend(cell);
        tellIfFoodWent(hadFood, cell);
    }

    @Override
    public int addDouble(int player, int cell, Direction heading) {
        living(Require.between("player", player, 0, players() - 1));
        requireOpen(cell);
        int way = heading.ordinal();
        SnakeState snake = state.addDouble(player);
        boolean hadFood = takeEdibles(cell);
        state.place(snake, cell, way);
        tellIfFoodWent(hadFood, cell);
        return snake.number;
    }

    int requireFloor(int cell) {
        if (!state.terrain.isFloor(cell)) {
            throw new IllegalArgumentException("the cell " + rules().board().cell(cell) + " is not floor of the board");
        }
        return cell;
    }

    private int requireOpen(int cell) {
        byte code = grid.get(requireFloor(cell));
        require(code != Grid.WALL && code < Grid.BODY, cell, "holds a wall or a snake");
        return cell;
    }

    private void require(boolean holds, int cell, String why) {
        if (!holds) {
            throw new IllegalArgumentException(rules().board().cell(cell) + " " + why);
        }
    }
}
