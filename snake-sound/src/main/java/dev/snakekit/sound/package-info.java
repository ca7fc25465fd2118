/** Plays the game's sounds on the computer's audio device. */
@NullMarked
package dev.snakekit.sound;

import org.jspecify.annotations.NullMarked;
