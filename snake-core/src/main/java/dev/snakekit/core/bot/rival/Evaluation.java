package dev.snakekit.core.bot.rival;

import static dev.snakekit.core.bot.rival.Territories.FOES;
import static dev.snakekit.core.bot.rival.Territories.NEVER;
import static dev.snakekit.core.bot.rival.Territories.OWN;

import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import dev.snakekit.core.variant.Gauge;
import java.util.List;

/**
 * Rates a position of a running game for one player, against the longest of its foes. The weights were chosen in
 * self-play. Length decides most, as it wins clashes of heads; room counts for more as the board fills.
 */
final class Evaluation {
    private static final int LONGER = 750;
    private static final int SEGMENT = 220;
    private static final int SEGMENT_OF_CLOSE_LEAD = 200;
    private static final int CLOSE_LEAD = 4;

    /** For reaching every spot first, if snakes covered them all. */
    private static final int WHOLE_BOARD = 6000;

    /** Room is less sure where the snake's own body has yet to leave it. */
    private static final int WHOLE_BOARD_UNDER_BODY = -1500;

    private static final int CRAMPED = -5000;
    private static final int SHUT_IN = -1000;
    private static final int STARVING = -1500;

    private static final int OWN_PRIZE = 70;
    private static final int NEXT_TO_PRIZE = 380;
    private static final int TICK_SOONER = 3;
    private static final int STEP_TO_FAR_FOOD = -30;
    private static final int MEAL_WHEN_POINTS_DECIDE = 400;

    /** The steps from which a prize adds nothing to the appetite's part of a rating. */
    private static final int FAR = 30;

    private static final int LIMIT = TreeSearch.DECIDED / 2;

    private final Surroundings near;
    private final Territories territories;
    private final List<Gauge> draining;
    private final boolean pointsDecide;

    /** The weight of a step towards a prize. */
    private long appetite;

    Evaluation(Rules rules, Surroundings near) {
        this.near = near;
        this.territories = new Territories(near);
        this.draining = rules.gauges().stream()
                .filter(gauge -> gauge.perPlayer() && gauge.drain() > 0)
                .toList();
        this.pointsDecide = rules.goal().isPresent() || rules.timeLimit().isPresent();
    }

    /** Where nobody can starve, the appetite grows as meals become rare, or a game could go on for ever. */
    void begin(GameView game) {
        appetite = draining.isEmpty() ? 5 + Math.min(game.ticks() / (2L * game.foodEaten() + 2), 200) : 0;
    }

    int rate(SearchNode node, int player) {
        GameView game = node.game;
        Snake own = game.snake(player);
        Snake foe = longestFoe(game, player);
        boolean alone = foe.player() == player;
        int foeSize = alone ? 0 : size(foe);
        int lead = size(own) - foeSize - node.luck * Math.max(1, game.rules().growth());
        int covered = Math.min(size(own) + foeSize, near.size());
        territories.divide(game, player, lead > 0 ? OWN : FOES);
        long rating = (long) SEGMENT * lead
                + (long) LONGER * Integer.signum(lead)
                + (long) SEGMENT_OF_CLOSE_LEAD * Math.max(-CLOSE_LEAD, Math.min(lead, CLOSE_LEAD))
                + (long) TICK_SOONER * node.haste
                + (long) STEP_TO_FAR_FOOD * near.distanceToFarFood(own.segment(0))
                + rateRoom(OWN, own, covered)
                + ratePrizes(node, OWN, player)
                - (alone ? 0 : rateRoom(FOES, foe, covered) + ratePrizes(node, FOES, foe.player()));
        if (pointsDecide) {
            long points = own.score() - (alone ? 0L : foe.score());
            rating +=
                    MEAL_WHEN_POINTS_DECIDE * (points / Math.max(1, game.rules().pointsPerFood()) - node.luck);
        }
        return (int) Math.max(-LIMIT, Math.min(rating, LIMIT));
    }

    /** With none, the player's own snake. */
    private static Snake longestFoe(GameView game, int player) {
        Snake longest = game.snake(player);
        for (int other = 0; other < game.players(); other++) {
            Snake snake = game.snake(other);
            if (other != player && snake.isAlive() && (longest.player() == player || size(snake) > size(longest))) {
                longest = snake;
            }
        }
        return longest;
    }

    private static int size(Snake snake) {
        return snake.length() + snake.stacked();
    }

    private int rateRoom(int side, Snake snake, int covered) {
        int wholeBoard = WHOLE_BOARD * covered / near.size();
        if (near.spot(snake.segment(0)) == Surroundings.OUTSIDE) {
            // It is far away, or has jumped there.
            return side == OWN ? wholeBoard : 0;
        }
        int room = territories.size(side);
        int hazards = 0;
        for (int hazard = 0; hazard < near.hazards.size(); hazard++) {
            hazards += territories.owns(side, near.hazards.get(hazard)) ? 1 : 0;
        }
        int underBody = 0;
        for (int segment = 1; segment < snake.length(); segment++) {
            underBody += territories.owns(side, near.spot(snake.segment(segment))) ? 1 : 0;
        }
        boolean shutIn = underBody == 0 && room <= size(snake) && territories.firstOpening(side) > room;
        return (wholeBoard * room - wholeBoard * hazards / 2 + WHOLE_BOARD_UNDER_BODY * underBody) / near.size()
                + CRAMPED * 4 / (4 + room)
                + (shutIn ? SHUT_IN : 0);
    }

    private long ratePrizes(SearchNode node, int side, int player) {
        int owned = 0;
        int steps = NEVER;
        for (int prize = 0; prize < near.prizes.size(); prize++) {
            int spot = near.prizes.get(prize);
            if ((node.taken >> prize & 1) == 0 && territories.owns(side, spot)) {
                owned++;
                steps = Math.min(steps, territories.arrival(spot));
            }
        }
        int ticksLeft = ticksLeft(node.game, player);
        long rating = (long) OWN_PRIZE * Math.min(owned, 3)
                + NEXT_TO_PRIZE * 8 / (7 + steps)
                + (steps > ticksLeft ? STARVING * 8 / (8 + ticksLeft) : 0);
        if (side == OWN) {
            // A prize must be worth more taken than lying next to the head, even if it adds no length.
            rating += (long) (OWN_PRIZE + NEXT_TO_PRIZE) * node.prizes;
            rating += appetite * (FAR * node.prizes + FAR - Math.min(steps, FAR));
        }
        return rating;
    }

    /** Until the first of the player's gauges runs out. Food is taken to fill them. */
    private int ticksLeft(GameView game, int player) {
        int least = NEVER;
        for (int i = 0; i < draining.size(); i++) {
            least = Math.min(
                    least, game.gauge(draining.get(i), player) / draining.get(i).drain());
        }
        return least;
    }
}
