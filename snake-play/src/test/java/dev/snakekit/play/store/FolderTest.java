package dev.snakekit.play.store;

import static dev.snakekit.play.store.Games.RULES;
import static dev.snakekit.play.store.Games.files;
import static dev.snakekit.play.store.Games.finished;
import static dev.snakekit.play.store.Games.problems;
import static dev.snakekit.play.store.Games.scores;
import static dev.snakekit.play.store.Games.unfinished;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.snakekit.core.Preset;
import dev.snakekit.play.data.Scores;
import dev.snakekit.play.data.StoreAccess;
import dev.snakekit.play.data.StoredGame;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a store leaves in its folder, and makes of what it finds there. */
class FolderTest {
    @TempDir
    Path folder;

    /** One run of a program. Gives its problems. */
    private List<String> run(Consumer<Store> program) {
        Store store = Store.open(folder);
        try (store) {
            program.accept(store);
        }
        return problems(store);
    }

    private Path put(String path, String text) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private static String inTable(String name) {
        return Scores.folder(RULES, Map.of()) + "/" + name;
    }

    @Test
    void readingCreatesNothing() {
        run(store -> {
            assertThat(List.of(Games.saves(store), Games.table(store, RULES), Games.tables(store), store.levels()))
                    .allMatch(List::isEmpty);
            store.changeSettings(store.settings());
            StoreAccess.contents(store).saves().newSlot().delete(Optional.empty());
        });
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theNextRunFindsEverything() {
        long[] date = new long[1];
        run(store -> {
            StoreAccess.contents(store).scores().add(finished(4));
            StoreAccess.contents(store).saves().newSlot().save(unfinished(2));
            store.changeSettings(Map.of("theme", "light"));
            date[0] = Games.table(store, RULES).get(0).millis();
        });
        assertThat(run(store -> {
                    assertThat(Games.replay(store, Games.table(store, RULES).get(0)))
                            .isEqualTo(finished(4));
                    assertThat(Games.table(store, RULES).get(0).millis()).isEqualTo(date[0]);
                    assertThat(scores(Games.saves(store))).containsExactly(2);
                    assertThat(store.settings()).isEqualTo(Map.of("theme", "light"));
                }))
                .isEmpty();
    }

    @Test
    void aChangeAfterClosingIsWrittenAtOnce() throws IOException {
        Store store = Store.open(folder);
        store.close();
        StoreAccess.contents(store).scores().add(finished(1));
        assertThat(files(folder, ".replay")).hasSize(1);
    }

    @Test
    void theFoldersOfTablesNeverChangeTheirNames() {
        assertThat(Arrays.stream(Preset.values()).map(preset -> Scores.folder(preset.rules(), Map.of())))
                .containsExactly(
                        "scores/20x16-2a1aa861",
                        "scores/10x10-1f8f63e0",
                        "scores/151x61-5e36d720",
                        "scores/30x30-977d4f9",
                        "scores/30x30-c9fc3e2",
                        "scores/40x30-3ac643e1");
        assertThat(Scores.folder(RULES, Map.of("daily", "../../x"))).isEqualTo(Scores.folder(RULES, Map.of()));
    }

    @Test
    void pruningLeavesDamagedFalseAndNewerFilesAlone() throws IOException {
        String newer = finished(1).toText().replace("replay 1", "replay 3");
        List<Path> kept = List.of(
                put(inTable("a.replay"), ""),
                put(inTable("b.replay"), finished(1).toText().substring(0, 60)),
                put(inTable("c.replay"), finished(1).toText().replace("score 1", "score 99")),
                put(inTable("d.replay"), newer));
        List<String> problems = run(store -> {
            for (int score = 1; score <= 14; score++) {
                StoreAccess.contents(store).scores().add(finished(score));
                assertThat(Games.table(store, RULES).get(0).score()).isEqualTo(score);
            }
        });
        assertThat(files(folder, ".replay")).hasSize(14).containsAll(kept);
        assertThat(kept.get(3)).hasContent(newer);
        assertThat(problems).hasSize(4);
        assertThat(String.join("\n", problems))
                .contains("empty", "cut off", "claims score 99", "newer version", "d.replay");
    }

    @Test
    void theBestScoreIsThatOfTheMovesAndNotOfAFilesName() throws IOException {
        put(inTable("90-1798900000000-a.replay"), "");
        put(inTable("80-1798900000000-b.replay"), finished(2).toText());
        put(inTable("5-1798900000000-c.replay"), finished(5).toText());
        run(store -> assertThat(Games.best(store)).isEqualTo(5));
        put(inTable("from a friend.replay"), finished(7).toText());
        run(store -> assertThat(Games.best(store)).isEqualTo(7));
    }

    @Test
    void aDamagedSaveIsLeftAndTheOthersAreOffered() throws IOException {
        Files.setLastModifiedTime(put("saves/good.replay", unfinished(2).toText()), FileTime.fromMillis(1000));
        Path bad = Files.write(put("saves/bad.replay", ""), new byte[] {-1, -2, 0});
        assertThat(run(store -> {
                    assertThat(scores(Games.saves(store))).containsExactly(2);
                }))
                .singleElement()
                .asString()
                .contains("not UTF-8", "bad.replay");
        assertThat(bad).hasSize(3);
    }

    @Test
    void theSavePlayedLastIsFirstWhateverTheDatesOfTheFiles() throws IOException {
        run(store -> List.of(1, 2, 3).forEach(score -> Games.save(store, unfinished(score))));
        String fromTheFuture =
                unfinished(9).withNotes(Map.of("played", "9999999999999")).toText();
        run(store -> Games.claim(store, Games.saves(store).get(2)).orElseThrow().save(unfinished(4)));
        put("saves/9999999999999-a.replay", fromTheFuture);
        Random random = new Random(1);
        for (int copy = 0; copy < 5; copy++) {
            for (Path file : files(folder, ".replay")) {
                Files.setLastModifiedTime(file, FileTime.fromMillis(random.nextLong(2_000_000_000_000L)));
            }
            run(store -> assertThat(scores(Games.saves(store))).containsExactly(4, 3, 2, 9));
        }
    }

    @Test
    void withoutLocksTwoProgramsThatContinueOneSaveKeepBothGames() throws IOException {
        Files.createDirectory(folder.resolve(".locks"));
        run(store -> Games.save(store, unfinished(1)));
        run(first -> run(second -> {
            StoredGame save = Games.saves(first).get(0);
            var slots = List.of(Games.claim(first, save), Games.claim(second, save));
            slots.get(0).orElseThrow().save(unfinished(2));
            slots.get(1).orElseThrow().save(unfinished(3));
        }));
        run(store -> assertThat(scores(Games.saves(store))).containsExactlyInAnyOrder(2, 3));
    }

    @Test
    void withoutLocksSettingsChangedAtOnceAreAllKept() throws IOException {
        Files.createDirectory(folder.resolve(".locks"));
        run(first -> run(second -> {
            for (int key = 0; key < 20; key++) {
                (key % 2 == 0 ? first : second).changeSettings(Map.of("key" + key, "on"));
            }
        }));
        run(store -> assertThat(store.settings()).hasSize(20));
    }

    @Test
    void aFileIsWrittenThoughTheSystemRefusesTheMove() throws IOException {
        Path target = put("open-elsewhere.replay", "the old text");
        TextFiles.replace(target, put("temporary", "new"), () -> {
            throw new AccessDeniedException(target.toString());
        });
        assertThat(target).hasContent("new");
        assertThat(Games.files(folder, ".whole")).isEmpty();
    }

    @Test
    void aFileThatWasCutShortAsItWasWrittenInPlaceIsReadWhole() throws IOException {
        // Nothing can be written in place of a folder, so the write stops where a crash would do most harm.
        Path target = Files.createDirectory(folder.resolve("cut.replay"));
        Path temporary = put("temporary", "the new text");
        assertThatIOException()
                .isThrownBy(() -> TextFiles.replace(target, temporary, () -> {
                    throw new AccessDeniedException(target.toString());
                }));
        Files.delete(target);
        for (String left : List.of("", "the ne", "the ne\0\0\0")) {
            assertThat(TextFiles.read(put("cut.replay", left), 100)).isEqualTo("the new text");
        }
        assertThat(TextFiles.read(put("cut.replay", "edited"), 100)).isEqualTo("edited");
        TextFiles.write(target, "the");
        assertThat(TextFiles.read(target, 100)).isEqualTo("the");
    }

    @Test
    void onlyAGameThatNeverReachedTheDiskIsAFailedWrite() throws IOException {
        Path blocker = put("saves", "in the way");
        Store store = Games.withoutThreads(folder);
        Games.save(store, unfinished(1));
        assertThat(store.hasFailedWrites()).isTrue();
        Files.delete(blocker);
        store.close();
        assertThat(store.hasFailedWrites()).isFalse();
    }

    @Test
    void manyDamagedFilesGiveFewMessages() throws IOException {
        for (int file = 0; file < 100; file++) {
            put("saves/" + file + ".replay", "");
        }
        assertThat(run(Games::saves)).hasSize(21).last().asString().contains("more files");
    }

    @Test
    void aFolderThatCannotBeMadeGivesOneMessageAndIsTriedAgainAtTheEnd() throws IOException {
        Path blocker = put("home", "");
        try (Store store = Store.open(blocker.resolve("snake"))) {
            store.close();
            StoreAccess.contents(store).scores().add(finished(1));
            StoreAccess.contents(store).scores().add(finished(2));
            StoreAccess.contents(store).saves().newSlot().save(unfinished(1));
            store.changeSettings(Map.of("theme", "light"));
            assertThat(problems(store)).singleElement().asString().startsWith("Cannot save");
            assertThat(scores(Games.table(store, RULES))).containsExactly(2, 1);
            assertThat(store.settings()).containsEntry("theme", "light");
            Files.delete(blocker);
        }
        assertThat(files(folder, ".replay")).hasSize(3);
        assertThat(files(folder, ".conf")).hasSize(1);
    }

    @Test
    void twoStoresInOneProgramDoNotOfferEachOthersGames() {
        run(store -> StoreAccess.contents(store).saves().newSlot().save(unfinished(1)));
        run(first -> run(second -> {
            StoredGame save = Games.saves(second).get(0);
            assertThat(Games.claim(first, save)).isPresent();
            assertThat(Games.saves(second)).isEmpty();
            assertThat(Games.claim(second, save)).isEmpty();
            first.close();
            assertThat(Games.claim(second, save)).isPresent();
        }));
    }

    @Test
    void onlyOldTemporaryFilesAreSweptAway() throws IOException {
        Path old = Files.setLastModifiedTime(put("saves/.snake-1.tmp", "x"), FileTime.fromMillis(1000));
        Path recent = put("saves/.snake-2.tmp", "x");
        Path other = Files.setLastModifiedTime(put("saves/notes.tmp", "x"), FileTime.fromMillis(1000));
        assertThat(run(store -> StoreAccess.contents(store).saves().newSlot().save(unfinished(1))))
                .isEmpty();
        assertThat(files(folder, ".tmp"))
                .containsExactlyInAnyOrder(recent, other)
                .doesNotContain(old);
    }

    @Test
    void settingsAsPeopleEditThemAreReadAndTheRestIsKept() throws IOException {
        Path file = put(
                "settings.conf",
                "\uFEFF# mine\r\n Theme = \"dark\"  # at night\r\n\r\nkey-up: #\r\nlater: x\r\nfoods=2\r\n");
        assertThat(run(store -> {
                    assertThat(store.settings())
                            .isEqualTo(Map.of("theme", "dark", "key-up", "#", "later", "x", "foods", "2"));
                    store.changeSettings(Map.of("theme", "light", "foods", "", "level", "A # B"));
                }))
                .isEmpty();
        assertThat(Files.readString(file))
                .isEqualTo(
                        "\uFEFF# mine\r\ntheme: light  # at night\r\n\r\nkey-up: #\r\nlater: x\r\nlevel: \"A # B\"\r\n");
    }

    @Test
    void aMistypedSettingIsReportedAndTheOthersCount() throws IOException {
        put("settings.conf", "foods: 3\ntheme light\n");
        assertThat(run(store -> assertThat(store.settings()).isEqualTo(Map.of("foods", "3"))))
                .singleElement()
                .asString()
                .contains("'theme light'", "settings.conf:2");
    }

    @Test
    void newerSettingsAreNeitherReadNorOverwritten() throws IOException {
        Path file = put("settings.conf", "version: 2\ntheme: dark\n");
        assertThat(run(store -> {
                    store.changeSettings(Map.of("foods", "3"));
                    assertThat(store.settings()).isEqualTo(Map.of("foods", "3"));
                }))
                .singleElement()
                .asString()
                .contains("newer version");
        assertThat(file).hasContent("version: 2\ntheme: dark\n");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void linksStayLinks() throws IOException {
        Path real = put("dotfiles/snake.conf", "foods: 3\n");
        Path link = Files.createSymbolicLink(folder.resolve("settings.conf"), real);
        Files.createSymbolicLink(folder.resolve("saves"), real.getParent());
        assertThat(run(store -> {
                    store.changeSettings(Map.of("foods", "5"));
                    StoreAccess.contents(store).saves().newSlot().save(unfinished(1));
                }))
                .isEmpty();
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("foods: 5\n");
        assertThat(files(real.getParent(), ".replay")).hasSize(1);
    }

    @Test
    void theUsualFolderFollowsTheSystem() {
        String home = folder.toString();
        assertThat(Home.of(Map.of("SNAKE_HOME", "here"), "Linux", home)).isEqualTo(Path.of("here"));
        assertThat(Home.of(Map.of("XDG_DATA_HOME", home), "Linux", "unused")).isEqualTo(folder.resolve("snakekit"));
        assertThat(Home.of(Map.of("SNAKE_HOME", "", "XDG_DATA_HOME", "relative", "HOME", home), "Linux", "unused"))
                .isEqualTo(folder.resolve(".local/share/snakekit"));
        assertThat(Home.of(Map.of(), "Mac OS X", home))
                .isEqualTo(folder.resolve("Library/Application Support/Snakekit"));
        assertThat(Home.of(Map.of("APPDATA", home), "Windows 11", "unused")).isEqualTo(folder.resolve("Snakekit"));
    }

    @Test
    void aSaveOutlivesAScoreThatCannotBeWritten() throws IOException {
        put("scores", "in the way");
        assertThat(saveAndFinish()).singleElement().asString().startsWith("Cannot save");
        assertThat(files(folder, ".replay"))
                .singleElement()
                .matches(file -> file.getParent().endsWith("saves"));
    }

    @Test
    void aScoreReplacesItsSave() throws IOException {
        assertThat(saveAndFinish()).isEmpty();
        assertThat(files(folder, ".replay")).singleElement().matches(file -> file.startsWith(folder.resolve("scores")));
    }

    private List<String> saveAndFinish() {
        run(store -> StoreAccess.contents(store).saves().newSlot().save(unfinished(2)));
        return run(store -> Games.claim(store, Games.saves(store).get(0))
                .orElseThrow()
                .delete(StoreAccess.contents(store).scores().add(finished(4))));
    }
}
