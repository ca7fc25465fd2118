package dev.snakekit.bench.engine;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import java.util.SplittableRandom;

/** The moves and positions that the benchmarks share. */
final class Tapes {
    static final int MOVES = 1 << 20;

    private Tapes() {}

    /** Random moves, none the opposite of the one before. */
    static Direction[] random(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Direction[] all = Direction.values();
        Direction[] tape = new Direction[MOVES];
        int heading = 0;
        for (int i = 0; i < tape.length; i++) {
            heading = (heading + random.nextInt(3, 6)) % 4;
            tape[i] = all[heading];
        }
        return tape;
    }

    /** One lap through every cell of a square of even side: from (0, 0) to and fro along the rows, then back up. */
    static Direction[] cycle(int side) {
        Direction[] lap = new Direction[side * side];
        Cell cell = new Cell(0, 0);
        for (int i = 0; i < lap.length; i++) {
            if (cell.x() == 0) {
                lap[i] = cell.y() == 0 ? Direction.RIGHT : Direction.UP;
            } else if (cell.y() % 2 == 0) {
                lap[i] = cell.x() == side - 1 ? Direction.DOWN : Direction.RIGHT;
            } else {
                lap[i] = cell.x() == 1 && cell.y() < side - 1 ? Direction.DOWN : Direction.LEFT;
            }
            cell = cell.towards(lap[i]);
        }
        return lap;
    }

    /** The moves that follow the cycle through the games with seeds 0, 1, 2 and so on. */
    static Direction[] filling(Rules rules) {
        Direction[] lap = cycle(rules.board().width());
        Direction[] tape = new Direction[MOVES];
        Game game = Game.start(rules, 0);
        for (int i = 0, seed = 0; i < tape.length; i++) {
            tape[i] = lap[(int) (game.ticks() % lap.length)];
            game.step(tape[i]);
            if (game.isOver()) {
                game.restart(++seed);
            }
        }
        return tape;
    }

    /** Plays a tape, restarting with the next seed whenever a game ends. Returns the last seed. */
    static long play(Game game, Direction[] tape, long seed) {
        for (Direction move : tape) {
            game.step(move);
            if (game.isOver()) {
                game.restart(++seed);
            }
        }
        return seed;
    }

    static Rules.Builder shortGames(int side) {
        return Rules.builder().board(Board.walled(side, side)).randomStart(1);
    }

    static Rules.Builder onTheCycle(int side) {
        return Rules.builder().board(Board.walled(side, side)).start(new Cell(0, 0), Direction.RIGHT, 1);
    }

    /** A snake of that length along the cycle, with its head about to take the first move of a lap. */
    static Game alongTheCycle(Rules rules, int length) {
        int side = rules.board().width();
        StringBuilder text = new StringBuilder((".".repeat(side) + "\n").repeat(side));
        Direction[] lap = cycle(side);
        Cell cell = new Cell(0, 0);
        text.setCharAt(0, '^');
        for (int i = lap.length - 1; i > lap.length - length; i--) {
            cell = cell.towards(lap[i].opposite());
            text.setCharAt(cell.y() * (side + 1) + cell.x(), "urdl".charAt(lap[i].ordinal()));
        }
        return Game.parse(text.toString(), rules, 1);
    }
}
