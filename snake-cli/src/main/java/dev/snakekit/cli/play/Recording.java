package dev.snakekit.cli.play;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.store.ReplayFiles;
import dev.snakekit.play.store.Store;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Writes each game of a run to a file of its own, so that playing again does not lose the last one. */
final class Recording implements Consumer<Replay> {
    private final Store store;
    private final Path first;
    private int games;

    Recording(Store store, Path first) {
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
        games++;
        String numbered = first.getFileName().toString().replaceFirst("(?<=.)(\\.[^.]*)?$", "-" + games + "$1");
        store.export(games == 1 ? first : first.resolveSibling(numbered), replay);
    }
}
