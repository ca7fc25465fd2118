package dev.snakekit.core.learn;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Ending;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import dev.snakekit.core.bot.Bot;
import java.util.function.Supplier;

/** One game of a batch, in which the agent is player 0, with what its rewards and ends need. */
final class Episode {
    final Game game;
    final Snake snake;

    private final Rewards rewards;
    private final long patience;
    private final long timeLimit;

    /** For players from 1 on. */
    private final Bot[] opponents;

    private final Direction[] moves;

    private long seed;
    private int score;
    private long scoredAt;
    private boolean over;

    Episode(Rules rules, Rewards rewards, long patience, Supplier<? extends Bot> opponent) {
        this.game = Game.start(rules, 0);
        this.snake = game.snake();
        this.rewards = rewards;
        this.patience = patience;
        this.timeLimit = rules.timeLimit().orElse(Long.MAX_VALUE);
        this.moves = new Direction[rules.players()];
        this.opponents = new Bot[rules.players() - 1];
        for (int bot = 0; bot < opponents.length; bot++) {
            opponents[bot] = opponent.get();
        }
    }

    boolean isOver() {
        return over;
    }

    long seed() {
        return seed;
    }

    /** Writes a reward of 0, and no end. */
    void restart(long seed, Batch batch, int slot) {
        this.seed = seed;
        game.restart(seed);
        if (game.isOver()) {
            throw new IllegalStateException("the game with seed " + seed + " ends at once: " + game.ending());
        }
        score = snake.score();
        scoredAt = 0;
        write(batch, slot, 0, false, false);
    }

    /** Writes the reward and the ends. */
    void step(Direction move, Batch batch, int slot) {
        if (opponents.length == 0) {
            game.step(move);
        } else {
            stepWithOpponents(move);
        }
        float reward = rewards.tick();
        if (snake.score() != score) {
            reward += rewards.point() * (float) (snake.score() - score);
            score = snake.score();
            scoredAt = game.ticks();
        }
        if (game.isOver() || !snake.isAlive()) {
            finish(batch, slot, reward);
        } else {
            write(batch, slot, reward, false, game.ticks() - scoredAt >= patience);
        }
    }

    private void stepWithOpponents(Direction move) {
        moves[0] = move;
        for (int player = 1; player < moves.length; player++) {
            if (game.snake(player).isAlive()) {
                moves[player] = opponents[player - 1].choose(game.view(), player);
            }
        }
        game.step(moves);
    }

    private void finish(Batch batch, int slot, float reward) {
        int winner = game.winner().orElse(-1);
        boolean lost = winner > 0 || (winner < 0 && !snake.isAlive());
        boolean undecided = winner < 0 && !lost;
        if (undecided && game.ticks() < timeLimit) {
            refuseFault();
        }
        boolean outOfTime = undecided && opponents.length == 0 && game.ticks() >= timeLimit;
        write(batch, slot, reward + (lost ? rewards.loss() : winner == 0 ? rewards.win() : 0), !outOfTime, outOfTime);
    }

    private void refuseFault() {
        Ending ending = game.ending().orElseThrow();
        if (ending.reason().equals(Ending.FAULT)) {
            throw new IllegalStateException(ending.detail());
        }
    }

    private void write(Batch batch, int slot, float reward, boolean terminated, boolean truncated) {
        batch.rewards()[slot] = reward;
        batch.terminated()[slot] = terminated;
        batch.truncated()[slot] = truncated;
        over = terminated || truncated;
    }
}
