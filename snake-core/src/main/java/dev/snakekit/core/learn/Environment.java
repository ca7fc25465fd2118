package dev.snakekit.core.learn;

import dev.snakekit.core.Board;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.Rival;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/**
 * A batch of games that an agent plays in step, as player 0. A step writes into the caller's arrays and allocates
 * nothing, unless an opponent does. It belongs to one thread at a time; give each thread an environment of its own.
 *
 * <p>As in Gymnasium, the step that ends an episode gives its last observation. The next step ignores that game's
 * action, restarts it, and gives the first observation with a reward of 0.
 */
public final class Environment {
    private final Episode[] episodes;
    private final Senses senses;
    private final Board board;
    private final int radius;
    private final boolean relative;
    private boolean isReset;

    private Environment(Builder asked) {
        board = asked.rules.board();
        radius = asked.radius;
        relative = asked.relative;
        senses = new Senses(board, radius, relative);
        episodes = new Episode[asked.games];
        for (int game = 0; game < episodes.length; game++) {
            episodes[game] = new Episode(asked.rules, asked.rewards, asked.patience, asked.opponents);
        }
    }

    /** A builder for one game of these rules, with absolute actions and a view of the whole board. */
    public static Builder builder(Rules rules) {
        return new Builder(rules);
    }

    /** The number of games in the batch. */
    public int games() {
        return episodes.length;
    }

    /** The number of actions: 4 for up, right, down and left or, if relative, 3 for left, straight on and right. */
    public int actions() {
        return senses.actions;
    }

    /** The number of codes in one game's observation. */
    public int observationSize() {
        return senses.size;
    }

    /** New arrays of the right sizes. */
    public Batch newBatch() {
        return senses.newBatch(games());
    }

    /** One of the games, to look at. */
    public GameView game(int game) {
        return episodes[game].game.view();
    }

    /**
     * Starts every game. Game {@code i} has the seed {@code seed + i}, and each of its later episodes {@link #games()}
     * more than the last, so no two share a seed.
     */
    public void reset(long seed, Batch batch) {
        requireFit(batch);
        for (int game = 0; game < episodes.length; game++) {
            episodes[game].restart(seed + game, batch, game);
            senses.write(episodes[game].game, 0, batch, game);
        }
        isReset = true;
    }

    /**
     * Plays one tick of every game.
     *
     * @throws IllegalArgumentException if an action is out of range or an array too short; no game has moved then
     * @throws IllegalStateException before {@link #reset}, or if a variant fails
     */
    public void step(int[] actions, Batch batch) {
        if (!isReset) {
            throw new IllegalStateException("call reset before the first step");
        }
        requireFit(batch);
        requireValid(actions);
        for (int game = 0; game < episodes.length; game++) {
            Episode episode = episodes[game];
            if (episode.isOver()) {
                episode.restart(episode.seed() + episodes.length, batch, game);
            } else {
                episode.step(senses.move(episode.snake.heading(), actions[game]), batch, game);
            }
            senses.write(episode.game, 0, batch, game);
        }
    }

    private void requireValid(int[] actions) {
        if (actions.length != games()) {
            throw new IllegalArgumentException("expected " + games() + " actions, not " + actions.length);
        }
        for (int action : actions) {
            if (action < 0 || action >= actions()) {
                throw new IllegalArgumentException("an action is from 0 to " + (actions() - 1) + ", not " + action);
            }
        }
    }

    private void requireFit(Batch batch) {
        int ends = Math.min(batch.terminated().length, batch.truncated().length);
        int others = Math.min(batch.headings().length, batch.rewards().length);
        if (Math.min(ends, others) < games()
                || batch.masks().length < games() * actions()
                || batch.observations().length < (long) games() * observationSize()) {
            throw new IllegalArgumentException("the batch's arrays are too short for " + games() + " games with "
                    + observationSize() + " codes and " + actions() + " actions each");
        }
    }

    /**
     * A trained agent as a bot, to watch it or to enter it in a tournament. It sees and acts as it did here.
     *
     * @param policy gives the action for game 0 of a batch that has only that one
     */
    public Bot bot(ToIntFunction<Batch> policy) {
        Senses own = new Senses(board, radius, relative);
        Batch batch = own.newBatch(1);
        return (game, player) -> {
            own.write(game, player, batch, 0);
            own.asPlayerZero(batch.observations(), player);
            return own.move(game.snake(player).heading(), Objects.checkIndex(policy.applyAsInt(batch), actions()));
        };
    }

    /** Sets an environment up. A value out of range is refused with an {@link IllegalArgumentException}. */
    public static final class Builder {
        private final Rules rules;
        private int games = 1;
        private int radius = Senses.WHOLE_BOARD;
        private boolean relative;
        private Rewards rewards = Rewards.STANDARD;
        private long patience;
        private Supplier<? extends Bot> opponents = Rival.MEDIUM::create;

        private Builder(Rules rules) {
            this.rules = rules;
            this.patience = 4L * rules.playableCount();
        }

        /** Sets how many games are played in step. */
        public Builder games(int games) {
            this.games = (int) atLeast(1, games, "the number of games");
            return this;
        }

        /** Observes the square of {@code 2 * radius + 1} cells a side around the head, in place of the board. */
        public Builder around(int radius) {
            if (radius < 0 || radius > Board.MAX_SIDE) {
                throw new IllegalArgumentException("the radius is from 0 to " + Board.MAX_SIDE + ", not " + radius);
            }
            this.radius = radius;
            return this;
        }

        /** Makes the actions left, straight on and right, and turns a square around the head so that ahead is up. */
        public Builder relative() {
            this.relative = true;
            return this;
        }

        /** Sets what a step earns. */
        public Builder rewards(Rewards rewards) {
            this.rewards = rewards;
            return this;
        }

        /** Truncates an episode after that many ticks with no change of score; by default four for each cell. */
        public Builder patience(long ticks) {
            this.patience = atLeast(1, ticks, "the patience");
            return this;
        }

        /** Makes a bot for each other player of each game; by default the medium rival. */
        public Builder opponents(Supplier<? extends Bot> opponents) {
            this.opponents = opponents;
            return this;
        }

        /** The environment, which needs a {@link Environment#reset reset} first. */
        public Environment build() {
            return new Environment(this);
        }

        private static long atLeast(long least, long value, String what) {
            if (value < least) {
                throw new IllegalArgumentException(what + " must be at least " + least + ", not " + value);
            }
            return value;
        }
    }
}
