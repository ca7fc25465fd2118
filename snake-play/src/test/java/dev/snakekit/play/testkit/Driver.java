package dev.snakekit.play.testkit;

import dev.snakekit.play.input.Input;

/**
 * The hands and eyes with which {@link FrontendContract} works one frontend. Each method sends the toolkit's own events
 * to the code that handles them in real use, and returns once they are handled; a driver never calls the arcade.
 *
 * <p>Sizes and places are in pixels from the top left. A terminal counts 10 by 20 pixels to a character, so the size at
 * the start, {@value #WIDTH} by {@value #HEIGHT}, is 80 by 24. All calls come from the test's thread.
 */
public interface Driver extends AutoCloseable {
    /** The width at the start. */
    int WIDTH = 800;

    /** The height at the start. */
    int HEIGHT = 480;

    /** What a mouse does with its main button. */
    enum Mouse {
        /** Moves with the button up. */
        MOVE,
        /** The button goes down. */
        PRESS,
        /** Moves with the button down. */
        DRAG,
        /** The button comes up. */
        RELEASE
    }

    /** Presses and releases a key that types nothing. */
    void press(Input.Key key);

    /** Presses and releases the key that types this character, which may be a capital or not Latin. */
    void type(char character);

    /** Works the mouse. */
    void mouse(Mouse action, int x, int y);

    /** Gives the keyboard to something else. */
    void loseFocus();

    /** Changes the room that the frontend has; either side may be 0. */
    void resize(int width, int height);

    /** Does what the frontend's timer does when it fires: reads the clock, advances the arcade and draws. */
    void frame();

    /**
     * Returns once the frontend has done what {@link dev.snakekit.play.Arcade#onWake} asked of it, with no timer
     * firing. The default suits a frontend that draws only when it is told to.
     */
    default void awaitWake() {
        frame();
    }

    /**
     * What the frames so far have left on show, as a value that {@code equals} another only if they look the same: a
     * string of the characters, say, or an {@link java.nio.IntBuffer} around a copy of the pixels.
     */
    Object picture();

    /** Takes the frontend down. */
    @Override
    void close();
}
