package dev.snakekit.cli.batch;

import dev.snakekit.cli.bots.NamedBot;
import dev.snakekit.cli.common.Failure;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Ending;
import dev.snakekit.core.Game;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.match.Lineup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays single games between bots. Any number of threads may use it at once. */
public final class GameRunner {
    /** A game as it stood when it ended, reached the tick limit, or was left with too few working bots. */
    public record Played(GameView game, List<Seat> seats, List<String> remarks) {}

    private final long maxTicks;
    private final @Nullable RecordFolder replays;

    GameRunner(long maxTicks, @Nullable RecordFolder replays) {
        this.maxTicks = maxTicks;
        this.replays = replays;
    }

    /** Takes a bot for each player, and the stem and number of the replay's name. */
    public Played play(Rules rules, long seed, List<NamedBot> bots, String stem, long number) {
        if (replays == null) {
            Game game = Game.start(rules, seed);
            return play(game.view(), seed, bots, bots.size() == 1 ? moves -> game.step(moves[0]) : game::step);
        }
        Recorder recorder = new Recorder(rules, seed);
        Played played = play(recorder.game(), seed, bots, recorder::step);
        replays.write(stem, number, withNames(recorder.replay(), bots)).ifPresent(played.remarks()::add);
        if (recorder.isFull()) {
            played.remarks().add(stem + "-" + number + " is too long to be recorded to its end");
        }
        return played;
    }

    private Played play(GameView game, long seed, List<NamedBot> bots, Consumer<Direction[]> step) {
        List<String> remarks = new ArrayList<>();
        Seat[] seats = new Seat[bots.size()];
        for (int player = 0; player < seats.length; player++) {
            NamedBot bot = bots.get(player);
            seats[player] = new Seat(
                    bot, game, player, what -> remarks.add(bot.name() + "'s game with seed " + seed + " " + what));
        }
        Direction[] moves = new Direction[seats.length];
        while (!game.isOver() && game.ticks() < maxTicks && choose(seats, moves)) {
            step.accept(moves);
        }
        for (Seat seat : seats) {
            seat.closeBot();
        }
        // An interrupt that a bot leaves behind would stop this thread from writing a file.
        Thread.interrupted();
        Ending ending = game.ending().orElse(null);
        if (ending != null && ending.reason().equals(Ending.FAULT)) {
            throw Failure.of("the game with seed " + seed + " has no result. " + ending.detail());
        }
        return new Played(game, List.of(seats), remarks);
    }

    /** Says whether enough bots are left to play on. */
    private static boolean choose(Seat[] seats, Direction[] moves) {
        int playing = 0;
        for (int player = 0; player < seats.length; player++) {
            moves[player] = seats[player].choose();
            playing += seats[player].isPlaying() ? 1 : 0;
        }
        return playing >= Math.min(2, seats.length);
    }

    private static Replay withNames(Replay replay, List<NamedBot> bots) {
        Map<String, String> notes = new HashMap<>();
        for (int player = 0; bots.size() > 1 && player < bots.size(); player++) {
            notes.put(Lineup.botNote(player), bots.get(player).name());
        }
        return replay.withNotes(notes);
    }
}
