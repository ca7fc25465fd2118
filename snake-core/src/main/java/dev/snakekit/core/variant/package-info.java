/**
 * Variants, which change the rules: the seam that they are written against, and the built-in ones, which use nothing
 * else. Begin with {@link dev.snakekit.core.variant.Variant}.
 */
@NullMarked
package dev.snakekit.core.variant;

import org.jspecify.annotations.NullMarked;
