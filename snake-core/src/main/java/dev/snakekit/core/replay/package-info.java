/**
 * Recorded games. A {@link dev.snakekit.core.replay.Recorder} plays a game and gives a
 * {@link dev.snakekit.core.replay.Replay}, which can be stored as text, verified, continued, or watched with a
 * {@link dev.snakekit.core.replay.Playback}.
 */
@NullMarked
package dev.snakekit.core.replay;

import org.jspecify.annotations.NullMarked;
