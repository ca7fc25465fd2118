package dev.snakekit.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StartsTest {
    @Test
    void twoSnakesMirrorEachOtherWhateverTheSeed() {
        Rules rules = Rules.builder().board(Board.walled(16, 8)).players(2).build();
        assertThat(rules.starts())
                .containsExactly(
                        new Start(new Cell(4, 2), Direction.RIGHT, 3), new Start(new Cell(11, 5), Direction.LEFT, 3));
        assertThat(LongStream.range(0, 20).mapToObj(rules::starts)).containsOnly(rules.starts());
    }

    @Test
    void fourSnakesGetARowEach() {
        Rules rules = Rules.builder().board(Board.walled(16, 8)).players(4).build();
        assertThat(rules.starts().stream().map(Start::head))
                .containsExactly(new Cell(4, 1), new Cell(10, 3), new Cell(5, 4), new Cell(11, 6));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 8})
    void anyTwoHeadsCanMeet(int players) {
        for (Board board :
                List.of(Board.walled(20, 16), Board.walled(11, 11), Board.walled(9, 8), Board.walled(8, 9))) {
            Rules rules = Rules.builder().board(board).players(players).build();
            assertThat(rules.starts().stream()
                            .map(start -> (start.head().x() + start.head().y()) % 2)
                            .distinct())
                    .hasSize(1);
        }
    }

    @Test
    void theSeedDealsThreeStartsEvenly() {
        Rules rules = Rules.builder().players(3).build();
        Game game = Game.start(rules, 0);
        var deals = LongStream.range(0, 6000)
                .mapToObj(seed -> {
                    game.restart(seed);
                    List<Cell> heads = IntStream.range(0, 3)
                            .mapToObj(player -> game.snake(player).head())
                            .toList();
                    assertThat(rules.starts(seed).stream().map(Start::head)).isEqualTo(heads);
                    return heads;
                })
                .collect(Collectors.groupingBy(heads -> heads, Collectors.counting()));
        assertThat(deals.values())
                .hasSize(6)
                .allSatisfy(count -> assertThat(count).isBetween(900L, 1100L));
    }

    @Test
    void aReplayOfDealtStartsIsVersionOneAndKeepsItsRules() {
        Rules rules = Preset.POCKET.rules().toBuilder().players(4).build();
        for (long seed = 0; seed < 10; seed++) {
            String text = new Recorder(rules, seed).replay().toText();
            assertThat(text).startsWith("snakekit replay 1");
            assertThat(Replay.read("a.replay", text).rules()).isEqualTo(rules);
        }
    }

    @Test
    void aLoneStartDoesNotQuietlyUndoPlayers() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rules.builder().players(2).randomStart(3).build())
                .withMessageContaining("2 players");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rules.builder()
                        .players(2)
                        .start(new Cell(5, 5), Direction.UP, 1)
                        .build());
        Rules spread = Rules.builder().randomStart(2).players(2).build();
        assertThat(spread.starts()).extracting(Start::length).containsExactly(2, 2);
        assertThat(spread.toBuilder().randomStart(1).build().players()).isOne();
    }
}
