package dev.snakekit.cli.files;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.core.FormatException;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine;

/** Checks several files, reporting each bad one on standard error and going on to the next. */
final class FileChecks {
    private FileChecks() {}

    /** Returns the exit code. */
    static <F> int checkEach(List<F> files, Consumer<F> check, CommandLine command) {
        int exitCode = 0;
        for (F file : files) {
            try {
                check.accept(file);
            } catch (FormatException fault) {
                exitCode = Failure.report(fault, command.getErr());
            }
        }
        return exitCode;
    }
}
