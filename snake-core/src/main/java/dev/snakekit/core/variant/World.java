package dev.snakekit.core.variant;

import dev.snakekit.core.Direction;

/**
 * A game as one variant changes it. It is good only during the call that it is given to. Edits allocate nothing, once
 * the game has held as many items before. An illegal one, such as an item on a wall of the board, throws an
 * {@link IllegalArgumentException}, which ends the game.
 */
public interface World extends WorldView {
    /** Sets one of the variant's own numbers. */
    void setState(int slot, int value);

    /** Sets a player's figure on one of the variant's gauges. */
    void setGauge(Gauge gauge, int player, int value);

    /** Lets players see only that far around their heads, and a cell around food; 0 shows all. */
    void setSight(int radius);

    /**
     * For speed, tells the game that before that tick it may leave out the variant's calls on a tick where every snake
     * simply moves to a free cell. Such calls must then do nothing anyway. It holds until the variant is next called.
     */
    void sleepUntil(long tick);

    /** A number from 0 to {@code bound - 1}, from the game's seeded generator. */
    int random(int bound);

    /** A random cell where food could fall: empty, within reach and in no dead end. {@link #NONE} if there is none. */
    int freeCell();

    /** Whether a cell is floor with no snake, food or item on it. Any number may be asked about. */
    boolean isEmpty(int cell);

    /** Puts an item on a floor cell, or gives the one that is there a new value. */
    void put(ItemKind kind, int cell, int value);

    /** Takes an item off, and says whether there was one. From under a head that has just come, it counts as eaten. */
    boolean remove(ItemKind kind, int cell);

    /** Moves an item, with its value, to another floor cell. */
    void move(ItemKind kind, int from, int to);

    /** Has the other variants give up their items on a floor cell, as a solid item there would. */
    void bury(int cell);

    /** Adds food, unless the cell holds a snake, a wall, food or something to fetch. Says whether it did. */
    boolean putFood(int cell);

    /** Takes food off, and says whether there was any. The game replaces what is missing. */
    boolean removeFood(int cell);

    /** Moves food to an empty cell. */
    void moveFood(int from, int to);

    /** Takes food off the board, but keeps the game from replacing it until {@link #releaseFood}. */
    void holdFood(int cell);

    /** Puts held food on a cell, and tells the later variants. If it cannot lie there, the game places it. */
    void releaseFood(int cell);

    /** Stacks segments on a snake's tail, which then stays for as many moves. */
    void grow(int snake, int segments);

    /** Takes segments off a snake's tail, stacked ones first, but never the head. */
    void shrink(int snake, int segments);

    /** Swaps a snake's head and tail. It then faces away from its new neck. */
    void reverse(int snake);

    /** Adds to the score of a snake's player or, if negative, takes from it, down to 0. */
    void score(int snake, int points);

    /** Kills a snake's player, for a cause of a word or two. */
    void kill(int snake, String cause);

    /** The cell that a snake went for on its latest tick, even if it waited or died. */
    int target(int snake);

    /** Ends the game. Alone that is no win; of several, the living one with the best score wins. */
    void end(String reason);

    /** Ends the game with that winner, or with {@link #NONE}. */
    void end(String reason, int winner);

    /** Takes all snakes, food and items off the board. A snake that is not {@linkplain #place placed} again is dead. */
    void clear();

    /** Makes a snake a living head on that cell, in place of the body that it had. */
    void place(int snake, int cell, Direction heading);

    /** Adds a segment behind a snake's tail, on that cell. */
    void extend(int snake, int cell);

    /**
     * Gives a player a second snake, as a head on that cell. It gets the player's moves and scores for the player, and
     * the two wait and die together.
     *
     * @return its number as a snake
     */
    int addDouble(int player, int cell, Direction heading);
}
