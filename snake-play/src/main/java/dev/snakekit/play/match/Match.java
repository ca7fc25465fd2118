package dev.snakekit.play.match;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Ending;
import dev.snakekit.core.Event;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Start;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.replay.RulesDescription;
import dev.snakekit.play.loop.Pacer;
import dev.snakekit.play.loop.TurnQueue;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Motion;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** One game, played in time by people and bots. Times are nanoseconds. */
public final class Match {
    /** The note on a game in which a bot has moved the first snake. */
    public static final String ASSISTED = "autopilot";

    /** The note on an unfinished game that keeps its {@link #time}. */
    private static final String MILLIS = "millis";

    /** The first tick comes at least this soon, so that a slow game does not seem to ignore its starting key. */
    private static final Duration LONGEST_FIRST_WAIT = Duration.ofMillis(100);

    /** How many times as fast a round runs once its people are out. */
    private static final int FAST_FORWARD = 4;

    private record Person(TurnQueue turns) implements Controller {
        @Override
        public Direction take() {
            return turns.take();
        }
    }

    private final Recorder recorder;
    private final Lineup lineup;
    private final Controller[] seats;
    private final Pacer pacer;
    private final Animator animator;
    private Optional<Duration> time;
    private boolean assisted;
    private boolean conceded;
    private boolean awaitsBot;

    /** Plays on from where the recorder stands. {@code others} is asked for each seat that has no person. */
    public Match(Recorder recorder, Lineup lineup, IntFunction<Controller> others) {
        this.recorder = recorder;
        this.lineup = lineup;
        this.seats = IntStream.range(0, game().players())
                .mapToObj(player -> lineup.isPerson(player) ? person(player) : others.apply(player))
                .toArray(Controller[]::new);
        boolean hurries = game().ticks() == 0 && interval().compareTo(LONGEST_FIRST_WAIT) > 0;
        this.pacer = new Pacer(hurries ? LONGEST_FIRST_WAIT : interval());
        this.animator = new Animator(recorder::game, lineup.personSeats());
        this.assisted = recorder.replay().notes().containsKey(ASSISTED);
        String millis = game().ticks() == 0 ? "0" : recorder.replay().notes().getOrDefault(MILLIS, "");
        this.time = millis.matches("[0-9]{1,15}")
                ? Optional.of(Duration.ofMillis(Long.parseLong(millis)))
                : Optional.empty();
    }

    private Controller person(int player) {
        return new Person(new TurnQueue(game(), player));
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

    /** The game so far, with the notes that continuing it needs. */
    public Replay replay() {
        Map<String, String> notes = lineup.notes();
        if (assisted) {
            notes.put(ASSISTED, "used");
        }
        time.filter(played -> !isOver() && !played.isZero())
                .ifPresent(played -> notes.put(MILLIS, Long.toString(played.toMillis())));
        return recorder.replay().withNotes(notes);
    }

    /** Queues a turn from the arrows (0) or the letters (1); with one person, every key is theirs. */
    public void steer(int keys, Direction turn) {
        List<Integer> people = peopleByKeys();
        if (!people.isEmpty() && seats[people.get(Math.min(keys, people.size() - 1))] instanceof Person steering) {
            steering.turns().offer(turn);
        }
    }

    /** The people's seats, the arrows' first. Those keys lie on the right, and so does the start of their snake. */
    public List<Integer> peopleByKeys() {
        List<Integer> people = lineup.personSeats();
        if (people.size() < 2) {
            return people;
        }
        List<Start> starts = game().rules().starts(seed());
        return starts.get(0).head().x() < starts.get(1).head().x() ? List.of(1, 0) : people;
    }

    /** How long its ticks have taken at their pace; unknown if it was continued from a save that does not say. */
    public Optional<Duration> time() {
        return time;
    }

    /** Hands the first person's snake to the autopilot. */
    public void handOver(Controller pilot) {
        seats[0].close();
        seats[0] = pilot;
    }

    public void takeBack() {
        seats[0].close();
        seats[0] = person(0);
        awaitsBot = false;
    }

    /** Whether the autopilot has a person's snake. */
    public boolean isPiloted() {
        return lineup.isPerson(0) && !isSteeredByHand();
    }

    private boolean isSteeredByHand() {
        return seats[0] instanceof Person;
    }

    /** Whether a bot ever moved the first snake. */
    public boolean wasAssisted() {
        return assisted;
    }

    /** Whether a variant has stopped the game by a fault of its own. */
    public boolean hasFailed() {
        return game().ending()
                .filter(ending -> ending.reason().equals(Ending.FAULT))
                .isPresent();
    }

    /** Whether its score can enter a table. */
    public boolean isRanked() {
        return !lineup.isVersus()
                && !assisted
                && isSteeredByHand()
                && !hasFailed()
                && RulesDescription.isComplete(game().rules());
    }

    /** Whether people played, and all their snakes have died. */
    public boolean arePeopleOut() {
        return !lineup.personSeats().isEmpty() && living().noneMatch(lineup::isPerson);
    }

    /** Ends a round that only bots are still playing; the one in the lead, if there is one, takes it. */
    public void concede() {
        conceded = arePeopleOut();
        closeIfOver();
    }

    private void closeIfOver() {
        if (isOver()) {
            close();
        }
    }

    /** Lets go of the bots. A game that ends does so by itself. */
    public void close() {
        for (Controller seat : seats) {
            seat.close();
        }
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
        return IntStream.range(0, seats.length)
                .filter(player -> game().snake(player).isAlive());
    }

    /** Lets time pass, and plays one tick if it is due and every move is there. A further one may then be due. */
    public void advance(long nanos) {
        pacer.pass(nanos);
        animator.pass(nanos);
        if (isOver()) {
            return;
        }
        boolean due = pacer.isDue(isAboutToCrash());
        boolean ready = true;
        for (int player : living().toArray()) {
            ready &= seats[player].isReady(due);
        }
        awaitsBot = due && !ready;
        if (due && ready) {
            Direction[] moves = moves();
            assisted |= !isSteeredByHand();
            time = time.map(played -> played.plus(interval()));
            animator.tick(() -> recorder.step(moves), interval());
            pacer.ticked(interval());
            dropTurnsOfReversedSnakes();
            closeIfOver();
        }
    }

    /** They were meant for the other end of the snake. */
    private void dropTurnsOfReversedSnakes() {
        for (Event event : game().events()) {
            if (event instanceof Event.Reversed reversed
                    && seats[game().snake(reversed.snake()).player()] instanceof Person person) {
                person.turns().clear();
            }
        }
    }

    /** The time until {@link #advance} may have a tick to play; {@link Long#MAX_VALUE} while that waits for a bot. */
    public long untilTick() {
        return awaitsBot ? Long.MAX_VALUE : pacer.untilDue(isAboutToCrash());
    }

    private Direction[] moves() {
        return IntStream.range(0, seats.length)
                .mapToObj(player -> game().snake(player).isAlive()
                        ? seats[player].take()
                        : game().snake(player).heading())
                .toArray(Direction[]::new);
    }

    /** Whether a person is going straight on to their death, and a turn could still save them. */
    public boolean isAboutToCrash() {
        return living().anyMatch(player ->
                seats[player] instanceof Person person && person.turns().isAboutToCrash());
    }

    private Duration interval() {
        return Duration.ofNanos(game().interval().toNanos() / (arePeopleOut() ? FAST_FORWARD : 1));
    }

    public Field field() {
        return animator.field();
    }

    /** How things move, as long as {@link #advance} is being called. */
    public Motion motion() {
        return animator.motion(pacer.progress(), !isOver());
    }
}
