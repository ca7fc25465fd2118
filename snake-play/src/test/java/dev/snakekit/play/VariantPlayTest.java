package dev.snakekit.play;

import static dev.snakekit.play.input.Input.Key.ENTER;
import static dev.snakekit.play.input.Input.Key.ESCAPE;
import static dev.snakekit.play.input.Input.Key.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Providers;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.variant.Gauge;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.Variants;
import dev.snakekit.core.variant.World;
import dev.snakekit.play.data.Headings;
import dev.snakekit.play.data.Scores;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.store.Games;
import dev.snakekit.play.store.Store;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's variant in the game, with no code but its own. */
class VariantPlayTest {
    /** Counts ticks on a gauge, and fails once there have been that many meals. */
    private record Odometer(int failsAt) implements Variant {
        private static final Gauge DISTANCE = new Gauge("Distance", false);

        @Override
        public String id() {
            return "odometer/1";
        }

        @Override
        public String help() {
            return "Counts your moves";
        }

        @Override
        public List<ItemKind> items() {
            return List.of(new ItemKind(
                    "milestone",
                    ItemKind.Role.PASSABLE,
                    ItemKind.Shape.TOKEN,
                    ItemKind.Tone.MAGIC,
                    'm',
                    "Marks the way"));
        }

        @Override
        public List<Gauge> gauges() {
            return List.of(DISTANCE);
        }

        @Override
        public void ticked(World world) {
            world.setGauge(DISTANCE, 0, (int) world.ticks());
            if (world.foodEaten() == failsAt) {
                throw new IllegalStateException("broken");
            }
        }
    }

    /** Gives each player a figure of their own. */
    private record Numbered() implements Variant {
        private static final Gauge NUMBER = new Gauge("Number", true);

        @Override
        public String id() {
            return "numbered/1";
        }

        @Override
        public String help() {
            return "Numbers the players";
        }

        @Override
        public List<Gauge> gauges() {
            return List.of(NUMBER);
        }

        @Override
        public void setUp(World world) {
            world.setGauge(NUMBER, 0, 7);
            world.setGauge(NUMBER, 1, 8);
        }
    }

    private static final Variant SOUND = new Odometer(-1);
    private static final Providers WITH_OURS = Providers.builtIn().with(SOUND);

    private final Store store = Store.inMemory();

    private static Rules classicWith(Variant variant) {
        return Preset.CLASSIC.rules().toBuilder().variant(variant).build();
    }

    private static Player sitDown(Store store, Rules rules) {
        return new Player(Arcade.builder().store(store).seed(1).rules(rules));
    }

    @Test
    void itIsChosenInTheMenuAndRemembered() {
        Player player = new Player(Arcade.builder().store(store).providers(WITH_OURS));
        player.press(ESCAPE)
                .pick("Variants")
                .pick("○ odometer")
                .pick("○ walls")
                .pick("○ keys")
                .pick("● keys");
        player.press(ESCAPE, ESCAPE);
        assertThat(player.arcade.game().rules().variants()).containsExactly(SOUND, Variants.walls());
        assertThat(store.settings()).containsEntry("variant", "walls:every=1,odometer");

        assertThat(new Player(Arcade.builder().store(store))
                        .arcade
                        .game()
                        .rules()
                        .variants())
                .containsExactly(SOUND, Variants.walls());
    }

    @Test
    void aRememberedVariantThatIsMissingIsNamedAndNotForgotten() {
        store.changeSettings(Map.of("variant", "odometer"));
        Player player = new Player(Arcade.builder().store(store));
        assertThat(player.scene().notice()).contains("unknown variant 'odometer'");
        player.press(ESCAPE).pick("Settings", "Theme");
        assertThat(store.settings()).containsEntry("variant", "odometer");
    }

    @Test
    void theCardBeforeTheGameExplainsIt() {
        assertThat(sitDown(store, classicWith(SOUND)).text()).contains("Counts your moves");
    }

    @Test
    void aRefusedSetSaysWhy() {
        Player player = new Player(Arcade.builder()).press(ESCAPE).pick("Variants");
        assertThat(player.pick("○ mirror", "○ twin").scene().notice()).contains("twin and mirror do not go together");
    }

    @Test
    void theStatusLineAndTheHelpShowIt() {
        Rules rules = classicWith(SOUND).toBuilder().goal(40).timeLimit(100).build();
        Player player = sitDown(store, rules).press(RIGHT).tick().tick();
        assertThat(Stream.of("Distance", "Goal", "Moves left").map(player::stat))
                .containsExactly("2", "40", "98");
        assertThat(player.press(ESCAPE).pick("Help").text()).contains("odometer: Counts your moves");
        assertThat(player.press(RIGHT).text()).contains("milestone", "Marks the way");
        assertThat(player.press(RIGHT).text()).contains("A score of 40 wins", "after 100 moves");
    }

    @Test
    void aWatchedGameShowsEveryonesGauge() {
        Recorder game =
                new Recorder(classicWith(new Numbered()).toBuilder().players(2).build(), 1);
        game.step(new Direction[] {Direction.UP, Direction.DOWN});

        assertThat(new Player(Arcade.builder().watch(game.replay())).stat("Number"))
                .matches("7\\D+8");
    }

    @Test
    void itIsSavedContinuedAndScored(@TempDir Path folder) {
        SpeedPolicy waves = SpeedPolicy.withId("waves/1", eaten -> Duration.ofMillis(eaten % 2 == 0 ? 100 : 80));
        Rules rules = classicWith(SOUND).toBuilder().speed(waves).goal(3).build();
        try (Store first = Store.open(folder)) {
            sitDown(first, rules).eatUntil(2).arcade.close();
        }
        try (Store without = Store.open(folder)) {
            assertThat(Games.saves(without)).isEmpty();
            assertThat(without.takeProblem().orElseThrow()).contains("odometer/1");
        }
        try (Store again = Store.open(folder)) {
            again.addProviders(Providers.builtIn().with(rules));
            assertThat(Games.saves(again)).hasSize(1);
        }

        sitDown(store, rules).eatUntil(2).arcade.close();
        Player player = sitDown(store, rules).press(ENTER, ENTER).eatUntil(3);
        assertThat(player.title()).isEqualTo("You win!");
        assertThat(Games.table(store, rules)).singleElement().matches(entry -> entry.score() == 3);
        assertThat(Games.table(store, Preset.CLASSIC.rules())).isEmpty();
    }

    @Test
    void aFaultEndsTheGameSetsNoScoreAndKeepsTheSave() {
        Rules rules = classicWith(new Odometer(3));
        sitDown(store, rules).eatUntil(2).arcade.close();
        Player player = sitDown(store, rules).press(ENTER, ENTER).eatUntil(3);
        assertThat(player.arcade.phase()).isEqualTo(Phase.OVER);
        assertThat(player.text()).contains("The variant odometer failed", "broken");
        player.arcade.close();
        assertThat(Games.table(store, rules)).isEmpty();
        assertThat(Games.saves(store)).hasSize(1);
    }

    @Test
    void variantsAndTheirParametersHaveTablesAndHeadingsOfTheirOwn() {
        List<Rules> all = Stream.of("walls", "walls:every=2", "keys")
                .map(text -> classicWith(Providers.builtIn().variants(text).get(0)))
                .toList();
        assertThat(all.stream().map(rules -> Headings.of(rules).toString())).doesNotHaveDuplicates();
        assertThat(Headings.of(all.get(0))).hasToString("walls, classic");
        assertThat(all.stream().map(rules -> Scores.folder(rules, Map.of()))).doesNotHaveDuplicates();
    }
}
