package example;

import dev.snakekit.core.Board;
import dev.snakekit.core.Content;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.learn.Batch;
import dev.snakekit.core.learn.Environment;
import dev.snakekit.play.Arcade;
import dev.snakekit.swing.SnakePanel;
import java.awt.EventQueue;
import java.util.SplittableRandom;
import javax.swing.JFrame;

/** Learns Snake with a table of action values (Q-learning), then plays it in a window. */
public class Learner {
    static final Rules RULES = Rules.builder().board(Board.walled(10, 10)).build();

    /** From any cell, the view reaches every other. */
    private static final int RADIUS = 9;

    private static final int SIDE = 2 * RADIUS + 1;
    private static final int GAMES = 64;

    private final Environment environment =
            Environment.builder(RULES).games(GAMES).around(RADIUS).relative().build();

    /** By state, then by action. */
    private final float[][] values = new float[9 << 9][3];

    public static void main(String[] args) {
        Learner learner = new Learner();
        learner.train(100_000);
        EventQueue.invokeLater(() -> {
            JFrame frame = new JFrame("What it has learnt");
            frame.add(new SnakePanel(
                    Arcade.builder().rules(RULES).pilot(learner::bot).demo(true).build()));
            frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            frame.pack();
            frame.setVisible(true);
        });
    }

    void train(int steps) {
        SplittableRandom random = new SplittableRandom(1);
        int[] states = new int[GAMES];
        int[] actions = new int[GAMES];
        boolean[] restarting = new boolean[GAMES];
        Batch batch = environment.newBatch();
        environment.reset(0, batch);
        for (int step = 0; step < steps; step++) {
            for (int game = 0; game < GAMES; game++) {
                states[game] = state(batch, game);
                restarting[game] = batch.terminated()[game] || batch.truncated()[game];
                actions[game] = random.nextInt(50) == 0 ? random.nextInt(3) : best(batch, game, states[game]);
            }
            environment.step(actions, batch);
            for (int game = 0; game < GAMES; game++) {
                if (!restarting[game]) {
                    learn(values[states[game]], actions[game], batch, game);
                }
            }
        }
    }

    private void learn(float[] before, int action, Batch batch, int game) {
        int next = state(batch, game);
        float future = batch.terminated()[game] ? 0 : values[next][best(batch, game, next)];
        before[action] += 0.02f * (batch.rewards()[game] + 0.9f * future - before[action]);
    }

    Bot bot() {
        return environment.bot(batch -> best(batch, 0, state(batch, 0)));
    }

    /** The best action that the mask allows. */
    private int best(Batch batch, int game, int state) {
        int best = -1;
        for (int action = 0; action < 3; action++) {
            if (batch.masks()[3 * game + action] && (best < 0 || values[state][action] > values[state][best])) {
                best = action;
            }
        }
        return best;
    }

    /** Which way the food is, and which of the cells around the head are taken. */
    private static int state(Batch batch, int game) {
        byte[] seen = batch.observations();
        int first = game * SIDE * SIDE;
        int food = 0;
        while (food < SIDE * SIDE - 1 && seen[first + food] != Content.FOOD.code()) {
            food++;
        }
        int state = 3 * (Integer.signum(food % SIDE - RADIUS) + 1) + Integer.signum(food / SIDE - RADIUS) + 1;
        for (int near = 0; near < 9; near++) {
            byte code = seen[first + (RADIUS - 1 + near / 3) * SIDE + RADIUS - 1 + near % 3];
            state = 2 * state + (code == Content.EMPTY.code() || code == Content.FOOD.code() ? 0 : 1);
        }
        return state;
    }
}
