package dev.snakekit.cli.simulate;

import dev.snakekit.core.Bonus;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A view that a bot cannot cast to {@link Game}, to step or reseed it, or to copy it with its future food. */
final class ReadOnlyGame implements GameView {
    private final GameView game;

    ReadOnlyGame(GameView game) {
        this.game = game;
    }

    @Override
    public Rules rules() {
        return game.rules();
    }

    @Override
    public int players() {
        return game.players();
    }

    @Override
    public Snake snake(int player) {
        return game.snake(player);
    }

    @Override
    public List<Cell> food() {
        return game.food();
    }

    @Override
    public Optional<Bonus> bonus() {
        return game.bonus();
    }

    @Override
    public int foodEaten() {
        return game.foodEaten();
    }

    @Override
    public long ticks() {
        return game.ticks();
    }

    @Override
    public Duration interval() {
        return game.interval();
    }

    @Override
    public boolean isOver() {
        return game.isOver();
    }

    @Override
    public OptionalInt winner() {
        return game.winner();
    }

    @Override
    public Content contentAt(int x, int y) {
        return game.contentAt(x, y);
    }

    @Override
    public boolean isSafe(int player, Direction move) {
        return game.isSafe(player, move);
    }

    @Override
    public void observe(int player, int radius, byte[] out) {
        game.observe(player, radius, out);
    }

    @Override
    public Game copy(long seed) {
        return game.copy(seed);
    }

    @Override
    public String toString() {
        return game.toString();
    }
}
