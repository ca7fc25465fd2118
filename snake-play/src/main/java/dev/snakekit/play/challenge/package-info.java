/** A finished game as a short code. Codes are kept and sent between releases, so no figure of the models here may
 * change without a new version of the code. */
@NullMarked
package dev.snakekit.play.challenge;

import org.jspecify.annotations.NullMarked;
