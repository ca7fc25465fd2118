package dev.snakekit.cli.play;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.core.Providers;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.store.ReplayFiles;
import dev.snakekit.play.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Writes each game of a run to a file of its own. Only the first can replace a file, and only if asked to. */
final class RunRecorder implements Consumer<Replay> {
    private final Store store;
    private final Path first;
    private final boolean overwrite;
    private int number;

    RunRecorder(Store store, Path first, boolean overwrite, Providers providers) {
        try {
            ReplayFiles.checkWritable(first, providers);
        } catch (IOException unwritable) {
            throw Failure.of(String.valueOf(unwritable.getMessage()));
        }
        if (!overwrite && Files.exists(first, LinkOption.NOFOLLOW_LINKS)) {
            throw Failure.of(first + " exists; choose another name, or replace it with --overwrite");
        }
        this.store = store;
        this.first = first;
        this.overwrite = overwrite;
    }

    @Override
    public void accept(Replay replay) {
        do {
            number++;
        } while (number > 1 && Files.exists(ReplayFiles.numbered(first, number)));
        store.export(ReplayFiles.numbered(first, number), replay, overwrite && number == 1);
    }

    boolean isEmpty() {
        return number == 0;
    }
}
