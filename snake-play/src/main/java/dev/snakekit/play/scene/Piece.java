package dev.snakekit.play.scene;

/** Something that lies on a cell: one of the game's own things, or a variant's item. */
public sealed interface Piece permits Icon, Item {}
