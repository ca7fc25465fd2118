package dev.snakekit.core.bot.rival;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.Games;
import dev.snakekit.core.bot.Rival;
import dev.snakekit.core.bot.SearchingBot;
import dev.snakekit.core.variant.Variants;
import java.lang.management.ManagementFactory;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class ExpertBotTest {
    private static final Rules DUEL =
            Rules.builder().board(Board.walled(12, 10)).players(2).build();

    private final SearchingBot expert = (SearchingBot) Rival.EXPERT.create();
    private int asked;

    private static Bot quickExpert() {
        return new ExpertBot(40_000)::choose;
    }

    private Direction chooseAmong(int positions, Game game) {
        asked = 0;
        return expert.choose(game, 0, () -> ++asked > positions);
    }

    @Test
    void beatsHardOnAFifthOfItsBudget() {
        int wins = 0;
        for (int seed = 0; seed < 30; seed++) {
            int side = seed % 2;
            Bot[] bots = new Bot[2];
            bots[side] = quickExpert();
            bots[1 - side] = Rival.HARD.create();
            wins += Games.finish(Game.start(DUEL, seed), bots).winner().equals(OptionalInt.of(side)) ? 1 : 0;
        }

        assertThat(wins).isGreaterThanOrEqualTo(24);
    }

    @Test
    void twoDoNotCircleEachOtherForEver() {
        for (int seed = 0; seed < 6; seed++) {
            Rules rules = DUEL.toBuilder().wrap(seed % 2 == 0).build();

            Game game = Games.play(Game.start(rules, seed), 5000, quickExpert(), quickExpert());

            assertThat(game.isOver()).as(game::toString).isTrue();
        }
    }

    @Test
    void leavesFoodToKeepAFoeAgainstTheWallUntilItDies() {
        Game game = Game.parse("""
                ....*.....
                ..........
                rrrr>.....
                .rr>......
                """);

        Games.play(game, 8, expert, Rival.EXPERT.create());

        assertThat(game.winner()).hasValue(0);
    }

    @Test
    void fetchesKeysToReachItsFood() {
        Game game = Game.start(Rules.builder().variant(Variants.keys()).build(), 1);

        assertThat(Games.play(game, 300, quickExpert()).foodEaten()).isGreaterThanOrEqualTo(5);
    }

    @Test
    void stoppedAtOnceItStillMakesASafeMove() {
        Game game = Game.parse("""
                *..rr>
                ......
                """);

        assertThat(chooseAmong(0, game)).isEqualTo(Direction.DOWN);
    }

    @Test
    void searchesUntilItIsStoppedAndNoLonger() {
        chooseAmong(5000, Game.start(DUEL, 1));

        assertThat(asked).isEqualTo(5001);
    }

    @Test
    void allocatesNothingForAPosition() {
        Game game = Game.start(DUEL, 1);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        chooseAmong(50_000, game);

        long before = threads.getCurrentThreadAllocatedBytes();
        chooseAmong(50_000, game);

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
    }
}
