package dev.snakekit.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.cli.common.Plugins;
import dev.snakekit.cli.common.Table;
import dev.snakekit.core.Board;
import dev.snakekit.core.FormatException;
import dev.snakekit.core.Level;
import dev.snakekit.core.Providers;
import dev.snakekit.core.Start;
import dev.snakekit.core.text.Names;
import dev.snakekit.play.store.LevelFiles;
import dev.snakekit.play.store.Store;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code snake levels}: lists, prints and checks levels. */
@Command(name = "levels", description = "Lists the built-in levels and your own; shows or checks one.")
public final class LevelsCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private Plugins plugins;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        out.println("Built in:");
        list(Level.builtIn(), out);
        Path folder = Store.defaultFolder();
        try (Plugins jars = plugins;
                Store store = jars.openStore()) {
            List<Level> own = store.levels();
            out.println("In " + Failure.plain(LevelFiles.folder(folder).toString()) + ":");
            if (own.isEmpty()) {
                out.println("  none; put .level, .nsnake or .gnl files there");
            }
            list(own, out);
            Failure.warn(store, spec.commandLine().getErr());
        }
    }

    @SuppressWarnings("SystemConsoleNull") // JDK 22 to 24 alone have a console even when redirected.
    @Command(name = "show", description = "Prints a level in the .level format, whichever it is in.")
    void show(
            @Parameters(paramLabel = "NAME|FILE", description = "A level from the list, or a file.") String name,
            @Mixin Plugins jars) {
        Level level;
        try (jars) {
            level = LevelFiles.find(name, Store.defaultFolder(), jars.providers())
                    .orElseGet(() -> suggest(name, jars));
        }
        if (System.console() != null) {
            System.out.print(level.toText());
        } else {
            // Redirected, it is a file's content, and so is UTF-8 whatever the locale.
            System.out.writeBytes(level.toText().getBytes(UTF_8));
        }
        if (System.out.checkError()) {
            throw Failure.of("cannot write the level to standard output");
        }
    }

    @Command(name = "check", description = "Checks that levels can be played. Exits with 1 if one cannot.")
    int check(
            @Parameters(arity = "1..*", paramLabel = "NAME|FILE", description = "A level from the list, or a file.")
                    List<String> names,
            @Mixin Plugins jars) {
        try (jars) {
            return FileChecks.checkEach(names, name -> checkOne(name, jars.providers()), spec.commandLine());
        }
    }

    private void checkOne(String name, Providers providers) {
        Level level = new File(name).isFile()
                ? LevelFiles.read(Path.of(name), providers)
                : LevelFiles.find(name, Store.defaultFolder(), providers)
                        .orElseThrow(() -> new FormatException(name, "no such file, and no level of that name"));
        for (Start start : level.starts()) {
            if (!Survival.isPossible(level.board(), start)) {
                throw new FormatException(
                        name, "the start at " + start.head() + " cannot survive: every way from there ends in a crash");
            }
        }
        spec.commandLine().getOut().println(Failure.plain(name) + ": ok: " + level.name() + ", " + summary(level));
    }

    private static Level suggest(String name, Plugins jars) {
        List<Level> levels = new ArrayList<>(Level.builtIn());
        try (Store store = jars.openStore()) {
            levels.addAll(store.levels());
            return levels.get(
                    Names.find("level", name, levels.stream().map(Level::name).toList()));
        } catch (IllegalArgumentException unknown) {
            throw Failure.of(unknown);
        }
    }

    private static void list(List<Level> levels, PrintWriter out) {
        List<List<String>> rows = levels.stream()
                .map(level -> List.of(level.name(), summary(level)))
                .toList();
        Table.lines(rows, 2).forEach(line -> out.println("  " + line));
    }

    private static String summary(Level level) {
        Board board = level.board();
        int starts = level.starts().size();
        return board.width() + "x" + board.height() + (board.wraps() ? ", wrap, " : ", walls, ") + starts
                + (starts == 1 ? " start" : " starts") + (board.portals().isEmpty() ? "" : ", portals")
                + (level.author().isEmpty() ? "" : ", by " + level.author());
    }
}
