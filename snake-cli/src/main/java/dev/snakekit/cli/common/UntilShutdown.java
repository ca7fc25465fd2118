package dev.snakekit.cli.common;

import java.io.OutputStream;
import java.io.PrintStream;

/**
 * Passes bytes on until the JVM begins to shut down. On a signal, JavaFX stops its renderer in mid-frame, and its own
 * thread then prints stack traces.
 */
final class UntilShutdown extends OutputStream {
    private final PrintStream target;

    UntilShutdown(PrintStream target) {
        this.target = target;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) {
        try {
            // This is refused before any hook starts, whereas a hook of ours would race JavaFX's.
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
        } catch (IllegalStateException shuttingDown) {
            return;
        }
        target.write(bytes, from, count);
    }
}
