package dev.snakekit.play;

import static dev.snakekit.play.input.Input.Key.DELETE;
import static dev.snakekit.play.input.Input.Key.END;
import static dev.snakekit.play.input.Input.Key.ENTER;
import static dev.snakekit.play.input.Input.Key.ESCAPE;
import static dev.snakekit.play.input.Input.Key.HOME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.store.Games;
import dev.snakekit.play.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Long games and many files are worked through as time passes, between keys, with their progress shown. */
class LargeStoreTest {
    private static final Replay LONG_GAME = roundAndRound(4_000_000);

    private final Store store = Store.inMemory();

    private static Replay roundAndRound(int ticks) {
        Rules rules = Rules.builder()
                .board(Board.wrapping(40, 30))
                .start(new Cell(5, 8), Direction.RIGHT, 3)
                .build();
        Recorder recorder = new Recorder(rules, 3);
        for (int tick = 0; tick < ticks; tick++) {
            recorder.step(Direction.RIGHT);
        }
        return recorder.replay();
    }

    private Player sitDown() {
        return new Player(Arcade.builder().store(store));
    }

    @Test
    void theOfferOfALongGameFollowsTheFirstFrame() {
        Games.save(store, LONG_GAME);
        Player player = sitDown();
        assertThat(player.labels()).doesNotContain("Continue");
        assertThat(player.panel().hint()).matches("Looking for a saved game: [0-9]+%");
        assertThat(player.pass(1000).press(ENTER).type("p").title()).isEqualTo("Paused");
        assertThat(player.arcade.nextWake()).isEmpty();
    }

    @Test
    void noOfferFollowsAKey() {
        Games.save(store, LONG_GAME);
        assertThat(sitDown().type("x").pass(1000).labels()).doesNotContain("Continue");
    }

    @Test
    void loadingShowsProgressAndCanBeLeft() {
        Games.save(store, LONG_GAME);
        Player player = sitDown().press(ESCAPE).pick("Saved games").press(ENTER);
        assertThat(player.panel().hint()).matches("Loading: [1-9][0-9]?%");
        assertThat(player.press(ESCAPE).pass(1000).title()).isEqualTo("Menu");
        assertThat(player.pick("Saved games").press(ENTER).pass(1000).arcade.phase())
                .isEqualTo(Phase.COUNTDOWN);
    }

    @Test
    void aLongSeekGoesInSlicesAndAKeyRedirectsIt() {
        Player viewer = new Player(Arcade.builder().watch(LONG_GAME)).type(" ");
        assertThat(viewer.press(END).stat("Tick")).isEqualTo("500000/4000000");
        assertThat(viewer.press(HOME).pass(100).stat("Tick")).isEqualTo("0/4000000");
        assertThat(viewer.press(END).pass(100).title()).isEqualTo("End of replay");
    }

    @Test
    void aSaveWhoseMovesBelieItIsPassedOver() {
        Games.save(store, roundAndRound(5));
        Games.save(store, Replay.read("a", roundAndRound(6).toText().replaceFirst("score [0-9]+", "score 77")));
        Player player = sitDown();
        assertThat(player.text()).contains("saved game").doesNotContain("77");
        assertThat(player.scene().notice()).contains("claims score 77");
    }

    @Test
    void manySavesArePagedToldApartAndClearedTogetherButADamagedOneStays(@TempDir Path folder) throws IOException {
        Path saves = Files.createDirectory(folder.resolve("saves"));
        Path damaged = Files.writeString(saves.resolve("damaged.replay"), "?");
        String game = new Recorder(Preset.CLASSIC.rules(), 1).replay().toText();
        for (long save = 0; save < 60; save++) {
            Files.writeString(saves.resolve((1_700_000_000_000L + 1000 * save) + "-a.replay"), game);
        }
        Player player = new Player(Arcade.builder().store(Games.withoutThreads(folder)));
        player.press(ESCAPE).pick("Saved games").pass(1000);
        assertThat(player.panel().menu().items())
                .filteredOn(item -> item.label().equals("classic"))
                .map(Menu.Item::value)
                .hasSize(50)
                .doesNotHaveDuplicates();
        assertThat(player.pick("Older").pass(1000).labels())
                .filteredOn("classic"::equals)
                .hasSize(10);
        player.press(DELETE).type("y").pick("Delete all").type("n").pass(1000);
        assertThat(Games.files(saves, ".replay")).hasSize(60);
        assertThat(player.pick("Delete all").type("y").pass(1000).labels()).containsExactly("Back");
        assertThat(Games.files(saves, ".replay")).containsExactly(damaged);
    }
}
