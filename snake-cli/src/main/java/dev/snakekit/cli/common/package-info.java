/** What several subcommands need: flags for rules, a frontend to show an arcade in, and errors. */
@NullMarked
package dev.snakekit.cli.common;

import org.jspecify.annotations.NullMarked;
