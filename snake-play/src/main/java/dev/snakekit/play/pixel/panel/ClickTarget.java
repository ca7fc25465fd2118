package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.raster.Rect;

/** A place in a menu, and what a click there picks. */
record ClickTarget(Rect box, Input.Pick pick) {}
