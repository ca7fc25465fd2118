package dev.snakekit.play.scene;

/** Where the game on the board stands. A menu that lies over it changes nothing, though opening one pauses. */
public enum Phase {
    /** It waits to be started. */
    READY,
    /** It is about to move, and takes steering. */
    COUNTDOWN,
    /** It runs. */
    PLAYING,
    /** It has begun, and stands still. */
    PAUSED,
    /** It has ended, or in a match its round has. */
    OVER
}
