package dev.snakekit.cli.files;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.core.FormatException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine;

/** Tells of bad files on standard error, without letting one of them hide the others. */
final class Reports {
    private Reports() {}

    /** Returns the exit code. */
    static int checkEach(List<Path> files, Consumer<Path> check, CommandLine command) {
        int exitCode = 0;
        for (Path file : files) {
            try {
                check.accept(file);
            } catch (FormatException fault) {
                exitCode = Failure.report(fault, command.getErr());
            }
        }
        return exitCode;
    }
}
