package dev.snakekit.cli.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.snakekit.cli.batch.Estimate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RatingsTest {
    private static void win(Ratings ratings, int winner, int loser, int times) {
        for (int game = 0; game < times; game++) {
            ratings.add(List.of(winner, loser), List.of(1, 2));
        }
    }

    @Test
    void oddsOfTenToOneAre400Points() {
        Ratings ratings = new Ratings(3);
        win(ratings, 0, 1, 10_000);
        win(ratings, 1, 0, 1_000);
        win(ratings, 1, 2, 10_000);
        win(ratings, 2, 1, 1_000);

        assertThat(ratings.fit().stream()
                        .mapToDouble(rating -> rating.mean().doubleValue())
                        .toArray())
                .containsExactly(new double[] {400, 0, -400}, within(0.5));
    }

    @Test
    void winningEveryGameHasAFiniteRatingAndAWideError() {
        Ratings ratings = new Ratings(2);
        win(ratings, 1, 0, 100);

        // The odds are 100.5 to 0.5, and each bot is half of the difference from the mean.
        assertThat(ratings.fit().get(1).text(0)).isEqualTo("461 (123)");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4})
    void theErrorIsHowFarTheRatingsOfEqualBotsScatter(int bots) {
        Random random = new Random(1);
        List<Integer> seated = IntStream.range(0, bots).boxed().toList();
        List<Integer> places = new ArrayList<>(seated);
        double squares = 0;
        for (int tournament = 0; tournament < 400; tournament++) {
            Ratings ratings = new Ratings(bots);
            for (int game = 0; game < 100; game++) {
                Collections.shuffle(places, random);
                ratings.add(seated, places);
            }
            Estimate rating = ratings.fit().get(0);
            squares += Math.pow(
                    rating.mean().doubleValue() / rating.standardError().doubleValue(), 2);
        }

        assertThat(Math.sqrt(squares / 400)).isBetween(0.88, 1.12);
    }
}
