package dev.snakekit.core.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Providers;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import dev.snakekit.core.replay.Playback;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.VariantProvider;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * What a sound variant does, checked on generated games whose snakes go after food. Add properties of your own with a
 * parameter {@code @ForAll("scenarios") Scenario}. To drop one, override it with no annotation. jqwik makes an instance
 * for each property, on one thread.
 *
 * <p>An endless loop fails the property that meets it, as long as it calls its {@code World}: calls are counted, not
 * timed.
 */
@AddLifecycleHook(Seeded.class)
@PropertyDefaults(tries = 100)
public abstract class VariantProperties {
    private static final String KEEP_STATE_IN_THE_WORLD =
            " Keep all that changes in the World (setState, gauges, items' values), and none of it in a field.";

    /** The variant to check, such as {@code Arbitraries.just(new Mine())}, or one for each value of a parameter. */
    protected abstract Arbitrary<Variant> variants();

    /**
     * The rules to which it is added: by default, any. Those that it refuses are skipped, so narrow them if it refuses
     * nearly all. {@link Generators#withVariants} adds other variants that it must get on with.
     */
    protected Arbitrary<Rules> rules() {
        return Generators.withGrowthAndLimits(Arbitraries.oneOf(Generators.rules(), Generators.roomyRules()));
    }

    @Provide
    protected Arbitrary<Scenario> scenarios() {
        return Generators.scenariosWithMeals(
                Generators.withVariants(rules(), variants().map(List::of)).map(VariantGuard::guard));
    }

    /** In each position, also after the moves that were not made. */
    @Property
    public void itNeverThrowsOrMakesAnIllegalEdit(@ForAll("scenarios") Scenario scenario) {
        Playthrough.play(scenario, (before, moves, after) -> {
            for (int player = 0; player < moves.length; player++) {
                afterEachMove(before, moves, player);
            }
        });
    }

    /** With food on every cell, and with snakes that never stop growing. */
    @Property
    public void itDoesNotHangOnAFullBoard(@ForAll("scenarios") Scenario scenario) {
        Rules rules = scenario.rules();
        for (Rules.Builder crowded : List.of(
                rules.toBuilder().foodCount(Math.min(rules.playableCount(), Rules.MAX_FOOD)),
                rules.toBuilder().growth(1000))) {
            Generators.accepted(crowded)
                    .ifPresent(full -> Playthrough.play(scenario.under(full), (before, moves, after) -> {}));
        }
    }

    @Property
    public void theSameSeedAndMovesGiveTheSameGame(@ForAll("scenarios") Scenario scenario) {
        new Playthrough(scenario)
                .assertFollowedBy(
                        scenario.start(),
                        "The same seed and moves gave another game. Draw from world.random() and freeCell() alone, and"
                                + " read no clock." + KEEP_STATE_IN_THE_WORLD);
    }

    @Property
    public void aRestartedGameIsAsGoodAsNew(@ForAll("scenarios") Scenario scenario) {
        Playthrough first = new Playthrough(scenario);
        first.end.restart(scenario.seed());
        first.assertFollowedBy(first.end, "A restarted game differs from a new one." + KEEP_STATE_IN_THE_WORLD);
    }

    @Property
    public void aCopyContinuesIdentically(@ForAll("scenarios") Scenario scenario) {
        String complaint = "A copy of the game went on differently." + KEEP_STATE_IN_THE_WORLD;
        Playthrough first = new Playthrough(scenario);
        Game game = scenario.start();
        while (game.ticks() < first.ticks()) {
            first.end.copyFrom(game);
            Game copy = game.ticks() % 2 == 0 ? game.copy() : first.end;
            Scenario.step(copy, first.moves(copy));
            first.assertMatches(copy, complaint);
            Scenario.step(game, first.moves(game));
        }
    }

    /** A large board is copied piece by piece, and not whole. */
    @Property(tries = 10)
    public void aCopyOfALargeBoardContinuesIdentically(@ForAll("scenarios") Scenario scenario) {
        Rules rules = scenario.rules();
        Board large = Board.walled(64, 48).withWrap(rules.board().wraps());
        Generators.accepted(rules.toBuilder().board(large).foodCount(Math.min(rules.foodCount(), 3)))
                .ifPresent(sparse -> aCopyContinuesIdentically(scenario.under(sparse)));
    }

    /** One variant serves many games, so another game is played between the ticks of this one. */
    @Property
    public void itKeepsNoStateOutsideTheGame(@ForAll("scenarios") Scenario scenario) {
        Playthrough alone = new Playthrough(scenario);
        Game game = scenario.start();
        Game other = Game.start(scenario.rules(), ~scenario.seed());
        while (game.ticks() < alone.ticks()) {
            if (other.isOver()) {
                other.restart(game.ticks());
            } else {
                Scenario.step(other, scenario.moves(other));
            }
            Scenario.step(game, alone.moves(game));
            alone.assertMatches(game, "Another game, played meanwhile, changed this one." + KEEP_STATE_IN_THE_WORLD);
        }
    }

