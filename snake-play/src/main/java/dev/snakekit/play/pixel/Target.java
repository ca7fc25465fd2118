package dev.snakekit.play.pixel;

import dev.snakekit.play.input.Input;

/** A place in a menu, and what a click there picks. */
record Target(Box box, Input.Pick pick) {}
