package dev.snakekit.cli;

import dev.snakekit.cli.common.Display;
import dev.snakekit.cli.common.Failure;
import dev.snakekit.play.Arcade;
import java.io.PrintWriter;
import java.nio.charset.Charset;

/** Starts the {@code snake} command. */
public final class Main {
    private Main() {}

    /** Exits with 0 when all went well, 1 when a file or check failed, and 2 on wrong usage. */
    public static void main(String[] args) {
        System.exit(run(args));
    }

    /** Setting the parser up takes about as long as opening the game, so a plain start does without it. */
    private static int run(String[] args) {
        boolean plain = args.length == 0 || (args.length == 2 && args[0].equals("--ui") && !args[1].startsWith("-"));
        if (!plain) {
            return SnakeCommand.commandLine().execute(args);
        }
        try {
            Display.show(args.length == 0 ? null : args[1], store -> Arcade.builder());
            return 0;
        } catch (RuntimeException | VirtualMachineError failure) {
            return Failure.report(failure, new PrintWriter(System.err, true, Charset.defaultCharset()));
        }
    }
}
