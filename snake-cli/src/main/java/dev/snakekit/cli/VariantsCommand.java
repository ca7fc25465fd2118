package dev.snakekit.cli;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.cli.common.Plugins;
import dev.snakekit.cli.common.Table;
import dev.snakekit.core.variant.Variant;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code snake variants}: a line for each variant, its name first. */
@Command(
        name = "variants",
        description = "Lists what --variant can name, with the usual values of its parameters.",
        footer = "%nTo play some: snake --variant walls:every=3,keys")
final class VariantsCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private Plugins plugins;

    @Override
    public void run() {
        try (Plugins jars = plugins) {
            List<List<String>> rows = jars.providers().variants().stream()
                    .map(variant -> List.of(variant.name(), Failure.plain(variant.help() + parameters(variant))))
                    .toList();
            Table.lines(rows, 2).forEach(spec.commandLine().getOut()::println);
            spec.commandLine().getOut().flush();
        }
    }

    private static String parameters(Variant variant) {
        return variant.parameters().isEmpty()
                ? ""
                : new TreeMap<>(variant.parameters())
                        .entrySet().stream().map(Object::toString).collect(Collectors.joining(", ", " (", ")"));
    }
}
