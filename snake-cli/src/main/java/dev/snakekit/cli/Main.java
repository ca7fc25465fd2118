package dev.snakekit.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.snakekit.cli.common.Failure;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import picocli.CommandLine;

/** Starts the {@code snake} command. */
public final class Main {
    /** Encoded in advance, as there may be no room left to do it when it is needed. */
    private static final byte[] OUT_OF_MEMORY =
            ("snake: out of memory. Use a smaller board or fewer --threads, or give Java more: JAVA_TOOL_OPTIONS=-Xmx4g"
                            + System.lineSeparator())
                    .getBytes(US_ASCII);

    /** {@code System.err} may allocate as it writes. */
    private static final FileOutputStream ERR = new FileOutputStream(FileDescriptor.err);

    private Main() {}

    /** Exits with 0 when all went well, 1 when a file or check failed or memory ran out, and 2 on wrong usage. */
    public static void main(String[] args) {
        CommandLine command = SnakeCommand.commandLine();
        // These do nothing, but load the JDK's code for writing and exiting while there is still memory to load it.
        writeOutOfMemory(0);
        Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
        Thread.setDefaultUncaughtExceptionHandler(Main::onUncaught);
        try {
            System.exit(command.execute(args));
        } catch (OutOfMemoryError exhausted) {
            exitOutOfMemory();
        } catch (Error failure) {
            System.exit(Failure.report(failure, command.getErr()));
        }
    }

    /** Any other failure is of one thread, such as one that a user's bot started, and the command can go on. */
    private static void onUncaught(Thread thread, Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            exitOutOfMemory();
        }
        failure.printStackTrace();
    }

    /** It never gives up its lock, so of several threads that run out together only one prints. */
    private static synchronized void exitOutOfMemory() {
        writeOutOfMemory(OUT_OF_MEMORY.length);
        try {
            System.exit(1);
        } catch (OutOfMemoryError again) {
            // An orderly exit may need memory, which a bot that hoards it never gives back.
            Runtime.getRuntime().halt(1);
        }
    }

    private static void writeOutOfMemory(int bytes) {
        try {
            ERR.write(OUT_OF_MEMORY, 0, bytes);
        } catch (IOException closed) {
            // The exit code still tells.
        }
    }
}
