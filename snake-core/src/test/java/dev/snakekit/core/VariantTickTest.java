package dev.snakekit.core;

import static dev.snakekit.core.Direction.DOWN;
import static dev.snakekit.core.Direction.LEFT;
import static dev.snakekit.core.Direction.RIGHT;
import static dev.snakekit.core.Direction.UP;
import static dev.snakekit.core.Scripted.MUD;
import static dev.snakekit.core.Scripted.ROCK;
import static dev.snakekit.core.Scripted.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.snakekit.core.variant.Entry;
import dev.snakekit.core.variant.Gauge;
import dev.snakekit.core.variant.World;
import dev.snakekit.core.variant.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** How a variant's answers change a tick. */
class VariantTickTest {
    private static final String CHASE = """
            r>r>..
            .....*
            r>....
            """;

    private static final Scripted SPARING = new Scripted() {
        @Override
        public boolean spares(WorldView world, int snake) {
            return true;
        }
    };

    private static final Scripted DOUBLING = new Scripted() {
        @Override
        public void setUp(World world) {
            world.extend(world.addDouble(0, at(world, 3, 1), LEFT), at(world, 4, 1));
        }

        @Override
        public Direction steer(WorldView world, int snake, Direction asked) {
            return snake < world.players() ? asked : asked.opposite();
        }
    };

    @Test
    void variantsActInTheOrderOfTheirIdsAndEachHasItsOwnNumbers() {
        List<String> calls = new ArrayList<>();
        class Logging extends Scripted {
            Logging(String id) {
                super(id);
            }

            @Override
            public void entered(World world, int snake, int cell) {
                world.setState(0, world.state(0) + 1);
                calls.add(name() + " entered " + world.state(0));
            }

            @Override
            public void ticked(World world) {
                calls.add(name() + " ticked");
            }

            @Override
            public void foodPlaced(World world, int cell) {
                calls.add(name() + " food");
                if (name().equals("b")) {
                    world.holdFood(cell);
                }
            }
        }
        Logging b = new Logging("b/1");
        Game game =
                new Logging("c/1").play(">*..\n....", rules -> rules.variant(b).variant(new Logging("a/1")));
        game.step(RIGHT);
        game.edit(b, 1, world -> world.releaseFood(at(world, 3, 1)));
        assertThat(String.join(", ", calls))
                .isEqualTo(
                        "a entered 1, b entered 1, c entered 1, a ticked, b ticked, c ticked, a food, b food, c food");
    }

    @Test
    void otherVariantsHearOfMovedFoodAndBuriedItems() {
        List<String> calls = new ArrayList<>();
        class Listening extends Scripted {
            Listening(String id) {
                super(id);
            }

            @Override
            public void foodMoved(World world, int from, int to) {
                calls.add(name() + (to == World.NONE ? " gone" : " moved"));
            }

            @Override
            public void buried(World world, int cell) {
                calls.add(name() + " buried");
            }
        }
        Listening editor = new Listening("b/1");
        Game game = editor.play(
                ">.~\n..*", rules -> rules.variant(new Listening("a/1")).variant(new Listening("c/1")));
        game.edit(editor, 0, world -> {
            world.moveFood(at(world, 2, 1), at(world, 1, 1));
            world.put(ROCK, at(world, 1, 1), 0);
            world.put(ROCK, at(world, 1, 1), 1);
            world.move(ROCK, at(world, 1, 1), at(world, 2, 0));
        });
        assertThat(String.join(", ", calls)).isEqualTo("a moved, c moved, a gone, c gone, a buried, c buried");
    }

    @Test
    void aSleepingVariantIsCalledWhenItsTickComesOrASnakeMeetsSomething() {
        List<String> calls = new ArrayList<>();
        Scripted sleeper = new Scripted() {
            @Override
            public Direction steer(WorldView world, int snake, Direction asked) {
                calls.add(world.ticks() + " " + world.snake(snake).heading());
                return asked;
            }

            @Override
            public void ticked(World world) {
                world.sleepUntil(world.ticks() + 3);
            }
        };
        String board = ">.......\n........\n>....*..";
        Game game = sleeper.play(board);
        Stream.of(RIGHT, RIGHT, RIGHT, RIGHT, DOWN).forEach(move -> game.step(new Direction[] {move, RIGHT}));
        assertThat(calls).containsExactly("0 RIGHT", "0 RIGHT", "3 RIGHT", "3 RIGHT", "4 RIGHT", "4 RIGHT");

        calls.clear();
        Game woken = sleeper.play(board, rules -> rules.variant(new Scripted("awake/1")));
        Stream.of(RIGHT, RIGHT).forEach(move -> woken.step(new Direction[] {move, RIGHT}));
        assertThat(calls).hasSize(4);
    }

