package dev.snakekit.cli.files;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.cli.common.FrontendOptions;
import dev.snakekit.cli.common.Plugins;
import dev.snakekit.core.Ending;
import dev.snakekit.core.FormatException;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.replay.Verification;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.store.ReplayFiles;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code snake replay}: shows a recorded game, or checks it. */
@Command(name = "replay", description = "Watches a recorded game, or verifies it.")
public final class ReplayCommand implements Callable<Integer> {
    /** Verifying a longer replay before showing it would hold up the first frame. */
    private static final long TICKS_VERIFIED_FIRST = 1_000_000;

    @Spec
    private CommandSpec spec;

    @Mixin
    private FrontendOptions frontend;

    @Mixin
    private Plugins plugins;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A replay, a saved game or a high score.")
    private List<Path> files = List.of();

    @Option(
            names = "--verify",
            description = "Plays the moves with no display and prints the result. Exits with 1 if a file is damaged or"
                    + " claims another result.")
    private boolean verify;

    @Override
    public Integer call() {
        try {
            return verifyOrWatch();
        } finally {
            plugins.close();
        }
    }

    private int verifyOrWatch() {
        if (verify) {
            return FileChecks.checkEach(files, this::verify, spec.commandLine());
        }
        if (files.size() > 1) {
            throw Failure.usage("watch one file at a time; only --verify takes several");
        }
        Replay replay = ReplayFiles.read(files.get(0), plugins.providers());
        if (replay.ticks() <= TICKS_VERIFIED_FIRST) {
            require(replay.verify(), files.get(0));
        }
        frontend.show(
                plugins,
                store -> Arcade.builder().watch(replay).settings(frontend::applyTo),
                spec.commandLine().getErr());
        return 0;
    }

    private void verify(Path file) {
        Verification verification = ReplayFiles.read(file, plugins.providers()).verify();
        GameView game = verification.game();
        Optional<Ending> fault = game.ending().filter(ending -> ending.reason().equals(Ending.FAULT));
        if (fault.isPresent()) {
            throw new FormatException(file.toString(), fault.get().detail());
        }
        PrintWriter out = spec.commandLine().getOut();
        if (files.size() > 1) {
            out.println("file: " + Failure.plain(file.toString()));
        }
        out.println("score: " + each(game, Snake::score));
        out.println("length: " + each(game, Snake::length));
        out.println("ticks: " + game.ticks());
        out.println("outcome: " + each(game, Snake::outcome));
        game.ending()
                .map(Ending::reason)
                .filter(reason -> !reason.equals(Ending.DEATH) && !reason.equals(Ending.BOARD_FULL))
                .ifPresent(reason -> out.println("ending: " + reason));
        if (!game.isOver()) {
            out.println("finished: no");
        } else if (game.players() > 1) {
            out.println("winner: " + (game.winner().isPresent() ? game.winner().getAsInt() + 1 : "none"));
        }
        require(verification, file);
    }

    private static void require(Verification verification, Path file) {
        if (verification.mismatch().isPresent()) {
            throw new FormatException(file.toString(), verification.mismatch().get());
        }
    }

    private static String each(GameView game, Function<Snake, Object> value) {
        StringJoiner values = new StringJoiner(" ");
        for (int player = 0; player < game.players(); player++) {
            values.add(String.valueOf(value.apply(game.snake(player))));
        }
        return values.toString();
    }
}
