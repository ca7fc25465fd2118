package dev.snakekit.play.testkit;

import static dev.snakekit.play.data.StoreAccess.contents;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.data.Saves;
import dev.snakekit.play.data.StoreContents;
import dev.snakekit.play.data.StoredGame;
import dev.snakekit.play.store.Store;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What every place for a store must do. Each test closes the store and opens it again, as a new run would. */
public abstract class StoreContract {
    /** With food on every cell, each tick along the top row scores one. */
    private static final Rules RULES = Rules.builder()
            .board(Board.walled(30, 2))
            .start(new Cell(0, 0), Direction.RIGHT, 1)
            .foodCount(59)
            .build();

    /** Opens a store. The place is empty when a test begins, and the same for each call within it. */
    protected abstract Store open() throws Exception;

    @Test
    void aNewPlaceIsEmpty() throws Exception {
        run(store -> {
            assertEquals(Map.of(), store.readSettings().await());
            assertEquals(List.of(), saves(store));
            assertEquals(List.of(), store.scores().folders().await());
        });
    }

    @Test
    void settingsLastInAnyScript() throws Exception {
        run(store -> store.changeSettings(Map.of("level", "贪吃蛇 <&> 🐍", "foods", "3")));
        run(store -> store.changeSettings(Map.of("foods", "", "theme", "light")));
        run(store -> assertEquals(
                Map.of("level", "贪吃蛇 <&> 🐍", "theme", "light"),
                store.readSettings().await()));
    }

    @Test
    void aLongSaveLastsWholeAndAShortOneReplacesIt() throws Exception {
        Map<String, String> notes = new HashMap<>();
        for (int note = 0; note < 30; note++) {
            notes.put("n" + note, "🐍".repeat(200 - note % 2));
        }
        Replay large = play(2).replay().withNotes(notes);
        assertTrue(large.toText().length() > 8192);
        run(store -> save(store.saves().newSlot(), large));
        run(store -> {
            StoredGame saved = saves(store).get(0);
            assertEquals(notes, saved.notes());
            save(store.saves().claim(saved).await().orElseThrow(), play(3).replay());
        });
        run(store -> {
            assertEquals(List.of(3), scoresOf(saves(store)));
            assertEquals(Map.of(), saves(store).get(0).notes());
        });
    }

    @Test
    void deletingASaveLeavesTheOthers() throws Exception {
        run(store -> {
            save(store.saves().newSlot(), play(1).replay());
            save(store.saves().newSlot(), play(2).replay());
            store.saves().newSlot().delete(Optional.empty());
        });
        run(store -> assertTrue(store.saves().delete(saves(store).get(0)).await()));
        run(store -> assertEquals(List.of(1), scoresOf(saves(store))));
    }

    @Test
    void eachTableKeepsItsTenBestGames() throws Exception {
        Map<String, String> day = Map.of("daily", "2027-01-02");
        run(store -> {
            List.of(5, 12, 1, 9, 3, 11, 7, 2, 10, 4, 8, 6)
                    .forEach(score -> store.scores().add(finished(score)));
            store.scores().add(finished(20).withNotes(day));
        });
        run(store -> {
            List<StoredGame> table =
                    store.scores().table(RULES, Map.of(), 99).await().get(0);
            assertEquals(List.of(12, 11, 10, 9, 8, 7, 6, 5, 4, 3), scoresOf(table));
            assertEquals(
                    Optional.of(finished(12)),
                    store.scores().replay(table.get(0)).await());
            assertEquals(
                    List.of(20),
                    scoresOf(store.scores().table(RULES, day, 99).await().get(0)));
            assertEquals(2, store.scores().folders().await().size());
        });
    }

    private void run(Consumer<StoreContents> program) throws Exception {
        Store store = open();
        try (store) {
            program.accept(contents(store));
        }
        assertEquals(Optional.empty(), store.takeProblem());
        assertFalse(store.hasFailedWrites());
    }

    private static Recorder play(int score) {
        Recorder game = new Recorder(RULES, 1);
        for (int tick = 0; tick < score; tick++) {
            game.step(Direction.RIGHT);
        }
        return game;
    }

    private static Replay finished(int score) {
        Recorder game = play(score);
        game.step(Direction.UP);
        return game.replay();
    }

    private static void save(Saves.Slot slot, Replay game) {
        slot.save(game);
        slot.release();
    }

    private static List<StoredGame> saves(StoreContents store) {
        return store.saves().list(save -> true, Optional.empty(), 99).await();
    }

    private static List<Integer> scoresOf(List<StoredGame> games) {
        return games.stream().map(StoredGame::score).toList();
    }
}
