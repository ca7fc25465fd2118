package dev.snakekit.play.pixel;

/** How text is set: its size in pixels, its weight and its colour. */
record Type(double size, boolean bold, int colour) {}
