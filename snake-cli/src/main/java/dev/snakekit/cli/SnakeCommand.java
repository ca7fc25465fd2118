package dev.snakekit.cli;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.cli.files.LevelsCommand;
import dev.snakekit.cli.files.ReplayCommand;
import dev.snakekit.cli.files.ScoresCommand;
import dev.snakekit.cli.play.PlayOptions;
import dev.snakekit.cli.serve.ServeCommand;
import dev.snakekit.cli.simulate.SimulateCommand;
import dev.snakekit.cli.tournament.TournamentCommand;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The root of the command line, which plays unless a subcommand is named. */
@Command(
        name = "snake",
        description = "Plays Snake. Arrows or WASD steer, P pauses, Esc opens the menu, Q twice saves and quits.%n",
        abbreviateSynopsis = true,
        sortOptions = false,
        usageHelpAutoWidth = true,
        commandListHeading = "%nCommands:%n",
        footer = "%nFlags apply to one run; what you choose in the menu is remembered.",
        subcommands = {
            ReplayCommand.class,
            ScoresCommand.class,
            LevelsCommand.class,
            VariantsCommand.class,
            SimulateCommand.class,
            TournamentCommand.class,
            ServeCommand.class,
            CompletionCommand.class
        })
public final class SnakeCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private PlayOptions play;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Shows the version.")
    boolean version;

    /** The parser, set up to report every error as one or two plain lines. */
    @SuppressWarnings("DefaultCharset")
    public static CommandLine commandLine() {
        CommandLine line = new CommandLine(new SnakeCommand());
        line.getCommandSpec().version("snake " + SnakeCommand.class.getPackage().getImplementationVersion());
        // Picocli reads Java 17's property for the console's encoding. From 18 on, a writer takes its stream's.
        if (Runtime.version().feature() >= 18) {
            line.setOut(new PrintWriter(System.out, true)).setErr(new PrintWriter(System.err, true));
        }
        return line.setExpandAtFiles(false)
                .registerConverter(Long.class, SnakeCommand::wholeNumber)
                .registerConverter(long.class, SnakeCommand::wholeNumber)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionStrategy(SnakeCommand::execute)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    Failure.throwIfOutOfMemory(failure);
                    return Failure.report(failure, command.getErr());
                })
                .setParameterExceptionHandler((wrong, args) -> reportUsage(wrong));
    }

    private static long wholeNumber(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException other) {
            throw new CommandLine.TypeConversionException("'" + text + "' is not a whole number of up to 18 digits");
        }
    }

    /** Refuses flags before a subcommand's name: they are those of playing, and the subcommand would ignore them. */
    private static int execute(ParseResult parsed) {
        boolean asksForHelp = parsed.isUsageHelpRequested() || parsed.isVersionHelpRequested();
        if (parsed.hasSubcommand() && !parsed.matchedOptions().isEmpty() && !asksForHelp) {
            CommandSpec command = parsed.subcommand().commandSpec();
            throw new ParameterException(
                    command.commandLine(),
                    "the flags of '" + command.name() + "' go after its name, but "
                            + parsed.matchedOptions().get(0).longestName() + " is before it");
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    private static int reportUsage(ParameterException wrong) {
        CommandLine command = wrong.getCommandLine();
        PrintWriter err = command.getErr();
        int exitCode = Failure.report(Failure.usage(String.valueOf(wrong.getMessage())), err);
        List<String> near = wrong instanceof UnmatchedArgumentException unknown ? unknown.getSuggestions() : List.of();
        err.println(
                near.isEmpty()
                        ? "See '" + command.getCommandSpec().qualifiedName() + " --help'."
                        : "Did you mean " + String.join(" or ", near) + "?");
        err.flush();
        return exitCode;
    }

    @Command(name = "help", hidden = true)
    void printHelp() {
        spec.commandLine().usage(spec.commandLine().getOut());
    }

    @Override
    public void run() {
        play.play(spec.commandLine().getErr());
    }
}
