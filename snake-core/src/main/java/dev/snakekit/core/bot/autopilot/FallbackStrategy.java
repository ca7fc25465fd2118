package dev.snakekit.core.bot.autopilot;

import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import dev.snakekit.core.bot.search.BreadthFirstSearch;
import dev.snakekit.core.bot.search.BreadthFirstSearch.Lane;
import dev.snakekit.core.bot.search.IntList;
import dev.snakekit.core.bot.search.MealSearch;
import dev.snakekit.core.bot.search.Moves;
import dev.snakekit.core.bot.search.ScratchGame;
import dev.snakekit.core.bot.search.SearchGrid;
import java.util.List;
import java.util.function.Predicate;

/**
 * The autopilot's way to play off the {@link OneWayStreets}, under any rules. It takes a line from the {@link
 * MealSearch} if there is an {@link EscapeSearch} from its end, and otherwise plays for time. It makes a safe move
 * whenever there is one, but proves no win.
 */
public final class FallbackStrategy {
    // The longer it goes without a meal, in ticks for each cell, the more it dares, so that every game ends.
    private static final int TRIES_HARDER = 1;
    private static final int NEEDS_NO_SLACK = 4;
    private static final int NEEDS_NO_WAY_OUT = 16;
    private static final int GIVES_UP = 20;

    /** Some searches take as long as many moves, so they are tried again only after about this many ticks. */
    private static final int RETRY = 23;

    /** Spare steps in a winding way out, for food that turns up on it. */
    private static final int WINDING_SLACK = 3;

    /** A snake with no way out still eats if that leaves it this share of its room. */
    private static final double ROOM_TO_KEEP = 0.8;

    private final SearchGrid grid;
    private final BreadthFirstSearch search;
    private final EscapeSearch escape;
    private final WindingSearch winding;
    private final MealSearch meals;
    private final ScratchGame trial;
    private final ScratchGame beyond;
    private final boolean hasVariants;

    /** The moves still to make on the way to food. */
    private final IntList line = new IntList();

    /** The cells of the way out from the end of that line, the next one last. A later search may miss it. */
    private final IntList wayOut = new IntList();

    private final IntList shortest = new IntList();
    private final IntList bestWayOut = new IntList();
    private boolean tailsStay;
    private int foodEaten;
    private long ticksSinceMeal;
    private long lastTick;
    private long nextRepair;

    public FallbackStrategy(GameView game) {
        this.grid = new SearchGrid(game.rules());
        this.search = new BreadthFirstSearch(grid);
        this.escape = new EscapeSearch(search);
        this.winding = new WindingSearch(grid);
        this.meals = new MealSearch(game);
        this.trial = new ScratchGame(game);
        this.beyond = new ScratchGame(game);
        this.hasVariants = !game.rules().variants().isEmpty();
    }

    public Direction choose(GameView game) {
        ticksSinceMeal = game.foodEaten() == foodEaten ? ticksSinceMeal + 1 : 0;
        foodEaten = game.foodEaten();
        if (game.ticks() != lastTick + 1 || (line.size() > 0 && !isLineStillGood(game))) {
            forgetPlans();
        }
        lastTick = game.ticks();
        List<Direction> moves = Moves.safe(game, 0);
        if (moves.isEmpty()) {
            return game.snake().heading();
        }
        if (hasWaited(GIVES_UP)) {
            return moves.get(Moves.jitter(game, 0, moves.size()));
        }
        tailsStay = trial.keepsGrowing(game, 0);
        if (line.size() == 0 && !findLine(game)) {
            line.clear();
            return playForTime(game, moves);
        }
        return SearchGrid.DIRECTIONS.get(line.removeFirst());
    }

    /** Forgets the last game. */
    public void restart() {
        ticksSinceMeal = 0;
        nextRepair = 0;
        forgetPlans();
    }

    private boolean hasWaited(long ticksForEachCell) {
        return ticksSinceMeal > ticksForEachCell * grid.size();
    }

    private void forgetPlans() {
        line.clear();
        wayOut.clear();
    }

    /** Variants may move food and raise walls on the way, and somebody else may have steered. */
    private boolean isLineStillGood(GameView game) {
        trial.load(game, 0);
        return trial.play(line) && (trial.hasGained() || trial.hasTouchedFood());
    }

