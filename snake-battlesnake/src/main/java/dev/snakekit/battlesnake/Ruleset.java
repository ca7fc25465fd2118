package dev.snakekit.battlesnake;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import java.util.Locale;

/** Battlesnake's official rulesets. */
public enum Ruleset {
    /** The last snake wins. */
    STANDARD,
    /** One snake lasts as long as it can. */
    SOLO,
    /** Heads wrap around the edges. */
    WRAPPED,
    /** Snakes grow on every turn, and never starve. */
    CONSTRICTOR,
    /** Every 25 turns, hazards cover one more side of the board. */
    ROYALE;

    /** The rules for that many snakes on the usual board of 11x11. */
    public Rules rules(int players) {
        return rules(players, 11);
    }

    /**
     * The rules for that many snakes on a square board.
     *
     * @throws IllegalArgumentException unless the side is from 7 to {@value Request#MAX_SIDE}, and there are from 1 to
     *     {@value Rules#MAX_PLAYERS} snakes, or one for {@link #SOLO}
     */
    public Rules rules(int players, int side) {
        BattlesnakeVariant.requireBetween("the board's side", side, Opening.MIN_SIDE, Request.MAX_SIDE);
        if (this == SOLO && players != 1) {
            throw new IllegalArgumentException("solo is for one snake, not " + players);
        }
        return rules(Board.walled(side, side).withWrap(this == WRAPPED), players, variant());
    }

    /** This ruleset's official settings. Whether heads wrap is a matter of the board. */
    public BattlesnakeVariant variant() {
        BattlesnakeVariant usual = new BattlesnakeVariant();
        return new BattlesnakeVariant(
                usual.foodChance(),
                usual.minimumFood(),
                usual.hazardDamage(),
                this == ROYALE ? 25 : 0,
                this == CONSTRICTOR);
    }

    /** The starts are bare heads, for the variant or a request to replace. */
    static Rules rules(Board board, int players, BattlesnakeVariant variant) {
        BattlesnakeVariant.requireBetween("the number of snakes", players, 1, Rules.MAX_PLAYERS);
        Rules.Builder rules = Rules.builder().board(board).growth(0).variant(variant);
        rules.start(new Cell(0, 0), Direction.UP, 1);
        for (int player = 1; player < players; player++) {
            rules.addStart(new Cell(player % board.width(), player / board.width()), Direction.UP, 1);
        }
        return rules.build();
    }

    /** Its name in the protocol, such as {@code standard}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
