package dev.snakekit.core;

import dev.snakekit.core.engine.GameState;
import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.engine.Observation;
import dev.snakekit.core.engine.PositionHash;
import dev.snakekit.core.engine.Sight;
import dev.snakekit.core.variant.Gauge;
import dev.snakekit.core.variant.ItemKind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Reads a {@link GameState}. It is the reading half of a {@link Game}, and what {@link Game#view()} gives. */
class StateView implements GameView {
    /** So that asking allocates nothing. */
    private static final List<OptionalInt> WINNERS =
            IntStream.range(0, Rules.MAX_PLAYERS).mapToObj(OptionalInt::of).toList();

    final GameState state;

    private final Rules rules;
    private final Snake[] snakes;

    /** The view of a new state, on an empty board. */
    StateView(Rules rules) {
        this.rules = rules;
        this.state = new GameState(rules.engine);
        this.snakes = new Snake[state.snakes.length];
        Arrays.setAll(snakes, number -> new Snake(rules.board(), state.snakes[number]));
    }

    /** Another view of the same state. */
    StateView(StateView other) {
        this.rules = other.rules;
        this.state = other.state;
        this.snakes = other.snakes;
    }

    @Override
    public Rules rules() {
        return rules;
    }

    @Override
    public int players() {
        return state.players;
    }

    @Override
    public Snake snake(int player) {
        return snakes[requireSnake(player)];
    }

    int requireSnake(int number) {
        return number >= 0 && number < snakes() ? number : requirePlayer(number);
    }

    private int requirePlayer(int player) {
        if (player < 0 || player >= players()) {
            throw new IllegalArgumentException("no player " + player + ": they go from 0 to " + (players() - 1));
        }
        return player;
    }

    @Override
    public int snakes() {
        return state.snakeCount();
    }

    @Override
    public List<Cell> food() {
        List<Cell> cells = new ArrayList<>();
        for (int food = 0; food < foodCount(); food++) {
            cells.add(rules.board().cell(food(food)));
        }
        for (ItemKind kind : rules.itemKinds()) {
            for (int item = 0; kind.role() == ItemKind.Role.FETCH && item < itemCount(kind); item++) {
                Cell cell = rules.board().cell(item(kind, item));
                if (contentAt(item(kind, item)) == Content.FOOD && !cells.contains(cell)) {
                    cells.add(cell);
                }
            }
        }
        cells.sort(null);
        return List.copyOf(cells);
    }

    @Override
    public int foodCount() {
        return state.food.count();
    }

    @Override
    public int food(int food) {
        return state.food.get(Objects.checkIndex(food, foodCount()));
    }

    @Override
    public int itemCount(ItemKind kind) {
        int number = rules.variantSet.number(kind);
        return number == Grid.NONE ? 0 : state.grid.items.count(number);
    }

    @Override
    public int item(ItemKind kind, int item) {
        return state.grid.items.cell(rules.variantSet.number(kind), Objects.checkIndex(item, itemCount(kind)));
    }

    @Override
    public boolean hasItem(ItemKind kind, int cell) {
        return find(kind, cell) != Grid.NONE;
    }

    @Override
    public int itemValue(ItemKind kind, int cell) {
        int item = find(kind, cell);
        if (item == Grid.NONE) {
            throw new IllegalArgumentException(
                    "no " + kind.name() + " is at " + rules.board().cell(cell));
        }
        return state.grid.items.value(rules.variantSet.number(kind), item);
    }

    private int find(ItemKind kind, int cell) {
        if (state.grid.items.total() == 0 || !state.terrain.isFloor(cell) || state.grid.get(cell) == Grid.EMPTY) {
            return Grid.NONE;
        }
        int number = rules.variantSet.number(kind);
        return number == Grid.NONE ? Grid.NONE : state.grid.items.find(number, cell);
    }

    @Override
    public int gauge(Gauge gauge, int player) {
        // What is kept is the value that it would have had at tick 0.
        int value = state.numbers[slot(gauge, player)] - gauge.drain() * (int) state.ticks();
        return gauge.drain() > 0 ? Math.max(0, value) : value;
    }

    int slot(Gauge gauge, int player) {
        return rules.variantSet.slot(gauge, requirePlayer(player));
    }

    @Override
    public int sight() {
        return state.sight();
    }

    @Override
    public boolean isVisible(int player, int x, int y) {
        return Sight.isVisible(state, requirePlayer(player), x, y);
    }

    @Override
    public Optional<Bonus> bonus() {
        if (state.bonus.cell() == Grid.NONE) {
            return Optional.empty();
        }
        Cell cell = rules.board().cell(state.bonus.cell());
        int ticksLeft = (int) (state.bonus.expires() - state.ticks());
        return Optional.of(new Bonus(cell, state.bonus.kind(), state.bonus.points(), ticksLeft));
    }

    @Override
    public int foodEaten() {
        return state.food.eaten();
    }

    @Override
    public long ticks() {
        return state.ticks();
    }

    @Override
    public Duration interval() {
        return rules.interval(foodEaten());
    }

    @Override
    public boolean isOver() {
        return state.isOver();
    }

    @Override
    public Optional<Ending> ending() {
        return isOver() ? Optional.of(new Ending(state.end.reason(), winner(), state.end.detail())) : Optional.empty();
    }

    @Override
    public List<Event> events() {
        return Events.of(this);
    }

    @Override
    public long positionHash() {
        long gauges = 0;
        for (int gauge = 0; gauge < rules.gauges().size(); gauge++) {
            for (int player = 0; player < players(); player++) {
                gauges = PositionHash.add(gauges, gauge(rules.gauges().get(gauge), player));
            }
        }
        return PositionHash.of(state, gauges, rules.variantSet.firstSlot(0));
    }

    @Override
    public OptionalInt winner() {
        int player = state.end.winner();
        return player == Grid.NONE ? OptionalInt.empty() : WINNERS.get(player);
    }

    @Override
    public Content contentAt(int x, int y) {
        return Content.of(state.grid.get(x, y));
    }

    @Override
    public Content contentAt(int cell) {
        return Content.of(state.grid.get(cell));
    }

    @Override
    public boolean isSafe(int player, Direction move) {
        return state.referee.isSafe(requirePlayer(player), move.ordinal());
    }

    @Override
    public int safeMoves(int player) {
        return state.referee.safeMoves(requirePlayer(player));
    }

    @Override
    public void observe(int player, int radius, byte[] out, int offset) {
        int side = 2 * radius + 1;
        if (radius < 0 || radius > Short.MAX_VALUE || offset < 0 || (long) side * side > out.length - offset) {
            throw new IllegalArgumentException(
                    "cannot observe radius " + radius + " into " + (out.length - offset) + " bytes");
        }
        int head = state.snakes[requirePlayer(player)].head();
        if (state.sight() > 0) {
            Sight.observe(state, player, radius, out, offset);
        } else {
            Observation.copy(state.grid, head, radius, out, offset);
        }
    }

    @Override
    public void observeBoard(int player, byte[] out, int offset) {
        int width = state.terrain.width;
        int height = state.terrain.height;
        if (offset < 0 || width * height > out.length - offset) {
            throw new IllegalArgumentException("cannot observe the board into " + (out.length - offset) + " bytes");
        }
        requirePlayer(player);
        Observation.copyBoard(state.grid, out, offset);
        if (state.sight() > 0) {
            Sight.hide(state, player, 0, 0, width, height, out, offset);
        }
    }

    @Override
    public Game copy(long seed) {
        Game copy = new Game(rules);
        copy.copyFrom(this, seed);
        return copy;
    }

    /**
     * The board as text, a line a row: {@code .} floor, {@code #} wall, {@code @} portal, {@code *} food, {@code $}
     * bonus, {@code ^ > v <} a head, and {@code u r d l} a segment with the way to the next one towards its head.
     * Lines follow for what the rows cannot show: {@code edges: wrap}, {@code portal: 3,0 > 5,2} for each portal and
     * its exit, and {@code players: 4,1 - 0,0} for heads that are not in reading order, with {@code -} for a snake
     * that has died and left the board. {@link Game#parse(String, Rules, long)} reads it back. A variant's item
     * is its glyph.
     */
    @Override
    public String toString() {
        return Positions.print(this);
    }
}
