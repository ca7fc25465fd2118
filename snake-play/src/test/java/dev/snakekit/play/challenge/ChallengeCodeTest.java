package dev.snakekit.play.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Level;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Providers;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.replay.RulesDescription;
import dev.snakekit.play.words.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChallengeCodeTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();
    private static final String CODE = "Snk1NcnkmYrwxuMt80OYrnnySwDB6xb";

    private static Replay read(String text) {
        return new ChallengeCode(text, Providers.builtIn()).read();
    }

    private static String refusal(String text) {
        return Texts.ENGLISH.get(
                catchThrowableOfType(Refusal.class, () -> read(text)).reason());
    }

    static Stream<Rules> rules() {
        List<Rules> all = new ArrayList<>();
        Stream.of(Preset.values()).forEach(preset -> all.add(preset.rules()));
        Level.builtIn()
                .forEach(level ->
                        all.add(CLASSIC.toBuilder().level(level).timeLimit(900).build()));
        Providers.builtIn()
                .variants()
                .forEach(variant -> all.add(
                        CLASSIC.toBuilder().variant(variant).timeLimit(400).build()));
        all.add(CLASSIC.toBuilder().wrap(true).foodCount(7).growth(3).goal(9).build());
        return all.stream();
    }

    @ParameterizedTest
    @MethodSource("rules")
    void aCodeGivesItsGameBack(Rules rules) {
        Replay game = Games.casual(rules, -7, 12);
        String code = ChallengeCode.of(game);
        assertThat(code).matches("[A-Za-z0-9]+");
        assertThat(read(code)).isEqualTo(game);
    }

    @Test
    void movesThatNobodyWouldMakeComeBackToo() {
        Random random = new Random(1);
        Rules rules = Rules.builder()
                .board(Board.walled(9, 9))
                .wrap(true)
                .variant(Providers.builtIn().variants("peaceful").get(0))
                .timeLimit(3000)
                .build();
        for (int games = 0; games < 10; games++) {
            Recorder recorder = new Recorder(rules, random.nextLong());
            while (!recorder.game().isOver()) {
                recorder.step(Direction.values()[random.nextInt(4)]);
            }
            assertThat(read(ChallengeCode.of(recorder.replay()))).isEqualTo(recorder.replay());
        }
    }

    /** If one of these fails, codes that players have sent no longer open. */
    @ParameterizedTest
    @CsvSource({
        "Snk1NcnkmYrwxuMt80OYrnnySwDB6xb, 141, 10",
        "Snk1AHijboZ5BlZhgj, 23, 0",
        "Snk1bcQbL8M4TqZtZ4chEJZOi7fhRqz00LmlEP1XUV6dO, 275, 14"
    })
    void codesOfVersion1KeepTheirMeaning(String code, long ticks, int score) {
        Replay game = read(code);
        assertThat(List.of(game.seed(), game.ticks(), game.score(0))).containsExactly(123_456_789L, ticks, score);
        assertThat(ChallengeCode.of(game)).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource({"0, 16", "10, 30", "25, 40"})
    void theUsualCodeIsShort(int meals, int longestMedian) {
        assertThat(LongStream.range(0, 11)
                        .map(seed -> ChallengeCode.of(Games.casual(CLASSIC, seed, meals))
                                .length())
                        .sorted()
                        .toArray()[5])
                .isLessThanOrEqualTo(longestMedian);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "  Snk1NcnkmYrwxuMt80OYrnnySwDB6xb\r\n",
                "Beat this: 'Snk1NcnkmYrwxuMt80OYrnnySwDB6xb'. Good luck!",
                "https://example.org/my%20snake/#Snk1NcnkmYrwxuMt%2080OYrnnySwDB6xb",
                "> > snake --challenge Sn\r\n> > k1NcnkmYrwxu=\r\n> > Mt80OYrnn\u200bySwDB6xb\r\n-- \r\nSam"
            })
    void aCodeIsFoundHoweverItWasSent(String text) {
        assertThat(read(text)).isEqualTo(read(CODE));
    }

    @Test
    void anyOneWrongOrMissingCharacterIsRefused() {
        for (int at = "Snk1".length(); at < CODE.length(); at++) {
            for (String wrong : List.of("", "0", "a", "Z")) {
                String damaged = CODE.substring(0, at) + wrong + CODE.substring(at + 1);
                if (!damaged.equals(CODE)) {
                    assertThat(refusal(damaged)).endsWith("damaged.");
                }
            }
        }
    }

    @Test
    void eachRefusalSaysWhatIsWrong() {
        assertThat(refusal("")).isEqualTo("That text holds no challenge code.");
        assertThat(refusal(CODE.substring(0, 20))).contains("cut off");
        assertThat(refusal(CODE.replace("Snk1", "Snk2"))).contains("newer version");
        assertThat(refusal(CODE + "x".repeat(60_000))).contains("too long");
    }

    @Test
    void noiseUnderATrueCheckIsRefusedOrIsAGame() {
        Random random = new Random(2);
        for (int tries = 0; tries < 40; tries++) {
            List<Integer> digits = new ArrayList<>(Envelope.unwrap(CODE).subList(0, random.nextInt(4)));
            random.ints(random.nextInt(80), 0, Envelope.BASE).forEach(digits::add);
            try {
                assertThat(read(Envelope.wrap(digits)).isFinished()).isTrue();
            } catch (Refusal refusal) {
                assertThat(Texts.ENGLISH.get(refusal.reason())).startsWith("That ");
            }
        }
    }

    private static String codeOfRules(String description) {
        RangeCoder.Writer digits = new RangeCoder.Writer();
        new RulesCoder().write(digits, description);
        return Envelope.wrap(digits.finish());
    }

    @Test
    void rulesThatCannotBeRacedAreRefusedInPlainText() {
        String classic = RulesDescription.of(CLASSIC).toString();
        assertThat(refusal(codeOfRules(classic + "growth: 1\nvariant: gravity/1\n")))
                .contains("gravity");
        assertThat(refusal(codeOfRules(classic + "\033[2Jkey: 1\n"))).doesNotContain("\033");
        assertThat(refusal(codeOfRules(classic.replace("20 16", "99999 99999"))))
                .contains("cannot be played");
        Rules versus = CLASSIC.toBuilder().players(2).build();
        assertThat(refusal(codeOfRules(RulesDescription.of(versus).toString()))).contains("cannot be played here");
    }

    @Test
    void aGameOfTooManyTicksHasNoCode() {
        Recorder recorder =
                new Recorder(Rules.builder().wrap(true).timeLimit(200_001).build(), 3);
        while (!recorder.game().isOver()) {
            recorder.step(Direction.RIGHT);
        }
        assertThat(catchThrowableOfType(Refusal.class, () -> ChallengeCode.of(recorder.replay()))
                        .reason()
                        .key())
                .isEqualTo("challenge.game-too-long");
    }
}
