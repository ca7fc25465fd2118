package dev.snakekit.bench.frame;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Scene;
import java.util.List;

/**
 * What the baselines draw in every frame: a chequered board, the snake as one smooth line, a head, the food and the
 * score.
 *
 * @param cell a cell's side in pixels
 * @param xs the points of the snake's spine, head first
 */
@SuppressWarnings("ArrayRecordComponent") // The toolkits take arrays.
record Plain(Board board, int cell, double[] xs, double[] ys, Cell food, String score) {
    static Plain of(Scene scene) {
        Board board = scene.field().board();
        int cell = Math.min(FrameBenchmark.SIDE / board.width(), FrameBenchmark.SIDE / board.height());
        Figure snake = scene.field().snakes().get(0);
        List<Cell> body = snake.body();
        double[] xs = new double[body.size() + 1];
        double[] ys = new double[xs.length];
        for (int i = 0; i < xs.length; i++) {
            Cell at = i < body.size() ? body.get(i) : snake.vacated().orElseThrow();
            xs[i] = (at.x() + 0.5) * cell;
            ys[i] = (at.y() + 0.5) * cell;
        }
        double glide = scene.motion().glide();
        for (double[] axis : List.of(xs, ys)) {
            axis[0] += (1 - glide) * (axis[1] - axis[0]);
            axis[body.size()] += glide * (axis[body.size() - 1] - axis[body.size()]);
        }
        String score = "Score " + scene.status().stats().get(0).value();
        return new Plain(board, cell, xs, ys, scene.field().food().get(0), score);
    }
}