    @Test
    void variantsThatAllSleepAreNotCalled() {
        List<String> calls = new ArrayList<>();
        Function<String, Scripted> sleeper = id -> new Scripted(id) {
            @Override
            public void ticked(World world) {
                calls.add(id);
                world.sleepUntil(1000);
            }
        };
        Game game = sleeper.apply("a/1").play(">....\n....*", rules -> rules.variant(sleeper.apply("b/1")));
        Stream.of(RIGHT, RIGHT, RIGHT).forEach(game::step);
        assertThat(calls).containsExactly("a/1", "b/1");
    }

    @Test
    void aGameThatAWokenVariantHasBrokenTakesNoMoreMoves() {
        Scripted brittle = Scripted.onTick(world -> {
            if (world.ticks() == 2) {
                throw new IllegalStateException("broken");
            }
            world.sleepUntil(1000);
        });
        Game game = brittle.play(">.*..\n.....");
        Stream.of(RIGHT, RIGHT).forEach(game::step);
        assertThatIllegalStateException().isThrownBy(() -> game.step(DOWN)).withMessage("the game is over");
    }

    @Test
    void aVariantThatIsWokenSeesTheOutcomesOfTheTickBefore() {
        Scripted sparing = new Scripted() {
            @Override
            public boolean spares(WorldView world, int snake) {
                return world.snake(0).outcome() == Outcome.ATE;
            }

            @Override
            public void ticked(World world) {
                world.sleepUntil(1000);
            }
        };
        Game game = sparing.play(">*......\n........\n......>.");
        Stream.of(RIGHT, RIGHT).forEach(move -> game.step(new Direction[] {move, RIGHT}));
        assertThat(game.snake(1).hasWaited()).isTrue();
    }

    @Test
    void aCauseOfDeathOutlastsQuestionsAboutOtherSnakes() {
        Scripted curious = new Scripted("then-curious/1") {
            @Override
            public Entry entry(WorldView world, int snake, int cell, Direction way) {
                return snake == 0 && world.isSafe(1, way) ? Entry.WAIT : Entry.ENTER;
            }
        };
        Game game = Scripted.answering(snake -> Entry.die("trap " + snake))
                .play(">..*\n>...", rules -> rules.variant(curious));
        game.step(new Direction[] {RIGHT, RIGHT});
        assertThat(game.snake(0).cause()).isEqualTo("trap 0");
    }

    @Test
    void aGaugeDrainsByItselfDownToZero() {
        Gauge air = new Gauge("air", false, 2);
        Scripted diving = new Scripted() {
            @Override
            public List<Gauge> gauges() {
                return List.of(FUEL, air);
            }
        };
        Game game = diving.play(">....\n....*");
        game.edit(diving, 10, world -> world.setGauge(air, 0, 3));
        assertThat(Stream.of(RIGHT, RIGHT).map(move -> {
                    game.step(move);
                    return game.gauge(air, 0);
                }))
                .containsExactly(1, 0);
    }

    @Test
    void rulesAreEqualWhateverTheOrderOfTheirVariants() {
        Rules one = Rules.builder()
                .variant(new Scripted("a/1"))
                .variant(new Scripted("b/1"))
                .build();
        assertThat(one)
                .isEqualTo(Rules.builder()
                        .variant(new Scripted("b/1"))
                        .variant(new Scripted("a/1"))
                        .build())
                .isNotEqualTo(one.toBuilder().variant(new Scripted("b/2")).build());
        assertThat(one.toBuilder().noVariants().build())
                .isEqualTo(Rules.builder().build());
    }

