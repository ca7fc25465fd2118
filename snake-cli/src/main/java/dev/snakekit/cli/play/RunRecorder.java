package dev.snakekit.cli.play;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.store.ReplayFiles;
import dev.snakekit.play.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Writes each game of a run to a file of its own, and replaces none but the one that the user named. */
final class RunRecorder implements Consumer<Replay> {
    private final Store store;
    private final Path first;
    private int number;

    RunRecorder(Store store, Path first) {
        try {
            ReplayFiles.checkWritable(first);
        } catch (IOException unwritable) {
            throw Failure.of(String.valueOf(unwritable.getMessage()));
        }
        this.store = store;
        this.first = first;
    }

    @Override
    public void accept(Replay replay) {
        do {
            number++;
        } while (number > 1 && Files.exists(file()));
        store.export(file(), replay, true);
    }

    boolean isEmpty() {
        return number == 0;
    }

    private Path file() {
        String numbered = first.getFileName().toString().replaceFirst("(?<=.)(\\.[^.]*)?$", "-" + number + "$1");
        return number == 1 ? first : first.resolveSibling(numbered);
    }
}
