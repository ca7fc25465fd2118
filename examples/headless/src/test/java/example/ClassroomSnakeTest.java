package example;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import dev.snakekit.core.testkit.EngineContract;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

class ClassroomSnakeTest extends EngineContract {
    @Override
    protected Arbitrary<Rules> rules() {
        return Arbitraries.integers()
                .between(2, 8)
                .map(side -> Rules.builder()
                        .board(Board.walled(side, side))
                        .start(new Cell(1, 0), Direction.RIGHT, 2)
                        .build());
    }

    @Override
    protected Engine start(Rules rules, Random random) {
        ClassroomSnake game =
                new ClassroomSnake(rules.board().width(), rules.board().height(), random);
        return new Engine() {
            @Override
            public void step(Direction move) {
                game.turn(move.dx(), move.dy());
                game.update();
            }

            @Override
            public List<Cell> body() {
                return game.body.stream().map(at -> new Cell(at.x, at.y)).toList();
            }

            @Override
            public List<Cell> food() {
                return List.of(new Cell(game.apple.x, game.apple.y));
            }

            @Override
            public int score() {
                return game.score;
            }

            @Override
            public boolean isOver() {
                return game.gameOver;
            }
        };
    }
}
