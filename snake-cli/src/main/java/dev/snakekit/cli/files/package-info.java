/** The subcommands for stored files: {@code replay}, {@code scores} and {@code levels}. */
@NullMarked
package dev.snakekit.cli.files;

import org.jspecify.annotations.NullMarked;
