package dev.snakekit.core;

import static dev.snakekit.core.Direction.DOWN;
import static dev.snakekit.core.Direction.RIGHT;
import static dev.snakekit.core.Direction.UP;
import static dev.snakekit.core.Scripted.COIN;
import static dev.snakekit.core.Scripted.FUEL;
import static dev.snakekit.core.Scripted.MUD;
import static dev.snakekit.core.Scripted.ROCK;
import static dev.snakekit.core.Scripted.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.snakekit.core.variant.Gauge;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.core.variant.World;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What a variant's edits do to a position. */
class WorldTest {
    private static final String BOARD = """
            rrr>.*
            ......
            #.....
            """;

    private final Scripted variant = new Scripted();

    @Test
    void itemsReadAsWallFoodOrFloor() {
        Game game = variant.play("""
                Xc~
                .>*
                ...
                """);
        assertThat(Stream.of(0, 1, 2).map(x -> game.contentAt(at(game, x, 0))))
                .containsExactly(Content.WALL, Content.FOOD, Content.EMPTY);
        byte[] seen = new byte[9];
        game.observe(0, 1, seen);
        assertThat(seen).containsExactly(1, 2, 5, 0, 16, 2, 0, 0, 0);
        assertThat(game.food()).containsExactly(new Cell(1, 0), new Cell(2, 1));
        assertThat(game.foodCount()).isOne();
        assertThat(game.food(0)).isEqualTo(at(game, 2, 1));
    }

    @Test
    void aCellHoldsOneItemOfEachKindAndShowsTheSternest() {
        Game game = variant.edit(BOARD, world -> {
            for (int x = 1; x < 6; x++) {
                world.put(MUD, at(world, x, 1), x);
                world.put(COIN, at(world, x, 1), 10 * x);
            }
            world.put(ROCK, at(world, 2, 1), 0);
            world.put(MUD, at(world, 3, 1), 33);
            assertThat(world.remove(MUD, at(world, 1, 1))).isTrue();
            assertThat(world.remove(MUD, at(world, 1, 1))).isFalse();
            assertThat(world.remove(MUD, World.NONE)).isFalse();
            world.remove(COIN, at(world, 4, 1));
            world.move(COIN, at(world, 5, 1), at(world, 5, 2));
        });
        assertThat(game).hasToString("""
                rrr>.*
                .cXc~~
                #....c
                """);
        assertThat(List.of(game.itemCount(ROCK), game.itemCount(COIN), game.itemCount(MUD)))
                .containsExactly(1, 4, 4);
        assertThat(game.item(MUD, 0)).isEqualTo(at(game, 5, 1));
        assertThat(Stream.of(2, 3, 4, 5).map(x -> game.itemValue(MUD, at(game, x, 1))))
                .containsExactly(2, 33, 4, 5);
        assertThat(game.itemValue(COIN, at(game, 5, 2))).isEqualTo(50);
        assertThat(game.food()).doesNotContain(new Cell(2, 1));
    }

    @Test
    void aKindThatTheGameLacksIsNowhere() {
        Game game = Game.parse(BOARD);
        assertThat(game.itemCount(MUD)).isZero();
        assertThat(game.hasItem(MUD, at(game, 3, 0))).isFalse();
        ItemKind equal = new ItemKind("mud", MUD.role(), MUD.shape(), MUD.tone(), '~', "");
        assertThat(variant.play(">~\n.*").itemCount(equal)).isOne();
    }

    @Test
    void anItemUnderASnakeShowsOnceTheTailHasLeft() {
        Game game = variant.edit(BOARD, world -> {
            world.put(ROCK, at(world, 0, 0), 0);
            world.put(MUD, at(world, 1, 0), 0);
        });
        assertThat(game).hasToString(BOARD);
        game.step(DOWN);
        game.step(DOWN);
        assertThat(game).hasToString("""
                X~rd.*
                ...d..
                #..v..
                """);
    }

    @Test
    void foodLiesOnPassableItemsAndGivesWayToOthers() {
        Game game = variant.edit(BOARD, world -> {
            int food = at(world, 5, 0);
            world.put(MUD, food, 0);
            assertThat(world.foodCount()).isOne();
            world.moveFood(food, at(world, 5, 1));
            assertThat(world.putFood(food)).isTrue();
            world.put(COIN, at(world, 5, 1), 0);
            assertThat(Stream.of(food, at(world, 5, 1), at(world, 0, 0)).map(world::putFood))
                    .containsOnly(false);
            assertThat(Stream.of(at(world, 5, 1), World.NONE).map(world::removeFood))
                    .containsOnly(false);
            world.putFood(at(world, 5, 2));
            assertThat(world.removeFood(food)).isTrue();
            assertThat(Stream.of(food, at(world, 4, 0), -5, 1 << 20).map(world::isEmpty))
                    .containsExactly(false, true, false, false);
        });
        assertThat(game).hasToString("""
                rrr>.~
                .....c
                #....*
                """);
    }

