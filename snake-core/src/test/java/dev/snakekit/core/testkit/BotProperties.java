package dev.snakekit.core.testkit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.fail;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Bot;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * What a sound bot does, checked as it steers every snake of generated games: from the start, and taking over halfway.
 * To drop a property, override it with no annotation. jqwik makes an instance for each property, on one thread.
 */
@AddLifecycleHook(Seeded.class)
public abstract class BotProperties {
    private static final int TICKS = 100;

    /** A new instance of the bot to check. */
    protected abstract Bot bot();

    /** The rules that it must cope with. {@link Generators#withVariants} adds variants to them. */
    protected Arbitrary<Rules> rules() {
        return Generators.rules();
    }

    @Provide
    protected Arbitrary<Scenario> scenarios() {
        return Generators.scenarios(rules());
    }

    @Property
    public void itLeavesTheGameAlone(@ForAll("scenarios") Scenario scenario) {
        for (Game game : positions(scenario)) {
            Game untouched = game.copy();
            Scenario.play(game, TICKS, steering(game), (before, moves, after) -> {
                untouched.step(moves);
                assertEquals(Snapshot.of(untouched), Snapshot.of(after), "the bot changed the game");
            });
        }
    }

    @Property
    public void itTakesASafeMoveWhileThereIsOne(@ForAll("scenarios") Scenario scenario) {
        for (Game game : positions(scenario)) {
            Scenario.play(game, TICKS, steering(game), (before, moves, after) -> {
                for (int i = 0; i < moves.length; i++) {
                    int player = i;
                    List<Direction> safe = Stream.of(Direction.values())
                            .filter(move -> before.isSafe(player, move))
                            .toList();
                    if (!safe.isEmpty() && !safe.contains(moves[player])) {
                        fail("player " + player + " chose " + moves[player] + " ("
                                + after.snake(player).outcome() + "), and passed over the safe moves " + safe);
                    }
                }
            });
        }
    }

    /** The second bot sees the same positions with other food to come, so peeking at the future fails too. */
    @Property
    public void itsMovesDependOnlyOnWhatItHasSeen(@ForAll("scenarios") Scenario scenario) {
        for (Game game : positions(scenario)) {
            Function<Game, Direction[]> second = steering(game);
            Game seen = game.copy();
            Scenario.play(game, TICKS, steering(game), (before, moves, after) -> {
                seen.copyFrom(before, ~scenario.seed());
                assertArrayEquals(moves, second.apply(seen), "a second bot chose otherwise");
            });
        }
    }

    private static List<Game> positions(Scenario scenario) {
        Game halfway = scenario.start();
        long tick = scenario.play().ticks() / 2;
        scenario.play((before, moves, after) -> {
            if (after.ticks() == tick) {
                halfway.copyFrom(after);
            }
        });
        return List.of(scenario.start(), halfway);
    }

    private Function<Game, Direction[]> steering(Game start) {
        List<Bot> bots = Stream.generate(this::bot).limit(start.players()).toList();
        return game -> {
            Direction[] moves = new Direction[bots.size()];
            for (int player = 0; player < moves.length; player++) {
                moves[player] = game.snake(player).isAlive() ? bots.get(player).choose(game, player) : Direction.UP;
                assertNotNull(moves[player], "the bot's move");
            }
            return moves;
        };
    }
}
