package dev.snakekit.play.screen;

import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import dev.snakekit.play.data.StoredGame;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.scene.Status.Stat;
import dev.snakekit.play.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The figures and sentences that several screens show. */
final class Wording {
    private Wording() {}

    static Status status(Session session, String keys) {
        Match match = session.match();
        List<Stat> stats = new ArrayList<>(scores(match.game(), match.lineup()));
        String hint = keys;
        if (match.lineup().isVersus()) {
            hint = "Wins " + tally(match.lineup());
        } else {
            stats.add(new Stat("Best", session.autosave().best()));
            if (!match.isRanked()) {
                // Beside the score, where a narrow status line still has it.
                stats.add(1, new Stat("Game", "unranked"));
            }
        }
        return new Status(List.copyOf(stats), match.isPiloted() ? "Autopilot" : hint, OptionalDouble.empty());
    }

    /** How far a saved game has come. */
    static String progress(StoredGame saved) {
        Lineup lineup = Lineup.fromNotes(saved.players(), saved.notes());
        String mark = saved.notes().containsKey(Match.ASSISTED) ? ", unranked" : "";
        return lineup.isVersus() ? "wins " + tally(lineup) : "score " + saved.score() + mark;
    }

    private static String tally(Lineup lineup) {
        return String.join("-", lineup.wins().stream().map(String::valueOf).toList());
    }

    /** A lone snake's score and length, or each snake's score. */
    static List<Stat> scores(GameView game, Lineup lineup) {
        return lineup.isVersus()
                ? eachPlayer(lineup, player -> game.snake(player).score())
                : List.of(
                        new Stat("Score", game.snake().score()),
                        new Stat("Length", game.snake().length()));
    }

    static List<Stat> eachPlayer(Lineup lineup, IntFunction<Integer> figure) {
        return IntStream.range(0, lineup.wins().size())
                .mapToObj(player ->
                        new Stat(lineup.name(player), figure.apply(player).toString(), OptionalInt.of(player)))
                .toList();
    }

    /** How a snake's game ended, as the rest of a sentence that names it. */
    static String ending(GameView game, int player, boolean isYou) {
        Snake snake = game.snake(player);
        return switch (snake.outcome()) {
            case HIT_WALL -> "hit the wall";
            case HIT_SELF -> isYou ? "ran into your own body" : "ran into their own body";
            case HIT_SNAKE -> "ran into another snake";
            case FILLED_BOARD -> "filled the board";
            case MOVED, ATE, ATE_BONUS -> "survived";
        };
    }

    /** "speed-up" as a menu has it: "Speed-up". */
    static String label(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    static String wins(String name) {
        return name + (name.equals("You") ? " win" : " wins");
    }

    static String unplayable(IllegalArgumentException refusal) {
        return "Cannot be played: " + refusal.getMessage() + ".";
    }
}