    @Test
    void heldFoodIsNotReplacedUntilItIsReleased() {
        Game game = variant.edit(BOARD, world -> world.holdFood(at(world, 5, 0)));
        game.step(RIGHT);
        assertThat(game.foodCount()).isZero();
        assertThat(game.isOver()).isFalse();
        Game blocked = game.copy();
        game.edit(variant, 1, world -> world.releaseFood(at(world, 1, 2)));
        assertThat(game.food()).containsExactly(new Cell(1, 2));
        blocked.edit(variant, 1, world -> world.releaseFood(world.snake().segment(0)));
        assertThat(blocked.foodCount()).isOne();
    }

    @Test
    void stackedSegmentsKeepTheTailAndAreTheFirstToShrink() {
        Game game = variant.edit(BOARD, world -> {
            world.grow(0, 3);
            world.shrink(0, 2);
        });
        game.step(DOWN);
        assertThat(List.of(game.snake().length(), game.snake().stacked())).containsExactly(5, 0);
        game.edit(variant, 1, world -> world.shrink(0, 2));
        assertThat(game.toString()).startsWith("..rd.*\n...v..");
        game.edit(variant, 1, world -> world.shrink(0, 99));
        assertThat(game.toString()).startsWith(".....*\n...v..");
    }

    @Test
    void aReversedSnakeFacesAwayFromItsNeck() {
        assertThat(variant.edit("d...\nrr>*\n", world -> world.reverse(0))).hasToString("^...\null*\n");
        assertThat(variant.edit(".>.\n..*\n", world -> world.reverse(0))).hasToString(".<.\n..*\n");
    }

    @Test
    void scoresStayAtZeroOrAbove() {
        Game game = variant.edit(BOARD, world -> {
            world.score(0, -5);
            world.score(0, 3);
        });
        assertThat(game.snake().score()).isEqualTo(3);
    }

    @Test
    void anyPositionCanBeBuilt() {
        Game game = variant.play(
                ">.~*\n>...\n>...\n", rules -> rules.bonus(new BonusRules(10, 5, BonusRules.STANDARD.kinds())));
        game.edit(variant, 38, world -> {
            world.clear();
            world.putFood(at(world, 3, 2));
            world.place(2, at(world, 1, 0), RIGHT);
            world.extend(2, at(world, 0, 0));
            world.place(0, at(world, 3, 1), DOWN);
            world.place(0, at(world, 0, 2), RIGHT);
            world.setGauge(FUEL, 2, 7);
        });
        assertThat(game).hasToString("r>..\n....\n>..*\nplayers: 0,2 - 1,0\n");
        assertThat(game.ticks()).isEqualTo(38);
        assertThat(List.of(game.gauge(FUEL, 0), game.gauge(FUEL, 2))).containsExactly(0, 7);
        game.step(new Direction[] {RIGHT, null, RIGHT});
        assertThat(game.bonus()).isEmpty();
        game.step(new Direction[] {RIGHT, null, RIGHT});
        assertThat(game.bonus()).isPresent();
        assertThatIllegalArgumentException().isThrownBy(() -> game.edit(new Scripted("other/1"), 0, world -> {}));
    }