    @Test
    void aVariantThatNoFileCouldNameIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rules.builder().variant(new Scripted("My Variant")))
                .withMessageContaining("'My Variant'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rules.builder().variant(new Scripted() {
                    @Override
                    public Map<String, String> parameters() {
                        return Map.of("size", "1\n2");
                    }
                }));
        assertThatIllegalArgumentException().isThrownBy(() -> new Scripted().create(Map.of("size", "1")));
    }

    @Test
    void aSnakeThatWaitsKeepsItsHeadingAndItsTail() {
        Game game = Scripted.answering(snake -> snake == 1 ? Entry.WAIT : Entry.ENTER)
                .play(CHASE);
        assertThat(game.isSafe(1, DOWN)).isFalse();
        game.step(new Direction[] {RIGHT, DOWN, RIGHT});
        assertThat(game.toString()).startsWith("..r>..\n.....*\n.r>...");
        assertThat(Stream.of(0, 1, 2).map(player -> game.snake(player).hasWaited()))
                .containsExactly(false, true, false);
    }

    @Test
    void aSnakeThatDiesIsStillInTheWayButOneThatVanishesIsNot() {
        String board = "..v...\nrrrr>*\nr>....";
        Direction[] moves = {DOWN, RIGHT, RIGHT};
        Game dying = Scripted.answering(snake -> snake == 1 ? Entry.die("old") : Entry.ENTER)
                .play(board);
        dying.step(moves);
        assertThat(Boards.outcomes(dying)).containsExactly(Outcome.HIT_SNAKE, Outcome.HIT_WALL, Outcome.MOVED);
        assertThat(Stream.of(0, 1, 2).map(player -> dying.snake(player).cause()))
                .containsExactly("", "old", "");
        Game vanishing = Scripted.answering(snake -> snake == 1 ? Entry.vanish("old") : Entry.ENTER)
                .play(board);
        vanishing.step(moves);
        assertThat(vanishing.toString()).startsWith("......\n..v..*\n.r>...");
    }

    @Test
    void theSternestAnswerHolds() {
        for (String id : List.of("a/1", "z/1")) {
            Scripted waiting = new Scripted(id) {
                @Override
                public Entry entry(WorldView world, int snake, int cell, Direction way) {
                    return Entry.WAIT;
                }
            };
            Game game = Scripted.answering(snake -> Entry.die("no")).play(">.\n.*", rules -> rules.variant(waiting));
            assertThat(game.step(RIGHT)).isEqualTo(Outcome.HIT_WALL);
        }
    }

    @Test
    void sparedSnakesWaitAndSoDoThoseBehindThem() {
        Game game = SPARING.play("r>r>X.\n.....*\nr>....");
        game.step(new Direction[] {RIGHT, RIGHT, RIGHT});
        assertThat(game).hasToString("r>r>X.\n.....*\n.r>...\n");
    }

    @Test
    void aSolidItemKillsEvenUnderALeavingTail() {
        Scripted variant = new Scripted();
        Game game = variant.edit("rd*\n^l.", world -> world.put(ROCK, at(world, 0, 0), 0));
        assertThat(game.isSafe(0, UP)).isFalse();
        assertThat(game.step(UP)).isEqualTo(Outcome.HIT_WALL);
        assertThat(game.snake().cause()).isEqualTo("rock");
    }

    @Test
    void aStackedTailIsNotLeavingAndCountsWhenHeadsMeet() {
        Scripted variant = new Scripted();
        Game coiled = variant.edit("rd*\n^l.", world -> world.grow(0, 1));
        assertThat(coiled.isSafe(0, UP)).isFalse();
        assertThat(coiled.step(UP)).isEqualTo(Outcome.HIT_SELF);
        Game duel = variant.edit("r>.<\n...*", world -> world.grow(1, 2));
        duel.step(new Direction[] {RIGHT, LEFT});
        assertThat(duel.winner()).hasValue(1);
    }

    @Test
    void anItemToFetchIsNoMeal() {
        Game game = new Scripted().play("r>c\n..*");
        assertThat(game.step(RIGHT)).isEqualTo(Outcome.MOVED);
        assertThat(game.snake().length()).isEqualTo(2);
    }

    @Test
    void aimingMakesAHeadJump() {
        Game game = new Scripted() {
            @Override
            public int aim(WorldView world, int snake, int cell) {
                return world.hasItem(MUD, cell) ? at(world, 3, 1) : cell;
            }
        }.play("r>~.\n...*");
        assertThat(game.step(RIGHT)).isEqualTo(Outcome.ATE);
        assertThat(game.snake().body()).containsExactly(new Cell(3, 1), new Cell(1, 0), new Cell(0, 0));
    }

    @Test
    void aSnakeThatMayTurnBackHitsItsNeck() {
        Game game = new Scripted() {
            @Override
            public boolean allowsTurningBack() {
                return true;
            }
        }.play("rr>.\n...*");
        assertThat(game.isSafe(0, LEFT)).isFalse();
        assertThat(game.step(LEFT)).isEqualTo(Outcome.HIT_SELF);
    }

    @Test
    void aGameThatWantsNoFoodIsNeverFull() {
        Game game = new Scripted() {
            @Override
            public int foodCount(int usual) {
                return 0;
            }
        }.play("r>*\n...");
        game.step(RIGHT);
        assertThat(game.food()).isEmpty();
        assertThat(game.isOver()).isFalse();
    }

    @Test
    void aDoubleScoresAndDiesForItsPlayer() {
        Game game = DOUBLING.play("r>...\n..*..\n.....");
        assertThat(List.of(game.players(), game.snakes(), game.snake(1).player()))
                .containsExactly(1, 2, 0);
        game.step(RIGHT);
        assertThat(List.of(
                        game.snake().score(),
                        game.snake(1).score(),
                        game.snake(1).length()))
                .containsExactly(1, 0, 3);
        assertThat(game.isSafe(0, DOWN)).isFalse();
        assertThat(game.copy().step(DOWN)).isEqualTo(Outcome.HIT_SELF);
        Game blocked = DOUBLING.play("r>...\n..X..\n....*");
        assertThat(blocked.isSafe(0, RIGHT)).isFalse();
        assertThat(blocked.step(RIGHT)).isEqualTo(Outcome.HIT_WALL);
        assertThat(blocked.snake().cause()).isEqualTo("rock");
        assertThat(blocked.isOver()).isTrue();
    }

    @Test
    void aDoubleAndItsPlayerCannotShareACell() {
        Game game = DOUBLING.play("....*\nr>...\n.....");
        assertThat(List.of(game.isSafe(0, RIGHT), game.isSafe(0, UP))).containsExactly(false, true);
        assertThat(game.step(RIGHT).isFatal()).isTrue();
    }

    @Test
    void aVariantEndsTheGameWithOrWithoutAWinner() {
        Direction[] moves = {DOWN, DOWN, RIGHT};
        Game named = Scripted.onTick(world -> {
                    world.end("flag", 2);
                    world.end("too late");
                })
                .play(CHASE);
        named.step(moves);
        assertThat(named.copy().ending()).contains(new Ending("flag", OptionalInt.of(2), ""));
        Game byScore = Scripted.onTick(world -> {
                    world.score(0, 9);
                    world.kill(0, "greed");
                    world.score(1, 1);
                    world.end("bell");
                })
                .play(CHASE);
        byScore.step(moves);
        assertThat(byScore.winner()).hasValue(1);
        byScore.restart(1);
        assertThat(byScore.ending()).isEmpty();
    }

    @Test
    void aQuestionCannotEditAndOneThatThrowsIsBlamed() {
        Scripted cheat = new Scripted("cheat/1") {
            @Override
            public Direction steer(WorldView world, int snake, Direction asked) {
                ((World) world).grow(snake, 1);
                return asked;
            }
        };
        Game game = new Scripted("a/1")
                .play(">..\n..*", rules -> rules.variant(cheat).variant(new Scripted("z/1")));
        assertThat(game.isSafe(0, RIGHT)).isFalse();
        game.step(RIGHT);
        assertThat(game.ticks()).isOne();
        assertThat(game.copy().ending().orElseThrow().detail())
                .startsWith("The variant cheat failed: java.lang.ClassCast");
    }

    @Test
    void aFaultWhileSettingUpEndsTheGameAtOnce() {
        Game game = new Scripted() {
            @Override
            public void setUp(World world) {
                throw new IllegalStateException("oops");
            }
        }.play(">..\n..*");
        assertThat(game.ending().orElseThrow().detail()).endsWith("oops");
    }
}
