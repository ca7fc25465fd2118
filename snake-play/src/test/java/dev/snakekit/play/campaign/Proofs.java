package dev.snakekit.play.campaign;

import dev.snakekit.core.GameView;
import dev.snakekit.core.Level;
import dev.snakekit.core.replay.Playback;
import dev.snakekit.core.replay.Replay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The games that win each built-in level's three stars. Its {@code main} makes them anew; see CONTRIBUTING.md. */
public final class Proofs {
    private static final Path LEVELS = Path.of("src/main/resources/dev/snakekit/play/campaign");
    private static final Path GAMES = Path.of("src/test/resources/campaign");

    private Proofs() {}

    /** Solves the levels with those numbers, or all, and writes their proofs and their limits for stars. */
    public static void main(String[] numbers) throws IOException {
        IntStream wanted = numbers.length == 0
                ? IntStream.rangeClosed(1, Campaign.BUILT_IN.levels().get().size())
                : Stream.of(numbers).mapToInt(Integer::parseInt);
        for (int number : wanted.toArray()) {
            Path file = file(LEVELS, number, ".level");
            String text = Files.readString(file);
            Level level = Level.read(file.toString(), text);
            Replay proof = LevelSolver.solve(Campaign.rules(level), Campaign.SEED)
                    .orElseThrow(() -> new IllegalStateException("found no way to win " + file));
            List<Long> limits = limits(proof);
            Files.writeString(file(GAMES, number, ".replay"), proof.toText());
            Files.writeString(
                    file, text.replaceFirst("(?m)^stars: .*$", "stars: " + limits.get(0) + " " + limits.get(1)));
            System.out.printf(
                    "%2d %-16s %2d points in %4d moves, stars %s, difficulty %d%n",
                    number, level.name(), proof.score(0), proof.ticks(), limits, difficulty(proof));
        }
    }

    /** A person sees new food a few moves late, and misses some turns: 15 % more, and three moves a meal. */
    static List<Long> limits(Replay proof) {
        long three = proof.ticks() * 115 / 100 + 3L * proof.score(0);
        return List.of(roundedUp(three * 7 / 5), roundedUp(three));
    }

    private static long roundedUp(long ticks) {
        return (ticks + 9) / 10 * 10;
    }

    /** The turns that the game makes, plus the fatal moves that it passes up. */
    static int difficulty(Replay proof) {
        int points = 0;
        for (Playback playback = new Playback(proof); !playback.game().isOver(); ) {
            GameView before = playback.game().copy(0);
            playback.step();
            points += LevelSolver.difficulty(before, playback.game().snake().heading());
        }
        return points;
    }

    /** The proof of the level with that number, from 1. */
    public static Replay of(int number) {
        Path file = file(GAMES, number, ".replay");
        try {
            return Replay.read(file.toString(), Files.readString(file));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static Path file(Path folder, int number, String extension) {
        return folder.resolve(String.format("%02d", number) + extension);
    }
}
