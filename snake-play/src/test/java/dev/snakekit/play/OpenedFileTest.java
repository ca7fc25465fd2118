package dev.snakekit.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Level;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.input.Input.Key;
import dev.snakekit.play.store.Store;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OpenedFileTest {
    private static final Level MAZE = Level.builtIn().get(1);

    private final Map<String, String> saved = new HashMap<>();
    private final Store store = Store.inMemory();
    private int asked;

    private Player player() {
        return new Player(Arcade.builder().store(store).seed(1))
                .press(new Input.FileDialogs(() -> asked++, saved::put));
    }

    private String savedGame() {
        player().press(Key.RIGHT).eatUntil(2).press(Key.ESCAPE).pick("Files").pick("Save this game");
        return saved.get("snake-2.replay");
    }

    @Test
    void theMenuOffersFilesOnlyWhereThereAreDialogs() {
        assertThat(new Player(Arcade.builder()).press(Key.ESCAPE).labels()).doesNotContain("Files");
        player().press(Key.ESCAPE).pick("Files").pick("Open a file");
        assertThat(asked).isEqualTo(1);
    }

    @Test
    void aSavedGameIsContinuedElsewhere() {
        String text = savedGame();
        assertThat(Replay.read("saved", text).verify().mismatch()).isEmpty();

        Store other = Store.inMemory();
        Player elsewhere = new Player(Arcade.builder().store(other));
        elsewhere.press(new Input.FileOpened("game.replay", text)).pick("Continue");
        assertThat(elsewhere.title()).isEqualTo("Paused");
        assertThat(elsewhere.stat("Score")).isEqualTo("2");
        elsewhere.press(Input.Signal.QUIT);
        assertThat(new Player(Arcade.builder().store(other)).labels()).contains("Continue");
    }

    @Test
    void aReplayWhoseMovesGiveAnotherResultIsRefused() {
        Player player =
                player().press(new Input.FileOpened("a.replay", savedGame().replace("seed: 1", "seed: 2")));
        assertThat(player.text()).contains("damaged");
        assertThat(player.labels()).containsExactly("Back");
    }

    @Test
    void anOpenedLevelIsPlayedAndRememberedThoughItsNameIsTaken() {
        Level own = new Level(Level.builtIn().get(0).name(), "", MAZE.board(), MAZE.starts());
        Player player = player().press(new Input.FileOpened("own.level", own.toText()));
        assertThat(player.scene().field().board()).isEqualTo(MAZE.board());
        assertThat(player().scene().field().board()).isEqualTo(MAZE.board());
        assertThat(store.levels()).containsExactly(own);
    }

    @Test
    void aLevelsNameMakesNoPath() {
        Level own = new Level("../<b>蛇", "", MAZE.board(), MAZE.starts());
        player().press(new Input.FileOpened("own.level", own.toText()), Key.ESCAPE)
                .pick("Files")
                .pick("Save this level");
        assertThat(saved).containsExactly(Map.entry("----b-蛇.level", own.toText()));
    }

    @Test
    void anotherFilePausesTheGameAndIsNamed() {
        Player player = player().press(Key.RIGHT).tick().press(new Input.FileOpened("cat.png", "\u0089PNG"));
        assertThat(player.title()).isEqualTo("Paused");
        assertThat(player.scene().notice()).startsWith("Cannot read").contains("cat.png");
    }
}