    @Test
    void aSnakeCanBePlacedOnItsOwnBodyOrOnFoodButNotOnAnotherSnakeOrARock() {
        String board = "rr>.\nr>X*\n";
        Game game = variant.edit(board, world -> {
            world.place(0, at(world, 0, 0), DOWN);
            world.place(1, at(world, 3, 1), UP);
            assertThat(world.foodCount()).isZero();
            assertThat(world.target(1)).isEqualTo(at(world, 3, 1));
            world.putFood(at(world, 3, 0));
        });
        assertThat(game).hasToString("v..*\n..X^\n");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> variant.edit(board, world -> world.place(0, at(world, 0, 1), UP)))
                .withMessageContaining("another snake");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> variant.edit(board, world -> world.place(0, at(world, 2, 1), UP)))
                .withMessageContaining("a wall");
    }

    @Test
    void limitedSightHidesPartOfTheWholeBoardToo() {
        byte[] seen = new byte[14];
        variant.edit(">.....*\n.......", world -> world.setSight(1)).observeBoard(0, seen, 0);
        assertThat(seen).containsExactly(16, 0, 6, 6, 6, 0, 2, 0, 0, 6, 6, 6, 0, 0);
    }

    @Test
    void limitedSightHidesAllButADiscAndTheFood() {
        Game game = variant.edit("......*\n.......\n...>...\n.......\n.......\n", world -> world.setSight(1));
        byte[] seen = new byte[25];
        game.observe(0, 2, seen);
        assertThat(seen).containsExactly(6, 6, 6, 6, 0, 6, 0, 0, 0, 0, 6, 0, 16, 0, 6, 6, 0, 0, 0, 6, 6, 6, 6, 6, 6);
        Game wrapping =
                variant.edit(">......\n.......\n...*...\n.......\n.......\nedges: wrap", world -> world.setSight(1));
        assertThat(List.of(wrapping.isVisible(0, 6, 4), wrapping.isVisible(0, 5, 0), wrapping.isVisible(0, 0, 3)))
                .containsExactly(true, false, false);
        assertThat(Game.parse(BOARD).isVisible(0, 1, 2)).isTrue();
    }

    @Test
    void foodKeepsOutOfWhatSolidItemsSealOffOrMakeADeadEnd() {
        Game game = variant.play("""
                >..X..
                ..*X..
                .XXXXX
                ...XXX
                """);
        Set<Cell> drawn = new HashSet<>();
        game.edit(
                variant,
                0,
                world -> Stream.generate(world::freeCell)
                        .limit(200)
                        .forEach(cell -> drawn.add(world.rules().board().cell(cell))));
        assertThat(drawn).containsOnly(new Cell(1, 0), new Cell(2, 0), new Cell(0, 1), new Cell(1, 1));
    }

    @Test
    void theLastFoodLiesOnAPassableItemRatherThanNowhere() {
        Game game = variant.play("r>*\nul~\n");
        game.step(RIGHT);
        assertThat(game.food()).containsExactly(new Cell(2, 1));
        assertThat(game.step(DOWN)).isEqualTo(Outcome.FILLED_BOARD);
        assertThat(game.ending()).contains(new Ending(Ending.BOARD_FULL, OptionalInt.of(0), ""));
    }

    @Test
    void aBoardClosedBySolidItemsIsNoWin() {
        Game game = variant.play("r>*\nulX\n");
        assertThat(game.step(RIGHT)).isEqualTo(Outcome.ATE);
        assertThat(game.ending()).contains(new Ending(Ending.NO_ROOM, OptionalInt.empty(), ""));
    }

    @Test
    void copiesAndRestartsCoverAllThatAVariantKeepsOnSmallAndLargeBoards() {
        Scripted busy = Scripted.onTick(world -> {
            world.put(List.of(ROCK, COIN, MUD).get(world.random(3)), world.freeCell(), world.state(0));
            world.setState(0, world.state(0) + 1);
            world.setGauge(FUEL, 0, world.state(0));
            world.setSight(world.state(0));
        });
        for (int side : new int[] {12, 300}) {
            Rules rules = Rules.builder()
                    .board(Board.walled(side, side))
                    .variant(busy)
                    .build();
            Game game = Game.start(rules, 1);
            Game other = Game.start(rules, 2);
            Stream.of(UP, UP, RIGHT).forEach(game::step);
            Stream.of(DOWN, DOWN).forEach(other::step);
            other.copyFrom(game);
            Stream.of(game, other).forEach(each -> each.step(RIGHT));
            assertThat(other).hasToString(game.toString());
            assertThat(other.positionHash()).isEqualTo(game.positionHash());
            assertThat(other.gauge(FUEL, 0)).isEqualTo(4);
            other.restart(5);
            assertThat(other).hasToString(Game.start(rules, 5).toString());
            assertThat(other.positionHash()).isEqualTo(Game.start(rules, 5).positionHash());
        }
    }

    @Test
    void everyPartOfAPositionChangesItsHashButTheOrderOfEditsDoesNot() {
        List<Consumer<World>> edits = List.of(
                world -> {},
                world -> world.put(MUD, at(world, 1, 1), 0),
                world -> world.put(MUD, at(world, 1, 1), 1),
                world -> world.put(MUD, at(world, 2, 1), 0),
                world -> world.put(ROCK, at(world, 1, 1), 0),
                world -> world.putFood(at(world, 1, 1)),
                world -> world.moveFood(world.food(0), at(world, 1, 1)),
                world -> world.holdFood(world.food(0)),
                world -> world.setState(3, 1),
                world -> world.setGauge(FUEL, 0, 1),
                world -> world.setSight(1),
                world -> world.grow(0, 1),
                world -> world.shrink(0, 1),
                world -> world.reverse(0),
                world -> world.score(0, 1),
                world -> world.kill(0, "test"));
        assertThat(edits.stream().map(edit -> variant.edit(BOARD, edit).positionHash()))
                .doesNotHaveDuplicates();
        assertThat(variant.edit(BOARD, edits.get(1).andThen(edits.get(3))).positionHash())
                .isEqualTo(
                        variant.edit(BOARD, edits.get(3).andThen(edits.get(1))).positionHash());
        assertThat(Game.parse(">$.\n..*").positionHash())
                .isNotEqualTo(Game.parse(">.$\n..*").positionHash());
    }

    static Stream<Arguments> illegalEdits() {
        ItemKind unlisted = new ItemKind("fog", MUD.role(), MUD.shape(), MUD.tone(), 'f', "");
        return Stream.of(
                illegal("(0, 2) is not floor", world -> world.put(MUD, at(world, 0, 2), 0)),
                illegal("is not floor", world -> world.putFood(World.NONE)),
                illegal("does not list the kind fog", world -> world.put(unlisted, at(world, 1, 1), 0)),
                illegal("no mud is at (1, 1)", world -> world.move(MUD, at(world, 1, 1), at(world, 2, 1))),
                illegal("(1, 1) holds no food", world -> world.moveFood(at(world, 1, 1), at(world, 2, 1))),
                illegal(
                        "is not empty",
                        world -> world.moveFood(world.food(0), world.snake().segment(0))),
                illegal("holds no food", world -> world.holdFood(at(world, 1, 1))),
                illegal("none is held", world -> world.releaseFood(at(world, 1, 1))),
                illegal(
                        "holds a wall or a snake",
                        world -> world.extend(0, world.snake().segment(1))),
                illegal("slot must be", world -> world.setState(World.SLOTS, 1)),
                illegal("bound must be", world -> world.random(0)),
                illegal("growth must be", world -> world.grow(0, -1)),
                illegal("the gauge air", world -> world.setGauge(new Gauge("air", false), 0, 1)),
                illegal("no player 1", world -> world.setGauge(FUEL, 1, 1)),
                illegal("winner must be", world -> world.end("done", 1)),
                illegal("a reason is", world -> world.end("\u001b[2J")),
                illegal("a reason is", world -> world.end(Ending.FAULT)),
                illegal("has a double already", world -> {
                    world.addDouble(0, at(world, 1, 1), UP);
                    world.addDouble(0, at(world, 2, 1), UP);
                }),
                illegal("snake 0 is dead", world -> {
                    world.kill(0, "first");
                    world.grow(0, 1);
                }));
    }

    private static Arguments illegal(String message, Consumer<World> edit) {
        return Arguments.of(message, edit);
    }

    @ParameterizedTest
    @MethodSource("illegalEdits")
    void anIllegalEditEndsTheGameAndNamesTheVariant(String message, Consumer<World> edit) {
        Game game = Scripted.onTick(edit).play(BOARD);
        game.step(RIGHT);
        Ending ending = game.ending().orElseThrow();
        assertThat(ending.reason()).isEqualTo(Ending.FAULT);
        assertThat(ending.winner()).isEmpty();
        assertThat(ending.detail()).startsWith("The variant scripted failed").contains(message);
        assertThat(game.ticks()).isOne();
    }

    @Test
    void aDoubleThatACopyHasReplacedLeavesNoTrace() {
        Scripted variant = new Scripted();
        Game game = variant.edit(">*\n..", world -> world.addDouble(0, at(world, 1, 1), Direction.LEFT));
        game.copyFrom(variant.play(">*\n.."));
        game.restart(1);
        for (Direction move = Direction.RIGHT; !game.isOver(); move = move.right()) {
            game.step(move);
        }
        assertThat(game.snake().outcome()).isEqualTo(Outcome.FILLED_BOARD);
    }

    @Test
    void aDoubleOfTheSecondPlayerBelongsToThatPlayer() {
        Game game = variant.edit(">..*\n>...\n....", world -> world.addDouble(1, at(world, 0, 2), RIGHT));
        game.step(new Direction[] {RIGHT, RIGHT});
        assertThat(game.snake(2).player()).isEqualTo(1);
        assertThat(game.snake(2).head()).isEqualTo(new Cell(1, 2));
    }

    @Test
    void anEditMakesAFinishedGameRunAgain() {
        Game game = variant.edit(BOARD, world -> world.end("rain"));
        assertThat(game.isOver()).isTrue();
        game.edit(variant, 7, world -> {});
        assertThat(game.ending()).isEmpty();
        game.step(UP);
        assertThat(game.ending().orElseThrow().reason()).isEqualTo(Ending.DEATH);
    }

    @Test
    void aCopyHasNoEventsOfTheGameThatItReplaces() {
        Game eater = Game.parse(">*.\n...");
        Game other = eater.copy();
        eater.step(RIGHT);
        other.step(DOWN);
        eater.copyFrom(other);
        assertThat(eater.events()).isEmpty();
    }
}