    @Property
    public void itMissesNothingWhileItSleeps(@ForAll("scenarios") Scenario scenario) {
        new Playthrough(scenario.under(VariantGuard.keptAwake(scenario.rules())))
                .assertFollowedBy(
                        scenario.start(),
                        "The game differs from one in which sleepUntil() is ignored. Sleep only until the next tick on"
                                + " which a move to a free cell makes the variant do something.");
    }

    /** It is saved halfway as text, read, resumed and saved again; then verified, and sought in both directions. */
    @Property
    public void aReplayGivesTheSameGame(@ForAll("scenarios") Scenario scenario) {
        String complaint = "A replay, written and read, gave another game. parameters() must hold all that the variant"
                + " was made with, and create() must make it again from them.";
        Playthrough played = new Playthrough(scenario);
        Replay half = saved(new Recorder(scenario.rules(), scenario.seed()), played, played.ticks() / 2, complaint);
        Replay whole = saved(Recorder.resume(half), played, played.ticks(), complaint);
        assertEquals(Optional.empty(), whole.verify().mismatch(), complaint);
        assertEquals(played.end.isOver(), whole.isFinished(), "whether the replay is finished");
        Playback playback = new Playback(whole);
        for (long tick : new long[] {whole.ticks(), half.ticks(), 0}) {
            playback.seek(tick);
            played.assertMatches(playback.game(), complaint);
        }
    }

    private static Replay saved(Recorder recorder, Playthrough played, int ticks, String complaint) {
        while (recorder.game().ticks() < ticks) {
            recorder.step(played.moves(recorder.game()));
            played.assertMatches(recorder.game(), complaint);
        }
        Replay written = recorder.replay();
        Providers providers = Providers.builtIn();
        for (Variant variant : played.end.rules().variants()) {
            providers = providers.with(asLoadedFromAJar(variant));
        }
        Replay read = Replay.read("variant.replay", written.toText(), providers);
        assertEquals(namesOf(written), namesOf(read), complaint);
        Playback playback = new Playback(read);
        do {
            played.assertMatches(playback.game(), complaint);
        } while (playback.step());
        return read;
    }

    private static List<String> namesOf(Replay replay) {
        return replay.rules().variants().stream().map(Providers::textOf).toList();
    }

    /** A service is made with no arguments, so it knows of the parameters only what a file tells it. */
    private static VariantProvider asLoadedFromAJar(Variant guarded) {
        try {
            Variant fresh =
                    VariantGuard.unguarded(guarded).getClass().getConstructor().newInstance();
            return fresh.id().equals(guarded.id()) ? VariantGuard.guard(fresh) : guarded;
        } catch (ReflectiveOperationException noService) {
            return guarded;
        }
    }

    /** A death that no move avoids, or that another snake's head brings, is not one that a safe move can rule out. */
    @Property
    public void isSafeForetellsWhatAMoveDoes(@ForAll("scenarios") Scenario scenario) {
        Playthrough.play(scenario, (before, moves, after) -> {
            for (int player = 0; player < moves.length; player++) {
                assertForetold(before, player, afterEachMove(before, moves, player));
            }
        });
    }

    private static void assertForetold(Game before, int player, Map<Direction, Snake> results) {
        boolean avoidable = results.values().stream().anyMatch(Snake::isAlive);
        results.forEach((move, snake) -> {
            boolean safe = before.isSafe(player, move);
            if (safe && avoidable && !snake.isAlive() && snake.outcome() != Outcome.HIT_SNAKE) {
                fail("isSafe called " + move + " safe for player " + player + ", who would die of it (" + snake.cause()
                        + "). Bots trust it: refuse a deadly move with Entry.die() in entry(), not with kill().");
            }
            if (!safe && before.snakes() == 1 && snake.isAlive() && !snake.hasWaited()) {
                fail("isSafe called " + move + " unsafe, though it is harmless. steer(), aim() and entry() must give"
                        + " the same answer each time that they are asked about a position.");
            }
        });
    }

    /** That player's snake after each of its moves, while the others make theirs. Empty if it is dead already. */
    private static Map<Direction, Snake> afterEachMove(Game before, Direction[] moves, int player) {
        Map<Direction, Snake> results = new EnumMap<>(Direction.class);
        for (Direction move : before.snake(player).isAlive() ? Direction.values() : new Direction[0]) {
            Direction[] changed = moves.clone();
            changed[player] = move;
            Game game = before.copy();
            Scenario.step(game, changed);
            try {
                VariantGuard.assertNoFault(game);
            } catch (AssertionError fault) {
                throw new AssertionError(
                        "Had player " + player + " gone " + move + ": " + fault.getMessage(), fault.getCause());
            }
            results.put(move, game.snake(player));
        }
        return results;
    }

    /** Cells agree with the bodies, food and items; events account for the changes; the hash follows the position. */
    @Property
    public void thePositionStaysSound(@ForAll("scenarios") Scenario scenario) {
        Playthrough.play(scenario, (before, moves, after) -> {
            try {
                Soundness.assertCellsAgreeWithLists(after);
                Soundness.assertEventsTellTheChanges(before, after);
                Soundness.assertHashFollowsThePosition(before, after);
            } catch (AssertionError unsound) {
                fail("No variant should be able to cause this, so report it to Snakekit: " + unsound.getMessage());
            }
        });
    }
}
