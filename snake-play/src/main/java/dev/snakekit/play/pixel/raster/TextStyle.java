package dev.snakekit.play.pixel.raster;

/** How text looks: its size in pixels, its weight and its colour. */
public record TextStyle(double size, boolean bold, int colour) {}
