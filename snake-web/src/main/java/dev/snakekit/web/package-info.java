/** Snake in a browser. TeaVM compiles it, with core and play, from {@link dev.snakekit.web.WebMain}. */
@NullMarked
package dev.snakekit.web;

import org.jspecify.annotations.NullMarked;
