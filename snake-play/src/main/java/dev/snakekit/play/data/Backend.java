package dev.snakekit.play.data;

import java.io.IOException;

/** What the parts of one store share. */
public record Backend(StorageTree storage, Worker worker, Problems problems) {
    /** Queues the job, and reports it if it fails. */
    public void write(StorageTree.Job job) {
        worker.write(() -> {
            try {
                job.run();
            } catch (IOException | RuntimeException failure) {
                problems.cannotSave(String.valueOf(failure.getMessage()), storage.locate(""));
            }
        });
    }
}
