/** Readers and writers of levels and positions. They deal in plain drafts, and know no game type. Not exported. */
@NullMarked
package dev.snakekit.core.format;

import org.jspecify.annotations.NullMarked;
