package dev.snakekit.core.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Start;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Group;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.PerProperty;

/** A small engine keeps the contract, and breaks it with each of the mistakes that beginners make. */
class EngineContractTest extends EngineContract {
    enum Mistake {
        NONE(""),
        TURNS_BACK("but the engine ended it|The snake should be|should be over"),
        DIES_ON_ITS_LEAVING_TAIL("but the engine ended it"),
        PASSES_THROUGH_ITSELF("should be over \\(HIT_SELF"),
        LEAVES_BY_THE_RIGHT_EDGE("should be over \\(HIT_WALL"),
        DOES_NOT_GROW("The snake should be"),
        SCORES_TEN("The score should be 1, not 10"),
        PUTS_FOOD_ON_THE_SNAKE("Food should fall on a free cell"),
        MOVES_ITS_FOOD("should stay until it is eaten"),
        HANGS_ON_A_FULL_BOARD("The engine hangs");

        final String message;

        Mistake(String message) {
            this.message = message;
        }
    }

    @Override
    protected Engine start(Rules rules, Random random) {
        return new SmallEngine(rules, random, Mistake.NONE);
    }

    @Property
    void eachMistakeIsCaught(@ForAll("mistakes") Mistake mistake) {
        assertThatThrownBy(() -> trials().sampleStream()
                        .limit(300)
                        .forEach(trial -> trial.run((rules, random) -> new SmallEngine(rules, random, mistake))))
                .hasMessageFindingMatch(mistake.message);
    }

    @Provide
    Arbitrary<Mistake> mistakes() {
        return Arbitraries.of(Mistake.class).filter(mistake -> mistake != Mistake.NONE);
    }

    @Property
    @PerProperty(VariantPropertiesTest.FailsAtOnceOnASmallBoard.class)
    void aFailureShrinks(@ForAll("trials") EngineTrial trial) {
        trial.run((rules, random) -> new SmallEngine(rules, random, Mistake.DOES_NOT_GROW));
    }

    @Example
    void rulesThatItCannotCheckAreRefused() {
        assertThatThrownBy(() -> new EngineTrial(
                        Generators.scenarios(Generators.versusRules()).sample()))
                .hasMessageContaining("one snake");
    }

    /** Our own engine, with food that the contract does not know, stands for one that has all the rules. */
    @Group
    class UnderAllTheRulesThatItTakes extends EngineContract {
        @Override
        protected Arbitrary<Rules> rules() {
            return Generators.withGrowthAndLimits(Generators.loneRules()
                    .filter(rules -> rules.randomStart().isEmpty())
                    .map(rules -> rules.toBuilder().noBonus().build()));
        }

        @Override
        protected Engine start(Rules rules, Random random) {
            return new OurEngine(Game.start(rules, random.nextLong()));
        }
    }

    private record OurEngine(Game game) implements Engine {
        @Override
        public void step(Direction move) {
            game.step(move);
        }

        @Override
        public List<Cell> body() {
            return game.snake().body();
        }

        @Override
        public List<Cell> food() {
            return game.food();
        }

        @Override
        public int score() {
            return game.snake().score();
        }

        @Override
        public boolean isOver() {
            return game.isOver();
        }
    }

    private static final class SmallEngine implements Engine {
        private final List<Cell> body;
        private final int width;
        private final int height;
        private final Random random;
        private final Mistake mistake;
        private Direction heading;
        private Cell food;
        private int score;
        private boolean over;

        SmallEngine(Rules rules, Random random, Mistake mistake) {
            Start start = rules.starts().get(0);
            this.body = new NaiveBoard(rules.board()).straightBody(start.head(), start.heading(), start.length());
            this.heading = start.heading();
            this.width = rules.board().width();
            this.height = rules.board().height();
            this.random = random;
            this.mistake = mistake;
            placeFood();
        }

        @Override
        public void step(Direction move) {
            heading = move != heading.opposite() || mistake == Mistake.TURNS_BACK ? move : heading;
            Cell head = body.get(0).towards(heading);
            List<Cell> solid = body.subList(0, body.size() - (mistake == Mistake.DIES_ON_ITS_LEAVING_TAIL ? 0 : 1));
            over = head.x() < 0
                    || head.y() < 0
                    || head.x() >= width + (mistake == Mistake.LEAVES_BY_THE_RIGHT_EDGE ? 1 : 0)
                    || head.y() >= height
                    || (solid.contains(head) && mistake != Mistake.PASSES_THROUGH_ITSELF);
            body.add(0, head);
            boolean eats = head.equals(food);
            if (!eats || mistake == Mistake.DOES_NOT_GROW) {
                body.remove(body.size() - 1);
            }
            score += !eats ? 0 : mistake == Mistake.SCORES_TEN ? 10 : 1;
            over |= body.size() == width * height && mistake != Mistake.HANGS_ON_A_FULL_BOARD;
            if (!over && (eats || mistake == Mistake.MOVES_ITS_FOOD)) {
                placeFood();
            }
        }

        private void placeFood() {
            do {
                food = new Cell(random.nextInt(width), random.nextInt(height));
            } while (body.contains(food) && mistake != Mistake.PUTS_FOOD_ON_THE_SNAKE);
        }

        @Override
        public List<Cell> body() {
            return new ArrayList<>(body);
        }

        @Override
        public Collection<Cell> food() {
            return List.of(food);
        }

        @Override
        public int score() {
            return score;
        }

        @Override
        public boolean isOver() {
            return over;
        }
    }
}
