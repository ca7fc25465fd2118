/** The {@code snake} command: its entry point, and its list of subcommands. */
@NullMarked
package dev.snakekit.cli;

import org.jspecify.annotations.NullMarked;
