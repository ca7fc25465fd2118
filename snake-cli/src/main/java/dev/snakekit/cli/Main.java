package dev.snakekit.cli;

/** Starts the {@code snake} command. */
public final class Main {
    private Main() {}

    /** Exits with 0 when all went well, 1 when a file or check failed, and 2 on wrong usage. */
    public static void main(String[] args) {
        System.exit(SnakeCommand.commandLine().execute(args));
    }
}
