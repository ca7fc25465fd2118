package dev.snakekit.play.store;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Real games with a chosen result: with food on every cell, each tick along the top row scores one. */
final class Games {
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

    static List<Integer> scores(List<Store.Entry> entries) {
        return entries.stream().map(entry -> entry.replay().score(0)).toList();
    }

    static List<String> problems(Store store) {
        List<String> problems = new ArrayList<>();
        for (Optional<String> next = store.takeProblem(); next.isPresent(); next = store.takeProblem()) {
            problems.add(next.get());
        }
        return problems;
    }

    static List<Path> files(Path folder, String extension) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.toString().endsWith(extension)).toList();
        }
    }
}