    private boolean findLine(GameView game) {
        Predicate<ScratchGame> isGood = after -> isWorthReaching(after, game);
        if (!findPath(game, Lane.ANY)) {
            return false;
        }
        shortest.copyFrom(line);
        if (meals.follow(game, 0, line, isGood)) {
            return true;
        }
        if (hasVariants && game.ticks() >= nextRepair) {
            if (meals.repair(game, 0, line, isGood)) {
                return true;
            }
            nextRepair = game.ticks() + RETRY;
        }
        if (findPath(game, Moves.jitter(game, 0, 2) == 0 ? Lane.RIGHT : Lane.LEFT)
                && meals.follow(game, 0, line, isGood)) {
            return true;
        }
        // What a variant asks to have fetched is worth it, even if the gain does not show.
        line.copyFrom(shortest);
        trial.load(game, 0);
        return hasVariants
                && trial.play(line)
                && trial.hasTouchedFood()
                && !trial.hasGained()
                && !trial.hasLostPoints()
                && isGood.test(trial);
    }

    private boolean findPath(GameView game, Lane lane) {
        grid.read(game, tailsStay);
        return search.findFood(game, 0, Integer.MAX_VALUE, lane, line);
    }

    /** Walls that have gone in a trial may have gone by luck, so they still count. */
    private void read(ScratchGame after, GameView now) {
        grid.read(after.game(), tailsStay);
        grid.addSolidItems(now);
    }

    /** Keeps the way out from there, if so. */
    private boolean isWorthReaching(ScratchGame after, GameView now) {
        if (after.game().isOver() || hasWaited(NEEDS_NO_WAY_OUT)) {
            wayOut.clear();
            return true;
        }
        if (hasVariants && beyond.endurance(after) < ScratchGame.HORIZON) {
            return false;
        }
        read(after, now);
        if (escape.exists(after.game().snake())
                && (escape.hasSlack()
                        ? !escape.isStretched() || hasVariants || hasWaited(TRIES_HARDER)
                        : hasWaited(NEEDS_NO_SLACK))) {
            escape.copyWayTo(wayOut);
            return true;
        }
        if (hasWaited(TRIES_HARDER)
                && Moves.jitter(now, 0, RETRY) == 0
                && winding.find(
                        grid.head(after.game().snake()), hasWaited(NEEDS_NO_SLACK) ? 0 : WINDING_SLACK, wayOut)) {
            return true;
        }
        if (wayOut.size() > 0 || !hasVariants) {
            return false;
        }
        long roomAfter = escape.room() + after.game().ticks() - now.ticks();
        grid.read(now, tailsStay);
        return !escape.exists(now.snake()) && roomAfter >= ROOM_TO_KEEP * escape.room();
    }

    /**
     * Prefers the move with the longest way out, which leaves the most room. Next come a way out that needs detours,
     * the way out that it found earlier, one with no slack, and the move with the most room.
     */
    private Direction playForTime(GameView game, List<Direction> moves) {
        Direction jitter = hasWaited(TRIES_HARDER) ? moves.get(Moves.jitter(game, 0, moves.size())) : null;
        int known = wayOut.size() > 0 ? wayOut.removeLast() : SearchGrid.WALL;
        Direction best = moves.get(0);
        long highest = Long.MIN_VALUE;
        boolean keepsWay = false;
        bestWayOut.clear();
        for (Direction move : moves) {
            trial.load(game, 0);
            if (!trial.play(move.ordinal())) {
                continue;
            }
            int cell = grid.head(trial.game().snake());
            boolean hasNewWay = canEscape(game) && (escape.hasSlack() || cell != known);
            long rating = hasNewWay ? rateWayOut(move == jitter) : cell == known ? 1 : rateRoom(cell);
            if (hasVariants) {
                int dangers = 2 * (ScratchGame.HORIZON - beyond.endurance(trial)) + (trial.hasLostPoints() ? 1 : 0);
                rating -= 8L * grid.size() * dangers;
            }
            if (rating > highest) {
                highest = rating;
                best = move;
                keepsWay = !hasNewWay && cell == known;
                bestWayOut.clear();
                if (hasNewWay) {
                    escape.copyWayTo(bestWayOut);
                }
            }
        }
        if (!keepsWay) {
            wayOut.copyFrom(bestWayOut);
        }
        return best;
    }

    private long rateWayOut(boolean isFavoured) {
        return !escape.hasSlack() ? 0 : isFavoured ? 2L * grid.size() : escape.isStretched() ? 2 : 2 + escape.ticks();
    }

    /** Below zero. Keeping to the walls wastes the least of the room. */
    private long rateRoom(int cell) {
        return 4L * (escape.room() - grid.size() - 1) - grid.vacantAround(cell);
    }

    /** Whether the snake of the trial has a way out. Food on it holds the tail back, or does what a variant likes. */
    private boolean canEscape(GameView game) {
        Snake snake = trial.game().snake();
        read(trial, game);
        if (!escape.exists(snake)) {
            return false;
        }
        if (!escape.passes(cell -> grid.holds(game, cell, Content.FOOD))) {
            return true;
        }
        if (hasVariants) {
            grid.addFood(trial.game());
        } else {
            grid.lay(snake, game.rules().growth());
        }
        return escape.exists(snake);
    }
}
