package dev.snakekit.core;

import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.engine.Observation;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Reads a {@link GameState}. It is the reading half of a {@link Game}, and what {@link Game#view()} gives. */
class StateView implements GameView {
    final GameState state;
    private final Referee referee;

    StateView(GameState state) {
        this.state = state;
        this.referee = new Referee(state);
    }

    @Override
    public Rules rules() {
        return state.rules;
    }

    @Override
    public int players() {
        return state.rules.players();
    }

    @Override
    public Snake snake(int player) {
        if (player < 0 || player >= players()) {
            throw new IllegalArgumentException("no player " + player + ": they go from 0 to " + (players() - 1));
        }
        return state.snakes[player];
    }

    @Override
    public List<Cell> food() {
        Cell[] cells = new Cell[state.food.count()];
        for (int food = 0; food < cells.length; food++) {
            cells[food] = rules().board().cell(state.food.get(food));
        }
        Arrays.sort(cells);
        return List.of(cells);
    }

    @Override
    public Optional<Bonus> bonus() {
        if (state.bonus.cell() == Grid.NONE) {
            return Optional.empty();
        }
        Cell cell = rules().board().cell(state.bonus.cell());
        int ticksLeft = (int) (state.bonus.expires() - state.ticks);
        return Optional.of(new Bonus(cell, state.bonus.kind(), state.bonusPoints(), ticksLeft));
    }

    @Override
    public int foodEaten() {
        return state.food.eaten();
    }

    @Override
    public long ticks() {
        return state.ticks;
    }

    @Override
    public Duration interval() {
        return rules().interval(foodEaten());
    }

    @Override
    public boolean isOver() {
        return state.over;
    }

    @Override
    public OptionalInt winner() {
        return isOver() ? referee.winner() : OptionalInt.empty();
    }

    @Override
    public Content contentAt(int x, int y) {
        return Content.of(state.grid.get(x, y));
    }

    @Override
    public boolean isSafe(int player, Direction move) {
        return referee.isSafe(snake(player), move);
    }

    @Override
    public void observe(int player, int radius, byte[] out) {
        long side = 2L * radius + 1;
        if (radius < 0 || side > Character.MAX_VALUE || side * side > out.length) {
            throw new IllegalArgumentException("cannot observe radius " + radius + " into " + out.length + " bytes");
        }
        Observation.copy(state.grid, snake(player).body.head(), radius, out);
    }

    @Override
    public Game copy(long seed) {
        Game copy = new Game(new GameState(rules()));
        copy.copyFrom(this, seed);
        return copy;
    }

    /**
     * The board as text, a line a row: {@code .} floor, {@code #} wall, {@code @} portal, {@code *} food, {@code $}
     * bonus, {@code ^ > v <} a head, and {@code u r d l} a segment with the way to the next one towards its head.
     * Lines follow for what the rows cannot show: {@code edges: wrap}, {@code portal: 3,0 > 5,2} for each portal and
     * its exit, and {@code players: 4,1 - 0,0} for heads that are not in reading order, with {@code -} for a snake
     * that has died and left the board. {@link Game#parse(String, Rules, long)} reads it back.
     */
    @Override
    public String toString() {
        return Positions.print(state);
    }
}
