package dev.snakekit.play.sound;

/** Makes sounds heard. It is called as an arcade's listeners are, and not while the player has muted the game. */
@FunctionalInterface
public interface Speaker {
    /** Starts the sound, over any that has not ended, and returns at once. */
    void play(Sound sound);
}
