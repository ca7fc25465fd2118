/** A batch of games for reinforcement learning, in the manner of Gymnasium's vector environments. */
@NullMarked
package dev.snakekit.core.learn;

import org.jspecify.annotations.NullMarked;
