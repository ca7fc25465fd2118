package dev.snakekit.core.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Ending;
import dev.snakekit.core.FormatException;
import dev.snakekit.core.Level;
import dev.snakekit.core.Providers;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.Variants;
import dev.snakekit.core.variant.World;
import dev.snakekit.core.variant.WorldView;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VariantFilesTest {
    private static final String MAP = "map:\n.......\n..>....\n.......\n";
    private static final Providers MINE = Providers.builtIn().with(new Contrary("hello"));

    /** Steers to the right of what is asked, and throws on its third tick if its label says so. */
    private record Contrary(String label) implements Variant {
        @Override
        public String id() {
            return "contrary/1";
        }

        @Override
        public String help() {
            return "Moves are turned";
        }

        @Override
        public Map<String, String> parameters() {
            return Map.of("label", label);
        }

        @Override
        public Variant create(Map<String, String> parameters) {
            return new Contrary(parameters.getOrDefault("label", "hello"));
        }

        @Override
        public Direction steer(WorldView world, int snake, Direction asked) {
            if (label.equals("throw") && world.ticks() == 2) {
                throw new IllegalStateException("planted");
            }
            return asked.right();
        }
    }

    private static Replay play(Rules.Builder rules, int ticks) {
        Recorder recorder = new Recorder(rules.build(), 3);
        while (recorder.game().ticks() < ticks && !recorder.game().isOver()) {
            recorder.step(Direction.UP);
        }
        return recorder.replay();
    }

    @Test
    void versionTwoNamesTheRulesTheEndingAndTheMovesAskedFor() {
        Replay replay = play(
                Rules.builder()
                        .variant(new Contrary("hello"))
                        .growth(3)
                        .timeLimit(4)
                        .goal(9),
                10);

        assertThat(replay.toText()).isEqualTo("""
                snakekit replay 2
                size: 20 16
                edges: walls
                start: 5,8 right 3
                speed: constant 150
                tail: loose
                food: 1
                points: 1
                growth: 3
                time-limit: 4
                goal: 9
                variant: contrary/1:label=hello
                seed: 3
                ticks: 4
                ending: time-up
                result: score 0, length 3, moved
                moves: U4
                end
                """);
        Replay read = Replay.read("a", replay.toText(), MINE);
        assertThat(read).isEqualTo(replay);
        assertThat(read.isFinished()).isTrue();
        assertThat(read.verify().holds()).isTrue();
    }

    @Test
    void aFalseEndingDoesNotVerify() {
        String text = play(Rules.builder().timeLimit(4), 10).toText();

        assertThat(Replay.read("a", text.replace("time-up", "goal")).verify().mismatch())
                .hasValue("the moves give the ending 'time-up', but the replay claims the ending 'goal'");
        assertThat(Replay.read("a", text.replace("ending: time-up", ""))
                        .verify()
                        .holds())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a b", "1,2:3=4", "\"", "'x'", "# no; comment", "蛇，蛇"})
    void anyParameterSurvivesBothFormats(String label) {
        Replay replay = play(Rules.builder().variant(new Contrary(label)), 2);
        Level level = Level.read("a.level", "variant: " + Providers.textOf(new Contrary(label)) + "\n" + MAP, MINE);

        assertThat(Replay.read("a", replay.toText(), MINE).rules().variants()).containsExactly(new Contrary(label));
        assertThat(Level.read("a.level", level.toText(), MINE).modifiers().variants())
                .containsExactly(new Contrary(label));
    }

    @Test
    void anUnknownVariantOrVersionIsNamedAndTheFileMayBeSound() {
        String text = play(Rules.builder().variant(new Contrary("x")), 2).toText();

        assertThatThrownBy(() -> Replay.read("a", text))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        e -> assertThat(e.isNewerVersion()).isTrue())
                .hasMessage("a:10:10: unknown variant 'contrary/1'");
        assertThatThrownBy(() -> Level.read("a.level", "variant: keys/7\n" + MAP))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        e -> assertThat(e.isNewerVersion()).isTrue())
                .hasMessageContaining("'keys/7'; this program has keys/1");
    }

    @Test
    void parametersPastTheLimitsNeverReachTheVariant() {
        assertThatThrownBy(() -> MINE.variants("contrary:label=" + "x".repeat(10_001)))
                .hasMessageContaining("10000");
        assertThatThrownBy(() -> MINE.variants("keys,".repeat(33))).hasMessageContaining("at most 32");
        assertThatThrownBy(() -> MINE.variants("keys:colour=red")).hasMessageContainingAll("keys", "colour");
        assertThatThrownBy(() -> MINE.variants("contrary:label='open")).hasMessageContaining("closing quote");
    }

    @Test
    void aGameInWhichAVariantFailsIsNoResult() {
        Replay replay = play(Rules.builder().variant(new Contrary("throw")), 10);

        assertThat(replay.ending()).hasValue(Ending.FAULT);
        assertThat(replay.verify().mismatch().orElseThrow()).contains("contrary", "planted");
    }

    @Test
    void aSpeedPolicyWithAnIdIsFoundAgainOrElseStoodInFor() {
        SpeedPolicy waves = SpeedPolicy.withId("waves/1", food -> Duration.ofMillis(100 + food % 2));
        Replay replay = play(Rules.builder().speed(waves), 2);

        assertThat(Replay.read("a", replay.toText(), Providers.builtIn().with(replay.rules())))
                .isEqualTo(replay);
        Replay without = Replay.read("a", replay.toText());
        assertThat(without.verify().holds()).isTrue();
        assertThat(RulesDescription.isComplete(without.rules())).isFalse();
    }

    @Test
    void aLevelBringsItsModifiersAndTakesThemAlong() {
        Level level = Level.read("a.level", "Variant = Twin, KEYS # two\ngrowth: 2\ntime-limit: 50\ngoal: 4\n" + MAP);
        Rules rules = Rules.builder().level(level).build();

        assertThat(level.toText()).startsWith("version: 2\n").contains("variant: keys/1\nvariant: twin/1\n");
        assertThat(Level.read("a.level", level.toText())).isEqualTo(level);
        assertThat(rules.variants()).containsExactly(Variants.keys(), Variants.twin());
        assertThat(RulesDescription.of(rules).toString()).contains("growth: 2\ntime-limit: 50\ngoal: 4\n");
        assertThat(rules.toBuilder().board(Board.walled(20, 16)).build())
                .isEqualTo(Rules.builder().build());
    }

    @ParameterizedTest
    @ValueSource(strings = {"- Goal: eat", "== Chapter: one ==", "Stars 2"})
    void aTitleOfVersionOneCanBeAMistypedKeyOfVersionTwo(String line) {
        assertThat(Level.read("a.level", line + "\n" + MAP)).isEqualTo(Level.read("a.level", MAP));
        assertThatThrownBy(() -> Level.read("a.level", "version: 2\n" + line + "\n" + MAP))
                .hasMessageContaining("looks like a key");
    }

    /** Covers one more cell on each tick. */
    private record Litter() implements Variant {
        static final ItemKind LEAF =
                new ItemKind("leaf", ItemKind.Role.PASSABLE, ItemKind.Shape.TOKEN, ItemKind.Tone.NEUTRAL, '%', "");

        @Override
        public String id() {
            return "litter/1";
        }

        @Override
        public String help() {
            return "Leaves fall";
        }

        @Override
        public List<ItemKind> items() {
            return List.of(LEAF);
        }

        @Override
        public void ticked(World world) {
            int cell = (int) (world.ticks() % 60_000);
            world.put(LEAF, world.rules().board().index(cell % 256, cell / 256), 0);
        }
    }

    @Test
    void seekingKeepsToItsBudgetAsItemsCome() {
        Rules.Builder rules =
                Rules.builder().board(Board.walled(256, 256).withWrap(true)).growth(0);
        Playback playback = new Playback(play(rules.variant(new Litter()), 120_000));

        playback.seek(120_000);
        assertThat(playback.copyBytes()).isBetween(8L << 20, 24L << 20);
        playback.seek(30_001);
        assertThat(playback.game().itemCount(Litter.LEAF)).isEqualTo(30_001);
    }
}
