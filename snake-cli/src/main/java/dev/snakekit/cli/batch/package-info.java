/** What {@code simulate} and {@code tournament} share: playing many games on several threads, and reporting them. */
@NullMarked
package dev.snakekit.cli.batch;

import org.jspecify.annotations.NullMarked;
