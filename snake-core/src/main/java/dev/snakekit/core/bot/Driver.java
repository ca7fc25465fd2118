package dev.snakekit.core.bot;

import dev.snakekit.core.Board;
import dev.snakekit.core.Bonus;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import org.jspecify.annotations.Nullable;

/** Drives a game's snake along one layout of {@link Streets}: picks its goals and turns its steps into moves. */
final class Driver {
    private final Streets streets;
    private final Trail trail;
    private final Planner planner;
    private final IntList goals = new IntList();

    /** One bonus is tried between meals, so that bonuses cannot keep the snake from its food. */
    private boolean triedBonus;

    Driver(Streets streets) {
        this.streets = streets;
        this.trail = new Trail(streets);
        this.planner = new Planner(trail);
    }

    /** Reads the snake afresh, and says whether it keeps to these streets or can get onto them. */
    boolean takeOver(GameView game) {
        planner.dropPlan();
        triedBonus = false;
        return trail.lay(game.snake().body(), game.rules().solidTail())
                && (moveInto(trail.stalestExit(), game) != null || moveInto(trail.stalestExit() ^ 1, game) != null)
                && trail.canBecomeLawful();
    }

    /** Whether the body, as last read, keeps to these streets already. */
    boolean isLawful() {
        return trail.isLawful();
    }

    /** The next move, which must then be played; null if the snake must be read afresh, or leave the streets. */
    @Nullable
    Direction drive(GameView game) {
        if (!trail.endsAt(game.snake().tail(), game.snake().length())) {
            return null;
        }
        int step = nextStep(game);
        if (step == Streets.NONE) {
            return null;
        }
        Direction move = moveInto(step, game);
        if (move == null) {
            planner.dropPlan();
            step ^= 1;
            move = trail.isLawful() ? moveInto(step, game) : null;
        }
        if (move != null) {
            trail.advance(step);
            if (contentAhead(game, move) == Content.FOOD) {
                trail.grow(1);
                planner.dropPlan();
                triedBonus = false;
            }
        }
        return move;
    }

    private int nextStep(GameView game) {
        Bonus bonus = triedBonus ? null : game.bonus().orElse(null);
        if (bonus != null) {
            triedBonus = true;
            goals.clear();
            goals.add(streets.at(bonus.cell()));
            planner.aimAt(goals, bonus.ticksLeft());
        }
        if (!planner.hasPlan()) {
            goals.clear();
            game.food().forEach(food -> goals.add(streets.at(food)));
            planner.aimAt(goals, Integer.MAX_VALUE);
        }
        if (planner.hasPlan()) {
            return planner.nextStep();
        }
        return trail.canBecomeLawful() ? trail.stalestExit() : Streets.NONE;
    }

    /** The safe move into a street, or null. Of twins it takes the one with food, if there is room to grow. */
    private @Nullable Direction moveInto(int street, GameView game) {
        Board board = game.rules().board();
        Snake snake = game.snake();
        Cell head = snake.head();
        Direction chosen = null;
        for (Direction move : Floor.DIRECTIONS) {
            Cell next = board.next(head, move).orElse(null);
            if (next != null
                    && streets.at(next) == street
                    && move != snake.heading().opposite()
                    && game.isSafe(0, move)
                    && (chosen == null || appeal(game, move, street) > appeal(game, chosen, street))) {
                chosen = move;
            }
        }
        return chosen;
    }

    private int appeal(GameView game, Direction move, int street) {
        return switch (contentAhead(game, move)) {
            case FOOD -> trail.hasRoomToGrow(street) ? 2 : -1;
            case BONUS -> 1;
            default -> 0;
        };
    }

    private static Content contentAhead(GameView game, Direction move) {
        Cell next = game.rules().board().next(game.snake().head(), move).orElseThrow();
        return game.contentAt(next.x(), next.y());
    }
}
