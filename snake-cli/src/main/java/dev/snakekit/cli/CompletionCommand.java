package dev.snakekit.cli;

import dev.snakekit.battlesnake.Ruleset;
import dev.snakekit.cli.common.FrontendOptions;
import dev.snakekit.core.Providers;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.play.settings.Settings;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Prints a Tab completion script for bash and zsh.",
        footer = "%nTo try it: source <(snake completion)")
final class CompletionCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        suggestValues(spec.root());
        PrintWriter out = spec.commandLine().getOut();
        out.print(AutoComplete.bash(spec.root().name(), spec.root().commandLine()));
        out.flush();
    }

    private static void suggestValues(CommandSpec command) {
        for (OptionSpec flag : List.copyOf(command.options())) {
            String name = flag.longestName().substring("--".length());
            List<String> values = switch (name) {
                case "ui" -> new FrontendOptions().names();
                case "battlesnake" ->
                    Stream.of(Ruleset.values()).map(Ruleset::toString).toList();
                case "variant" ->
                    Providers.builtIn().variants().stream().map(Variant::name).toList();
                default -> Settings.defaults(List::of).choices(name);
            };
            if (!values.isEmpty()) {
                command.remove(flag);
                // The script names a variable after the label, which must therefore be the flag's alone.
                command.addOption(flag.toBuilder()
                        .paramLabel(name)
                        .completionCandidates(values)
                        .build());
            }
        }
        command.subcommands().values().forEach(subcommand -> suggestValues(subcommand.getCommandSpec()));
    }
}
