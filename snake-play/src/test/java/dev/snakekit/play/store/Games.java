package dev.snakekit.play.store;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.data.Saves;
import dev.snakekit.play.data.StoreAccess;
import dev.snakekit.play.data.StoredGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Real games with a chosen result: with food on every cell, each tick along the top row scores one. */
public final class Games {
    static final Rules RULES = Rules.builder()
            .board(Board.walled(200, 2))
            .start(new Cell(0, 0), Direction.RIGHT, 1)
            .foodCount(399)
            .build();

    private Games() {}

    static Replay unfinished(int score) {
        return play(RULES, score).replay();
    }

    static Replay finished(int score) {
        return finished(RULES, score);
    }

    static Replay finished(Rules rules, int score) {
        Recorder recorder = play(rules, score);
        recorder.step(Direction.UP);
        return recorder.replay();
    }

    private static Recorder play(Rules rules, int ticks) {
        Recorder recorder = new Recorder(rules, 1);
        for (int tick = 0; tick < ticks; tick++) {
            recorder.step(Direction.RIGHT);
        }
        return recorder;
    }

    static List<Integer> scores(List<StoredGame> games) {
        return games.stream().map(StoredGame::score).toList();
    }

    public static List<StoredGame> saves(Store store) {
        return StoreAccess.contents(store)
                .saves()
                .list(save -> true, Optional.empty(), 1000)
                .await();
    }

    public static List<StoredGame> table(Store store, Rules rules) {
        return table(store, rules, Map.of());
    }

    static List<StoredGame> table(Store store, Rules rules, Map<String, String> notes) {
        return StoreAccess.contents(store).scores().table(rules, notes, 10).await().stream()
                .flatMap(List::stream)
                .toList();
    }

    public static List<List<StoredGame>> tables(Store store) {
        return StoreAccess.contents(store).scores().folders().await().stream()
                .flatMap(folder -> StoreAccess.contents(store).scores().tablesIn(folder).await().stream())
                .toList();
    }

    static Replay replay(Store store, StoredGame score) {
        return StoreAccess.contents(store).scores().replay(score).await().orElseThrow();
    }

    static int best(Store store) {
        return StoreAccess.contents(store)
                .scores()
                .table(RULES, Map.of(), 1)
                .await()
                .get(0)
                .get(0)
                .score();
    }

    static Optional<Saves.Slot> claim(Store store, StoredGame save) {
        return StoreAccess.contents(store).saves().claim(save).await();
    }

    /** Leaves the game as a program that has been quit does. */
    public static void save(Store store, Replay game) {
        Saves.Slot slot = StoreAccess.contents(store).saves().newSlot();
        slot.save(game);
        slot.release();
    }

    static List<String> problems(Store store) {
        List<String> problems = new ArrayList<>();
        for (Optional<String> next = store.takeProblem(); next.isPresent(); next = store.takeProblem()) {
            problems.add(next.get());
        }
        return problems;
    }

    /** A closed store has no threads, so its work is done in the time that a test makes up. */
    public static Store withoutThreads(Path folder) {
        Store store = Store.open(folder);
        store.close();
        return store;
    }

    public static List<Path> files(Path folder, String extension) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.toString().endsWith(extension)).toList();
        }
    }
}
