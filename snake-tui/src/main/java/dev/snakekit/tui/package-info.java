/** Snake in the process's own terminal, or on a Lanterna screen that a host owns. */
@NullMarked
package dev.snakekit.tui;

import org.jspecify.annotations.NullMarked;
