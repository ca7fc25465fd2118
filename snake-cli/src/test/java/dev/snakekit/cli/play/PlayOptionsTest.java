package dev.snakekit.cli.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snakekit.core.Board;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.store.ReplayFiles;
import dev.snakekit.play.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class PlayOptionsTest {
    private final Store store = Store.inMemory();

    @TempDir
    Path folder;

    private Arcade arcade(String... flags) {
        return CommandLine.populateCommand(new PlayOptions(), flags)
                .arcade(store)
                .store(store)
                .build();
    }

    @Test
    void flagsChangeAPresetAndAreNotRemembered() {
        Scene scene = arcade("--size=12x9", "--edges=wrap", "--foods=4", "--preset=RETRO", "--theme=high-contrast")
                .scene();
        assertThat(scene.field().board()).isEqualTo(Board.wrapping(12, 9));
        assertThat(scene.field().food()).hasSize(4);
        assertThat(scene.theme()).isEqualTo(Theme.HIGH_CONTRAST);
        assertThat(store.settings()).isEmpty();
    }

    @Test
    void aChallengeOverrulesTheRememberedGame() {
        store.changeSettings(Map.of("size", "40x30", "mode", "versus"));
        Scene scene = arcade("--challenge=https://example.org/#Snk1NcnkmYrwxuMt80OYrnnySwDB6xb")
                .scene();
        assertThat(scene.field().board()).isEqualTo(Board.walled(20, 16));
        assertThat(scene.status().stats()).extracting("label").contains("vs ghost");
    }

    @Test
    void aPresetOverrulesRememberedRulesButNotTheLook() {
        store.changeSettings(Map.of("size", "40x30", "theme", "light", "mode", "daily"));
        Scene scene = arcade("--preset=pocket").scene();
        assertThat(scene.field().board()).isEqualTo(Board.walled(10, 10));
        assertThat(scene.theme()).isEqualTo(Theme.LIGHT);
    }

    @Test
    void namedBotsSitAfterThePeopleOrAloneInADemo() {
        store.changeSettings(Map.of("people", "2", "bots", "2"));
        assertThat(arcade("--bot=hard", "--bot=easy").scene().status().stats())
                .extracting("label")
                .containsExactly("Wins", "You", "hard", "easy");
        assertThat(arcade("--demo", "--bot=hard", "--bot=easy").scene().status().stats())
                .extracting("label")
                .containsExactly("Wins", "hard", "easy");
        assertThat(arcade("--demo", "--bot=easy").game().players()).isEqualTo(1);
    }

    @Test
    void battlesnakeIsADuelUnlessTheFlagsOrTheRulesetSayOtherwise() {
        assertThat(arcade("--battlesnake=wrapped").game().rules().board()).isEqualTo(Board.wrapping(11, 11));
        assertThat(arcade("--battlesnake=royale").game().players()).isEqualTo(2);
        assertThat(arcade("--battlesnake=royale", "--bots=3").game().players()).isEqualTo(4);
        assertThat(arcade("--battlesnake=solo").game().players()).isEqualTo(1);
    }

    @Test
    void aNumberOfPlayersMeansVersus() {
        assertThat(arcade("--people=2", "--bots=1").scene().status().stats())
                .extracting("label")
                .containsExactly("Wins", "Player 1", "Player 2", "Bot");
    }

    @Test
    void aLevelIsANameOrAFile() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.level"), "map:\n..>..\n.....\n");
        assertThat(arcade("--level", file.toString()).scene().field().board()).isEqualTo(Board.walled(5, 2));
        assertThat(arcade("--level=cross").scene().field().board().isWall(20, 15))
                .isTrue();
    }

    @Test
    void eachGameOfARunIsRecordedInItsOwnFile() throws IOException {
        Path earlier = Files.createFile(folder.resolve("my.game-2.replay"));
        Arcade arcade =
                arcade("--seed=5", "--record", folder.resolve("my.game.replay").toString());
        crash(arcade, 0, Input.Key.RIGHT);
        arcade.input(0, Input.Key.ENTER);
        crash(arcade, 1_000_000_000_000L, Input.Key.UP);
        assertThat(ReplayFiles.read(folder.resolve("my.game.replay")).ticks()).isEqualTo(15);
        assertThat(ReplayFiles.read(folder.resolve("my.game-3.replay")).ticks()).isEqualTo(9);
        assertThat(earlier).isEmptyFile();
    }

    private static void crash(Arcade arcade, long now, Input.Key way) {
        arcade.input(now, way);
        while (arcade.nextWake().isPresent()) {
            arcade.advance(arcade.nextWake().getAsLong());
        }
    }

    @Test
    void recordingOverSomeOtherFileIsRefusedBeforeTheGame() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
        assertThatThrownBy(() -> arcade("--record", notes.toString())).hasMessageContaining("notes.txt");
        assertThat(notes).hasContent("mine");
    }

    @Test
    void anEarlierRecordingIsReplacedOnlyWithOverwrite() {
        Path file = folder.resolve("game.replay");
        crash(arcade("--seed=5", "--record=" + file), 0, Input.Key.RIGHT);

        assertThatThrownBy(() -> arcade("--record=" + file)).hasMessageContainingAll("game.replay", "--overwrite");
        assertThat(ReplayFiles.read(file).ticks()).isEqualTo(15);
        crash(arcade("--seed=5", "--record=" + file, "--overwrite"), 0, Input.Key.UP);
        assertThat(ReplayFiles.read(file).ticks()).isEqualTo(9);
    }

    @Test
    void ofTwoProgramsThatRecordToOneNameTheLaterGetsANumber() {
        Path file = folder.resolve("game.replay");
        Arcade one = arcade("--seed=5", "--record=" + file);
        Arcade other = arcade("--seed=5", "--record=" + file);
        crash(one, 0, Input.Key.RIGHT);
        crash(other, 0, Input.Key.UP);

        assertThat(ReplayFiles.read(file).ticks()).isEqualTo(15);
        assertThat(ReplayFiles.read(folder.resolve("game-2.replay")).ticks()).isEqualTo(9);
    }

    @Test
    void recordingsMadeAtTheSameMomentAreAllKept() {
        Set<Long> seeds = LongStream.range(0, 8).boxed().collect(Collectors.toSet());
        seeds.stream()
                .map(seed -> CompletableFuture.runAsync(
                        () -> assertThatNoException()
                                .isThrownBy(() -> ReplayFiles.create(
                                        folder.resolve("game"),
                                        new Recorder(Rules.builder().build(), seed).replay())),
                        job -> new Thread(job).start()))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(folder.toFile().listFiles())
                .extracting(file -> ReplayFiles.read(file.toPath()).seed())
                .containsExactlyInAnyOrderElementsOf(seeds);
    }
}
