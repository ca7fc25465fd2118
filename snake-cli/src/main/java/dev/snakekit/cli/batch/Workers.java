package dev.snakekit.cli.batch;

import dev.snakekit.cli.common.Failure;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongFunction;

/**
 * Runs numbered jobs on several threads and hands their results back in order, holding only a few batches at a time.
 * A game takes from a microsecond to minutes, so each batch is sized by how long the last one took.
 */
final class Workers<T> implements AutoCloseable {
    private static final int BATCHES_PER_THREAD = 8;
    private static final int LARGEST_BATCH = 1024;
    private static final long BATCH_NANOS = 10_000_000;
    private static final long WAIT_MILLIS = 200;

    private record Batch<T>(List<T> results, long nanos) {}

    private final ExecutorService pool;
    private final Queue<Future<Batch<T>>> running = new ArrayDeque<>();
    private final int threads;
    private final long jobs;
    private final LongFunction<T> job;
    private long started;
    private long batchSize = 1;

    Workers(int threads, long jobs, LongFunction<T> job) {
        this.pool = Executors.newFixedThreadPool(threads);
        this.threads = threads;
        this.jobs = jobs;
        this.job = job;
    }

    boolean hasMore() {
        return started < jobs || !running.isEmpty();
    }

    /** The next results, or none if they take more than a moment. What a job throws is thrown here. */
    List<T> awaitNext() {
        while (started < jobs && running.size() < BATCHES_PER_THREAD * threads) {
            long from = started;
            long to = Math.min(jobs, from + batchSize);
            running.add(pool.submit(() -> run(from, to)));
            started = to;
        }
        try {
            // A failure must not wait for earlier jobs, which may take hours.
            for (Future<Batch<T>> later : running) {
                if (later.isDone()) {
                    later.get();
                }
            }
            Batch<T> batch = running.element().get(WAIT_MILLIS, TimeUnit.MILLISECONDS);
            running.remove();
            long fitting = BATCH_NANOS * batch.results().size() / Math.max(1, batch.nanos());
            batchSize = Math.max(1, Math.min(fitting, Math.min(2 * batchSize, LARGEST_BATCH)));
            return batch.results();
        } catch (TimeoutException stillRunning) {
            return List.of();
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof Failure failure ? failure : new IllegalStateException(failed.getCause());
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            throw Failure.of("interrupted");
        }
    }

    private Batch<T> run(long from, long to) {
        long start = System.nanoTime();
        List<T> results = new ArrayList<>();
        for (long number = from; number < to; number++) {
            results.add(job.apply(number));
        }
        return new Batch<>(results, System.nanoTime() - start);
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
