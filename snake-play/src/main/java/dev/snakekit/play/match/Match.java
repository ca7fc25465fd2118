package dev.snakekit.play.match;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Motion;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One game, played in time by people and bots. Times are nanoseconds. */
public final class Match {
    /** How long a tick that would kill a person's snake waits for a late turn. */
    private static final long GRACE = TimeUnit.MILLISECONDS.toNanos(90);

    /** The first tick comes at least this soon, so that a slow game does not seem to ignore its starting key. */
    private static final long LONGEST_FIRST_WAIT = TimeUnit.MILLISECONDS.toNanos(100);

    /** How many times as fast a round runs once only bots are left. */
    private static final int FAST_FORWARD = 4;

    /** The note on a game in which a bot has moved the first snake. */
    public static final String ASSISTED = "autopilot";

    private final Recorder recorder;
    private final Lineup lineup;
    private final List<TurnQueue> turns;
    private final @Nullable Bot[] bots;
    private final Pacer pacer;
    private final Animator animator;
    private boolean assisted;
    private boolean conceded;
    private boolean waited;

    public Match(Recorder recorder, Lineup lineup) {
        this.recorder = recorder;
        this.lineup = lineup;
        this.turns = Stream.generate(TurnQueue::new).limit(lineup.people()).toList();
        this.bots = new Bot[game().players()];
        for (int player = lineup.people(); player < bots.length; player++) {
            bots[player] = lineup.strength().create();
        }
        this.pacer = new Pacer(game().ticks() == 0 ? Math.min(interval(), LONGEST_FIRST_WAIT) : interval());
        this.animator = new Animator(recorder::game);
    }

    public static Match resume(Recorder saved) {
        Map<String, String> notes = saved.replay().notes();
        Match match = new Match(saved, Lineup.fromNotes(saved.game().players(), notes));
        match.assisted = notes.containsKey(ASSISTED);
        return match;
    }

    public GameView game() {
        return recorder.game();
    }

    public long seed() {
        return recorder.seed();
    }

    /** Who plays; once the game is over, with this round in the tally. */
    public Lineup lineup() {
        OptionalInt winner = winner();
        return lineup.isVersus() && winner.isPresent() ? lineup.wonBy(winner.getAsInt()) : lineup;
    }

    /** The game so far, with what {@link #resume} needs. */
    public Replay replay() {
        Map<String, String> notes = lineup.notes();
        if (assisted) {
            notes.put(ASSISTED, "used");
        }
        return recorder.replay().withNotes(notes);
    }

    /** Queues a turn for that person; with one person, every key is theirs. */
    public void steer(int person, Direction turn) {
        int player = Math.min(person, turns.size() - 1);
        if (bots[player] == null) {
            turns.get(player).offer(turn, game().snake(player).heading());
        }
    }

    /** Hands the first snake to a bot, or with null back to its person. */
    public void pilot(@Nullable Bot pilot) {
        bots[0] = pilot;
        turns.get(0).clear();
    }

    /** Whether a bot has the first snake. */
    public boolean isPiloted() {
        return bots[0] != null;
    }

    /** Whether a bot ever moved the first snake. */
    public boolean wasAssisted() {
        return assisted;
    }

    /** Whether its score can enter a table. */
    public boolean isRanked() {
        return !lineup.isVersus() && !assisted && !isPiloted() && game().rules().speed() instanceof SpeedCurve;
    }

    public boolean arePeopleOut() {
        return living().noneMatch(player -> player < lineup.people());
    }

    /** Ends a round that only bots are still playing; the one in the lead, if there is one, takes it. */
    public void concede() {
        conceded = arePeopleOut();
    }

    public boolean isOver() {
        return conceded || game().isOver();
    }

    public OptionalInt winner() {
        if (!conceded) {
            return game().winner();
        }
        int lead = living().map(player -> game().snake(player).score()).max().orElseThrow();
        int[] leaders =
                living().filter(player -> game().snake(player).score() == lead).toArray();
        return leaders.length == 1 ? OptionalInt.of(leaders[0]) : OptionalInt.empty();
    }

    private IntStream living() {
        return IntStream.range(0, bots.length)
                .filter(player -> game().snake(player).isAlive());
    }

    /** Lets time pass, and plays the ticks that fall due. */
    public void advance(long nanos) {
        pacer.pass(nanos);
        animator.pass(nanos);
        while (!isOver() && pacer.isDue(0)) {
            if (!pacer.isDue(GRACE) && isAboutToCrash()) {
                waited = true;
                return;
            }
            animator.tick(() -> recorder.step(moves()), pacer.interval());
            if (waited) {
                pacer.restart(interval());
            } else {
                pacer.ticked(interval());
            }
            waited = false;
        }
    }

    /** The time until {@link #advance} may have a tick to play. */
    public long untilTick() {
        return pacer.untilDue(waited && isAboutToCrash() ? GRACE : 0);
    }

    private Direction[] moves() {
        Direction[] moves = new Direction[bots.length];
        for (int player = 0; player < moves.length; player++) {
            Snake snake = game().snake(player);
            Bot bot = bots[player];
            if (!snake.isAlive()) {
                moves[player] = snake.heading();
            } else {
                moves[player] = bot == null ? turns.get(player).take(snake.heading()) : bot.choose(game(), player);
            }
        }
        assisted |= isPiloted();
        return moves;
    }

    /** Whether a person is going straight on to their death, and a turn could still save them. */
    public boolean isAboutToCrash() {
        return IntStream.range(0, turns.size())
                .filter(player -> bots[player] == null && turns.get(player).isEmpty())
                .filter(player -> !game().isSafe(player, game().snake(player).heading()))
                .anyMatch(player -> Arrays.stream(Direction.values()).anyMatch(turn -> game().isSafe(player, turn)));
    }

    private long interval() {
        return game().interval().toNanos() / (arePeopleOut() ? FAST_FORWARD : 1);
    }

    public Field field() {
        return animator.field();
    }

    /** How things move, as long as {@link #advance} is being called. */
    public Motion motion() {
        return animator.motion(pacer.progress(), !isOver());
    }
}
