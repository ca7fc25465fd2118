package dev.snakekit.core;

import static dev.snakekit.core.Direction.DOWN;
import static dev.snakekit.core.Direction.RIGHT;
import static dev.snakekit.core.Scripted.COIN;
import static dev.snakekit.core.Scripted.MUD;
import static dev.snakekit.core.Scripted.at;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EventsTest {
    private static final Event.Thing FOOD = new Event.Thing(Content.FOOD, 0, Optional.empty());
    private static final Event.Thing MUD_THING = new Event.Thing(Content.EMPTY, 0, Optional.of(MUD));

    @Test
    void aMealIsEatenAndReplacedAndAPlainMoveSaysNothing() {
        Game game = Boards.game(">*...\n.....", rules -> rules.pointsPerFood(5));
        assertThat(game.events()).isEmpty();
        game.step(RIGHT);
        assertThat(game.events())
                .containsExactly(
                        new Event.Ate(0, FOOD, new Cell(1, 0), 5),
                        new Event.Placed(FOOD, game.food().get(0)));
        assertThat(game.copy().events()).isEmpty();
        game.step(game.food().contains(new Cell(2, 0)) ? DOWN : RIGHT);
        assertThat(game.events()).isEmpty();
    }

    @Test
    void aBonusComesGoesAndIsEaten() {
        BonusRules bonus = new BonusRules(1, 1, List.of(new BonusRules.Kind(1, 7), new BonusRules.Kind(1_000_000, 9)));
        Game game = Boards.game(">$...\n....*", rules -> rules.bonus(bonus));
        Game missed = game.copy();
        game.step(RIGHT);
        assertThat(game.events())
                .containsExactly(
                        new Event.Ate(0, new Event.Thing(Content.BONUS, 0, Optional.empty()), new Cell(1, 0), 7),
                        new Event.Placed(
                                new Event.Thing(Content.BONUS, 1, Optional.empty()),
                                game.bonus().orElseThrow().cell()));
        missed.step(DOWN);
        assertThat(missed.events().get(0))
                .isEqualTo(new Event.Removed(new Event.Thing(Content.BONUS, 0, Optional.empty()), new Cell(1, 0)));
    }

    @Test
    void aPortalIsAJumpButAWrappedEdgeIsNot() {
        Game game = Game.parse(">@..\n.*..\nedges: wrap\nportal: 1,0 > 3,1");
        game.step(RIGHT);
        assertThat(game.events()).containsExactly(new Event.Warped(0, new Cell(0, 0), new Cell(3, 1)));
        game.step(RIGHT);
        assertThat(game.events()).isEmpty();
    }

    @Test
    void aDeathOnEachEdgeNamesTheCellBeyondIt() {
        for (Direction way : Direction.values()) {
            Cell corner = way.dx() + way.dy() > 0 ? new Cell(2, 2) : new Cell(0, 0);
            Game game = Game.start(
                    Rules.builder()
                            .board(Board.walled(3, 3))
                            .start(corner, way, 1)
                            .build(),
                    0);
            game.step(way);
            assertThat(game.events())
                    .containsExactly(
                            new Event.Died(0, corner.towards(way), Outcome.HIT_WALL, ""),
                            new Event.Ended(new Ending(Ending.DEATH, OptionalInt.empty(), "")));
        }
    }

    @Test
    void aVariantsEditsAreTold() {
        Game game = Scripted.onTick(world -> {
                    world.remove(COIN, at(world, 1, 0));
                    world.put(MUD, at(world, 0, 1), 0);
                    world.put(MUD, at(world, 0, 1), 1);
                    world.move(MUD, at(world, 0, 1), at(world, 1, 1));
                    world.remove(MUD, at(world, 1, 1));
                    world.moveFood(at(world, 2, 1), at(world, 2, 0));
                    world.reverse(0);
                    world.kill(0, "dizzy");
                })
                .play(">c.\n..*");
        game.step(RIGHT);
        assertThat(game.events())
                .startsWith(
                        new Event.Ate(0, new Event.Thing(Content.FOOD, 0, Optional.of(COIN)), new Cell(1, 0), 0),
                        new Event.Placed(MUD_THING, new Cell(0, 1)),
                        new Event.Moved(MUD_THING, new Cell(0, 1), new Cell(1, 1)),
                        new Event.Removed(MUD_THING, new Cell(1, 1)),
                        new Event.Moved(FOOD, new Cell(2, 1), new Cell(2, 0)),
                        new Event.Reversed(0),
                        new Event.Died(0, new Cell(1, 0), Outcome.HIT_WALL, "dizzy"));
    }

    @Test
    void clearingTheBoardIsToldToo() {
        Game game = Scripted.onTick(world -> {
                    world.clear();
                    world.place(1, at(world, 0, 0), DOWN);
                })
                .play(">.~\n>.*");
        game.step(new Direction[] {RIGHT, RIGHT});
        assertThat(game.events())
                .startsWith(
                        new Event.Removed(MUD_THING, new Cell(2, 0)),
                        new Event.Removed(FOOD, new Cell(2, 1)),
                        new Event.Died(0, new Cell(1, 0), Outcome.HIT_SNAKE, ""),
                        new Event.Warped(1, new Cell(1, 1), new Cell(0, 0)));
    }

    @Test
    void aTickMayHaveManyEvents() {
        Game game = Scripted.onTick(
                        world -> Stream.generate(world::freeCell).limit(100).forEach(cell -> world.put(MUD, cell, 0)))
                .play(">" + ".".repeat(99) + "\n*" + ".".repeat(99));
        game.step(RIGHT);
        assertThat(game.events()).hasSize(100);
    }
}
