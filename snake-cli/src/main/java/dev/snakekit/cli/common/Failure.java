package dev.snakekit.cli.common;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.play.store.Store;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.Optional;

/** Ends a command with one plain line and an exit code. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int FAILED = 1;
    private static final int USAGE = 2;
    private static final int SIGNALLED = 128;
    private static final int LONGEST = 1000;

    /** Causes can form a ring. */
    private static final int DEEPEST_CAUSE = 20;

    private final int exitCode;

    private Failure(String message, int exitCode) {
        super(message);
        this.exitCode = exitCode;
    }

    /** A file or a check failed: exit code 1. */
    public static Failure of(String message) {
        return new Failure(message, FAILED);
    }

    /** A value was refused: a failure if it came from a file, else wrong usage. */
    public static Failure of(IllegalArgumentException refusal) {
        return new Failure(String.valueOf(refusal.getMessage()), refusal instanceof FormatException ? FAILED : USAGE);
    }

    /** The command was used wrongly: exit code 2. */
    public static Failure usage(String message) {
        return new Failure(message, USAGE);
    }

    /** Refuses a flag's value that is out of range, as wrong usage. */
    public static void requireBetween(String flag, long value, long least, long most) {
        if (value < least || value > most) {
            throw usage(
                    flag + " must be " + (value < least ? "at least " + least : "at most " + most) + ", not " + value);
        }
    }

    /** A signal ended the command: no message, and the exit code that shells use for it. */
    static Failure signal(int number) {
        return new Failure("", SIGNALLED + number);
    }

    /** Prints whatever ended a command, with no stack trace, and returns the exit code. */
    public static int report(Throwable failure, PrintWriter err) {
        int exitCode = failure instanceof Failure known ? known.exitCode : FAILED;
        if (exitCode < SIGNALLED) {
            err.println("snake: " + plain(describe(failure)));
            err.flush();
        }
        return exitCode;
    }

    private static String describe(Throwable failure) {
        if (failure instanceof InvalidPathException path) {
            return "cannot use the path " + path.getInput() + "; if it is not ASCII, it needs a UTF-8 locale";
        }
        boolean expected = failure instanceof Failure || failure instanceof FormatException;
        String message = expected ? String.valueOf(failure.getMessage()) : "internal error: " + failure;
        // The engine names the variant, but does not know how this command is given one.
        return message.contains("unknown variant '") && !message.contains("Did you mean")
                ? message + ". 'snake variants' lists them, and --plugins JAR adds others"
                : message;
    }

    /** Throws the {@link OutOfMemoryError} that is or caused this failure, if any, so that it ends the program. */
    public static void throwIfOutOfMemory(Throwable failure) {
        Throwable cause = failure;
        for (int depth = 0; cause != null && depth < DEEPEST_CAUSE; depth++, cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError exhausted) {
                throw exhausted;
            }
        }
    }

    /** Prints the store's problems, which end no command by themselves. */
    public static void warn(Store store, PrintWriter err) {
        for (Optional<String> problem = store.takeProblem(); problem.isPresent(); problem = store.takeProblem()) {
            err.println("snake: " + problem.get());
        }
        err.flush();
    }

    /** Text that may quote a user's file or argument, with nothing left in it that could steer a terminal. */
    public static String plain(String text) {
        return PlainText.of(text, LONGEST);
    }
}
