package dev.snakekit.play;

import static dev.snakekit.play.input.Input.Key.ESCAPE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Level;
import dev.snakekit.core.Preset;
import dev.snakekit.play.data.StoredGame;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.store.Games;
import dev.snakekit.play.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every version opens the folder that commit dd51a49 wrote, whole. Never write that folder anew. Its games on "Doors"
 * are on the board of five rows that dd51a49 made of a level of seven.
 */
class FirstReleaseFolderTest {
    private static final Path ORIGINAL = Path.of("src/test/resources/first-release");

    private Store store;

    @BeforeEach
    void openACopy(@TempDir Path folder) throws IOException {
        for (Path file : Games.files(ORIGINAL, "")) {
            if (!file.equals(ORIGINAL)) {
                Files.copy(file, folder.resolve(ORIGINAL.relativize(file)));
            }
        }
        store = Games.withoutThreads(folder);
    }

    @AfterEach
    void nothingWasSkipped() {
        store.close();
        assertThat(store.takeProblem()).isEmpty();
    }

    @Test
    void theSettingsTheLevelAndEveryScoreAreThere() {
        assertThat(store.settings()).isEqualTo(Map.of("theme", "light", "key-pause", "x"));
        assertThat(store.levels()).map(Level::name).containsExactly("Yard");
        assertThat(Games.tables(store))
                .map(table -> table.get(0).heading().toString().split(",", -1)[0] + " "
                        + table.stream().map(StoredGame::score).toList())
                .containsExactly("Doors [3]", "daily 2027-01-02 [4]", "classic [5, 3]");
        assertThat(new Player(Arcade.builder().store(store).seed(9)).stat("Best"))
                .isEqualTo("5");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void everySaveIsListedInOrderAndContinues(int row) {
        Player player = new Player(Arcade.builder().store(store));
        player.press(ESCAPE).pick("Saved games").press(new Input.Pick(row, 0));
        assertThat(player.arcade.phase()).isEqualTo(Phase.COUNTDOWN);
        assertThat(player.scene().field().snakes()).hasSize(new int[] {1, 4, 3, 2, 1}[row]);
        assertThat(player.scene().field().board().height()).isEqualTo(row == 4 ? 5 : 16);
        assertThat(player.scene().notice()).isEmpty();
        player.pass(1400).arcade.close();
        assertThat(Games.saves(store)).hasSize(5);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void aHostThatAsksForSoManySnakesIsOfferedTheirMatch(int snakes) {
        Arcade.Builder arcade = Arcade.builder()
                .store(store)
                .rules(Preset.CLASSIC.rules().toBuilder().players(snakes).build());
        assertThat(new Player(arcade).text()).contains(snakes + " snakes", "wins 1-0");
    }
}
