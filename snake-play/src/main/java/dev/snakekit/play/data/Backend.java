package dev.snakekit.play.data;

import dev.snakekit.core.Providers;
import java.io.IOException;

/** What the parts of one store share. */
public final class Backend {
    private final StorageTree storage;
    private final Worker worker;
    private final Problems problems;
    private Providers providers = Providers.builtIn();

    public Backend(StorageTree storage, Worker worker, Problems problems) {
        this.storage = storage;
        this.worker = worker;
        this.problems = problems;
    }

    public StorageTree storage() {
        return storage;
    }

    public Worker worker() {
        return worker;
    }

    public Problems problems() {
        return problems;
    }

    /** The variants and speed policies that stored games and levels may name. */
    public synchronized Providers providers() {
        return providers;
    }

    public synchronized void addProviders(Providers more) {
        providers = providers.with(more);
    }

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
