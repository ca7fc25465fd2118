package dev.snakekit.play.store;

import static dev.snakekit.play.store.Games.finished;
import static dev.snakekit.play.store.Games.problems;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.Level;
import dev.snakekit.core.Providers;
import dev.snakekit.core.SpeedPolicy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Levels and replays in files that a user names. */
class NamedFilesTest {
    private static final String MAP = "map:\n..>.\n....\n";

    @TempDir
    Path folder;

    private Path level(String name, String text) throws IOException {
        return Files.writeString(
                Files.createDirectories(LevelFiles.folder(folder)).resolve(name), text);
    }

    private Optional<String> find(String typed) {
        return LevelFiles.find(typed, folder).map(Level::name);
    }

    @Test
    void aLevelIsFoundByAnyOfItsNames() throws IOException {
        Path file = level("mine.level", "name: Back Yard\n" + MAP);
        assertThat(find("CROSS")).contains("Cross");
        for (String typed : List.of("mine", "Mine.level", "back yard", "back-yard", file.toString())) {
            assertThat(find(typed)).contains("Back Yard");
        }
        assertThat(find("crosss")).isEmpty();
        assertThatThrownBy(() -> find("gone.level"))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("no such file");
    }

    @Test
    void aTxtThatAnEditorAddedChangesNothing() throws IOException {
        level("yard.level.txt", MAP);
        level("den.nsnake.TXT", "start\n####\n#@ #\n#  #\n####\nend");
        try (Store store = Store.open(folder)) {
            assertThat(store.levels()).map(Level::name).containsExactly("den", "yard");
        }
        for (String typed : List.of("yard", "yard.level", "yard.level.txt")) {
            assertThat(find(typed)).contains("yard");
        }
    }

    @Test
    void theUsersLevelsFollowTheFolderAndABadOneIsReportedOnce() throws IOException {
        level("a.level", MAP);
        level("README.txt", "not a level");
        Path bad = level("b.level", "map:\n..>x\n");
        try (Store store = Store.open(folder)) {
            assertThat(store.levels()).map(Level::name).containsExactly("a");
            assertThat(store.levels()).hasSize(1);
            assertThat(problems(store)).singleElement().asString().contains("unknown symbol 'x'", "b.level:2:4");
            Files.writeString(bad, MAP);
            assertThat(store.levels()).map(Level::name).containsExactly("a", "b");
        }
    }

    @Test
    void aRecordingReplacesAnEmptyFileOrAReplay() throws IOException {
        Path file = Files.createFile(folder.resolve("game.replay"));
        ReplayFiles.checkWritable(file);
        try (Store store = Store.open(folder)) {
            store.export(file, finished(1), true);
            store.export(file, finished(2), true);
        }
        assertThat(ReplayFiles.read(file)).isEqualTo(finished(2));
        assertThat(folder.toFile().list()).containsExactly("game.replay");
    }

    @Test
    void aRecordingReplacesAReplayThatOnlyTheStoresProvidersCanRead() throws IOException {
        SpeedPolicy own = SpeedPolicy.withId("own/1", eaten -> Duration.ofMillis(90));
        Path file = folder.resolve("game.replay");
        ReplayFiles.write(file, finished(Games.RULES.toBuilder().speed(own).build(), 1));
        Store store = Store.inMemory();
        store.addProviders(Providers.builtIn().with(own));

        store.export(file, finished(2), true);

        assertThat(ReplayFiles.read(file)).isEqualTo(finished(2));
    }

    @Test
    void aRecordingReplacesNothingElse() throws IOException {
        String replay = finished(1).toText();
        for (String text :
                List.of("my thesis", "Hi,\n" + replay, replay + "Bye", replay.replace("replay 1", "replay 3"))) {
            Path file = Files.writeString(folder.resolve("precious"), text);
            assertThatIOException()
                    .isThrownBy(() -> ReplayFiles.checkWritable(file))
                    .withMessageContaining("it exists");
            Store store = Store.inMemory();
            store.export(file, finished(2), true);
            assertThat(problems(store)).singleElement().asString().contains("precious");
            assertThat(file).hasContent(text);
        }
    }

    @Test
    void aPlaceThatCannotBeWrittenIsFoundBeforeTheGame() {
        assertThatIOException().isThrownBy(() -> ReplayFiles.checkWritable(folder));
        assertThatIOException().isThrownBy(() -> ReplayFiles.checkWritable(folder.resolve("x".repeat(300))));
        assertThatIOException()
                .isThrownBy(() -> ReplayFiles.checkWritable(folder.resolve("no/game.replay")))
                .withMessageContaining("no such file or folder");
    }
}
