/** What lets a frame cost no more than it shows: maps of cells that share their unchanged parts, and the camera. */
@NullMarked
package dev.snakekit.play.field;

import org.jspecify.annotations.NullMarked;
