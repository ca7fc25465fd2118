/** What the readers of Snakekit's text formats share, and messages for bad values. Not part of the API. */
@NullMarked
package dev.snakekit.core.text;

import org.jspecify.annotations.NullMarked;
