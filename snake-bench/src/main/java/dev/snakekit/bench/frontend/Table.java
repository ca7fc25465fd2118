package dev.snakekit.bench.frontend;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Prints Markdown tables, and sums samples up for them. */
final class Table {
    private Table() {}

    static void heading(String... columns) {
        System.out.printf("%n| %s |%n|%s%n", String.join(" | ", columns), "---|".repeat(columns.length));
    }

    /** Measures the rows all at once, which suits what a busy machine does not change, and prints them in order. */
    static void together(List<Callable<String>> rows) throws InterruptedException, ExecutionException {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            for (Future<String> row : threads.invokeAll(rows)) {
                System.out.println(row.get());
            }
        } finally {
            threads.shutdown();
        }
    }

    static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    static double percentile(double[] values, int percent) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return sorted[(int) Math.ceil(sorted.length * percent / 100.0) - 1];
    }
}
