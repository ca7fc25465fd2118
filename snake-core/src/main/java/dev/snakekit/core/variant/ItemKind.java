package dev.snakekit.core.variant;

import dev.snakekit.core.text.PlainText;

/**
 * A kind of thing that a variant puts on the board. It is all that renderers and the help screen need. Keep it in a
 * constant. A cell holds at most one item of each kind, and items stay where they are when a snake passes over them.
 *
 * @param name what players call it, cut to one line of 20 characters
 * @param role how the rules and bots see it
 * @param shape how it is drawn
 * @param tone which of the theme's colours it has
 * @param glyph how it is written in a text board and a plain terminal: an ASCII symbol that means nothing else there
 * @param help one line on what it does, cut to 70 characters
 */
public record ItemKind(String name, Role role, Shape shape, Tone tone, char glyph, String help) {
    private static final String TAKEN_GLYPHS = ".#*$@^>v<urdl:|";

    /** How the rules and bots see an item. */
    public enum Role {
        /** It is a wall in every way, and takes the place of food. */
        SOLID,
        /** It is the next thing to fetch: it reads as food and takes the place of food, but is no meal. */
        FETCH,
        /** It can be entered, and reads as an empty cell. New food does not fall on it while there is other room. */
        PASSABLE
    }

    /** How an item is drawn. */
    public enum Shape {
        /** A piece of wall. */
        BLOCK,
        /** A piece of wall with cracks. */
        RUBBLE,
        /** A wooden box. */
        CRATE,
        /** A padlock. */
        LOCK,
        /** A key. */
        KEY,
        /** A fruit gone bad. */
        ROTTEN,
        /** A ball with spikes. */
        MINE,
        /** A flame. */
        FLAME,
        /** A ring on the floor, wide enough to go round food. */
        RING,
        /** A pair of wings, wide enough to show beside food. */
        WINGS,
        /** Two arrows that chase each other round, wide enough to go round food. */
        ARROWS,
        /** A cross on the floor. */
        TARGET,
        /** Stripes over the whole floor of the cell. */
        STRIPES,
        /** A disc with the item's glyph on it. */
        TOKEN
    }

    /** A colour by its meaning. */
    public enum Tone {
        /** Like the walls. */
        NEUTRAL,
        /** Something to have. */
        PRIZE,
        /** Something to keep away from. */
        DANGER,
        /** Like the portals. */
        MAGIC
    }

    /** Checks the glyph, and makes the texts safe to show. */
    public ItemKind {
        if (glyph <= ' ' || glyph > '~' || TAKEN_GLYPHS.indexOf(glyph) >= 0) {
            throw new IllegalArgumentException("an item's glyph is an ASCII symbol other than " + TAKEN_GLYPHS);
        }
        name = PlainText.of(name, 20);
        help = PlainText.of(help, 70);
    }
}
