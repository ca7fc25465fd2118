package dev.snakekit.core.engine;

/** Where a tick calls its game's variants. The methods are those of the public {@code Variant}, in numbers. */
public interface Hooks {
    // The answers of entry, from the mildest to the sternest: the ordinals of the public Entry.Verdict.
    int ENTER = 0;
    int WAIT = 1;
    int DIE = 2;
    int VANISH = 3;

    void setUp();

    int steer(int snake, int asked);

    /** Takes a cell that is not a wall of the board. */
    int aim(int snake, int cell);

    int entry(int snake, int cell, int way);

    /** The cause that came with the latest fatal answer of {@link #entry}. */
    String refusal();

    /** The name of a solid item on that cell, or else nothing. */
    String solidItemAt(int cell);

    boolean spares(int snake);

    void entered(SnakeState snake);

    void ticked();

    void foodPlaced(int cell);

    /** One line that names the variant that threw this. */
    String blame(Throwable thrown);
}
