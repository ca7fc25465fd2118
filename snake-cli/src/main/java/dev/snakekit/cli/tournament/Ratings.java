package dev.snakekit.cli.tournament;

import dev.snakekit.cli.batch.Estimate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Rates bots by the Bradley-Terry model, on Elo's scale around a mean of 0: 400 points more are odds of ten to one of
 * finishing ahead. Unlike Elo's updates, the fit does not depend on the order of the games.
 */
final class Ratings {
    private static final double ELO = 400 / Math.log(10);
    private static final int NEWTON_STEPS = 100;

    private final int bots;

    /** How often the row's bot finished ahead of the column's. A tie is half for each. */
    private final double[][] ahead;

    Ratings(int bots) {
        this.bots = bots;
        this.ahead = new double[bots][bots];
        // Each bot begins with one draw, shared among the others, so that winning every game has a finite rating.
        for (double[] row : ahead) {
            Arrays.fill(row, 0.5 / (bots - 1));
        }
    }

    /** Takes each seat's bot and place. */
    void add(List<Integer> seated, List<Integer> places) {
        // A bot's results against the others of one game go together. Among equals, this weight makes up for it.
        double weight = 3.0 / (seated.size() + 1);
        for (int one = 0; one < seated.size(); one++) {
            for (int other = 0; other < seated.size(); other++) {
                int order = Integer.signum(places.get(other) - places.get(one));
                ahead[seated.get(one)][seated.get(other)] += weight * (1 + order) / 2;
            }
        }
    }

    /** The likeliest ratings, with errors from the curvature of the likelihood. */
    List<Estimate> fit() {
        double[] strengths = new double[bots];
        for (int step = 0; step < NEWTON_STEPS; step++) {
            improve(strengths);
        }
        double[][] covariance = covariance(strengths);
        return IntStream.range(0, bots)
                .mapToObj(bot -> Estimate.of(ELO * strengths[bot], ELO * Math.sqrt(covariance[bot][bot])))
                .toList();
    }

    private void improve(double[] strengths) {
        double[][] covariance = covariance(strengths);
        double[] surplus = new double[bots];
        for (int one = 0; one < bots; one++) {
            for (int other = 0; other < bots; other++) {
                surplus[one] += ahead[one][other] - meetings(one, other) * chance(strengths, one, other);
            }
        }
        for (int one = 0; one < bots; one++) {
            for (int other = 0; other < bots; other++) {
                // Half steps, as whole ones can overshoot when results are one-sided.
                strengths[one] += covariance[one][other] * surplus[other] / 2;
            }
        }
    }

    private double meetings(int one, int other) {
        return ahead[one][other] + ahead[other][one];
    }

    private static double chance(double[] strengths, int one, int other) {
        return 1 / (1 + Math.exp(strengths[other] - strengths[one]));
    }

    /** Only differences are measured, so the information has no inverse until a constant is added, and taken off. */
    private double[][] covariance(double[] strengths) {
        double constant = meetings(0, 1) / bots;
        double[][] matrix = new double[bots][bots];
        for (int one = 0; one < bots; one++) {
            for (int other = 0; other < bots; other++) {
                double information =
                        meetings(one, other) * chance(strengths, one, other) * chance(strengths, other, one);
                matrix[one][one] += information;
                matrix[one][other] += constant - information;
            }
        }
        invert(matrix);
        for (double[] row : matrix) {
            Arrays.setAll(row, column -> row[column] - 1 / (constant * bots * bots));
        }
        return matrix;
    }

    /** Gauss-Jordan in place. The matrix is positive definite, so no rows need swapping. */
    private static void invert(double[][] matrix) {
        for (int pivot = 0; pivot < matrix.length; pivot++) {
            double[] pivotRow = matrix[pivot];
            double divisor = pivotRow[pivot];
            pivotRow[pivot] = 1;
            Arrays.setAll(pivotRow, column -> pivotRow[column] / divisor);
            for (double[] row : matrix) {
                if (row != pivotRow) {
                    double factor = row[pivot];
                    row[pivot] = 0;
                    Arrays.setAll(row, column -> row[column] - factor * pivotRow[column]);
                }
            }
        }
    }
}
