package dev.snakekit.play.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Game;
import dev.snakekit.core.Level;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.replay.Verification;
import dev.snakekit.play.words.Texts;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** After a change to a level, {@link Proofs} makes its proof and its stars anew. */
class BuiltInLevelsTest {
    private static final List<Level> LEVELS = Campaign.BUILT_IN.levels().get();

    static IntStream numbers() {
        return IntStream.rangeClosed(1, 30);
    }

    @ParameterizedTest
    @MethodSource("numbers")
    void itsProofWinsThreeStarsWithAFifthToSpare(int number) {
        Level level = LEVELS.get(number - 1);
        Replay proof = Proofs.of(number);
        Verification played = proof.verify();
        assertThat(proof.rules()).isEqualTo(Campaign.rules(level));
        assertThat(proof.seed()).isEqualTo(Campaign.SEED);
        assertThat(played.mismatch()).isEmpty();
        assertThat(played.game().winner()).hasValue(0);
        assertThat(level.briefing().starsFor(proof.ticks() * 6 / 5)).isEqualTo(3);
    }

    @ParameterizedTest
    @MethodSource("numbers")
    void itStartsWithThreeSafeMovesAndSaysWhatTheBundleDoes(int number) {
        Level level = LEVELS.get(number - 1);
        Game game = Game.start(Campaign.rules(level), Campaign.SEED);
        for (int move = 0; move < 3; move++) {
            assertThat(game.isSafe(0, game.snake().heading())).isTrue();
            game.step(game.snake().heading());
        }
        assertThat(Texts.ENGLISH.get("value.intro." + level.name()))
                .isEqualTo(level.briefing().intro());
    }

    @Test
    void eachIsHarderThanTheOneBefore() {
        assertThat(numbers().mapToObj(Proofs::of).map(Proofs::difficulty).toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void theMazesAreAmongThemAndAllOthersFitATerminal() {
        assertThat(LEVELS)
                .filteredOn(level -> level.board().width() > 39 || level.board().height() > 21)
                .map(level -> new Level(level.name(), "", level.board(), level.starts()))
                .containsExactlyInAnyOrderElementsOf(Level.builtIn());
    }

    @Test
    void eachIsWrittenAsItIsRead() {
        assertThat(LEVELS)
                .allMatch(level -> Level.read("a.level", level.toText()).equals(level));
    }
}
