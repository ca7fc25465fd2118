package dev.snakekit.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class FurtherStartsTest {
    private static Rules.Builder level(String map) {
        return Rules.builder().level(Level.read("test.level", "map:\n" + map));
    }

    @Test
    void theSecondStartIsTheFirstUpsideDown() {
        Rules rules = level("""
                ..........
                ...>......
                ....##....
                ..........
                ....##....
                ..........
                ..........
                """).players(2).build();
        assertThat(rules.starts())
                .containsExactly(
                        new Start(new Cell(3, 1), Direction.RIGHT, 3), new Start(new Cell(6, 5), Direction.LEFT, 3));
    }

    @Test
    void noStartIsWalledOffFromTheFirst() {
        Rules rules = level("""
                ........#......
                ...>....#......
                ........#......
                ........#......
                ........#......
                ........#......
                """).players(3).build();
        assertThat(rules.starts()).hasSize(3).allMatch(start -> start.head().x() < 8);
    }

    @Test
    void onEveryMazeFourSnakesSurviveGoingStraightOnAtFirst() {
        for (Level maze : Level.builtIn()) {
            Level lone = new Level(
                    maze.name(), "", maze.board(), List.of(maze.starts().get(0)));
            Rules rules = Rules.builder().level(lone).players(4).build();
            Game game = Game.start(rules, 1);
            Direction[] straight = rules.starts(1).stream().map(Start::heading).toArray(Direction[]::new);
            for (int tick = 0; tick < 3; tick++) {
                game.step(straight);
            }
            for (int player = 0; player < 4; player++) {
                assertThat(game.snake(player).isAlive()).as(maze.name()).isTrue();
            }
        }
    }

    @Test
    void aLevelWithNoRoomIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> level("..>\n#..\n").players(2).build())
                .withMessage("the level has room for 1 of 2 players");
    }
}
