package dev.snakekit.core.bot.autopilot;

import dev.snakekit.core.Board;
import dev.snakekit.core.Bonus;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import dev.snakekit.core.bot.search.IntList;
import dev.snakekit.core.bot.search.SearchGrid;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Steers a snake along one layout of {@link OneWayStreets}: picks its goals and turns its steps into moves. */
public final class StreetStrategy {
    private final OneWayStreets streets;
    private final Occupancy occupancy;
    private final Planner planner;
    private final IntList goals = new IntList();

    /** One bonus is tried between meals, so that bonuses cannot keep the snake from its food. */
    private boolean triedBonus;

    private StreetStrategy(OneWayStreets streets) {
        this.streets = streets;
        this.occupancy = new Occupancy(streets);
        this.planner = new Planner(occupancy);
    }

    /** Empty if the board cannot be covered with streets. */
    public static Optional<StreetStrategy> of(Rules rules, boolean clockwise) {
        return OneWayStreets.of(rules, clockwise).map(StreetStrategy::new);
    }

    /** Reads the snake afresh, and says whether it keeps to these streets or can get onto them. */
    public boolean takeOver(GameView game) {
        planner.dropPlan();
        triedBonus = false;
        return occupancy.lay(game.snake().body(), game.rules().solidTail())
                && (moveInto(occupancy.oldestExit(), game) != null
                        || moveInto(occupancy.oldestExit() ^ 1, game) != null)
                && occupancy.canGetOnStreets();
    }

    /** Whether the body, as last read, keeps to these streets already. */
    public boolean isOnStreets() {
        return occupancy.isOnStreets();
    }

    /** The next move, which must then be played; null if the snake must be read afresh, or leave the streets. */
    public @Nullable Direction choose(GameView game) {
        if (!occupancy.endsAt(game.snake().tail(), game.snake().length())) {
            return null;
        }
        int step = nextStep(game);
        if (step == OneWayStreets.NONE) {
            return null;
        }
        Direction move = moveInto(step, game);
        if (move == null) {
            planner.dropPlan();
            step ^= 1;
            move = occupancy.isOnStreets() ? moveInto(step, game) : null;
        }
        if (move != null) {
            occupancy.advance(step);
            if (contentAhead(game, move) == Content.FOOD) {
                occupancy.grow(1);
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
        return occupancy.canGetOnStreets() ? occupancy.oldestExit() : OneWayStreets.NONE;
    }

    /** The safe move into a street, or null. Of twins it takes the one with food, if there is room to grow. */
    private @Nullable Direction moveInto(int street, GameView game) {
        Board board = game.rules().board();
        Snake snake = game.snake();
        Cell head = snake.head();
        Direction chosen = null;
        for (Direction move : SearchGrid.DIRECTIONS) {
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
            case FOOD -> occupancy.hasRoomToGrow(street) ? 2 : -1;
            case BONUS -> 1;
            default -> 0;
        };
    }

    private static Content contentAhead(GameView game, Direction move) {
        Cell next = game.rules().board().next(game.snake().head(), move).orElseThrow();
        return game.contentAt(next.x(), next.y());
    }
}
