package dev.snakekit.play.scene;

import dev.snakekit.core.text.PlainText;
import dev.snakekit.play.view.Colour;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A look, for windows and terminals alike. Derive your own from a built-in one: name the colours that matter to you,
 * and the renderers choose the rest to suit them. Immutable, and equal by value.
 */
public final class Theme {
    /** Light on dark. */
    public static final Theme DARK = new Theme("dark", false, Style.SHADED, Map.of(), "");
    /** Dark on light. */
    public static final Theme LIGHT = new Theme("light", true, Style.SHADED, Map.of(), "");
    /** Black, white and a few pure colours, with no translucency. */
    public static final Theme HIGH_CONTRAST = DARK.withStyle(Style.FLAT).named("high-contrast");
    /** The screen of an old phone. */
    public static final Theme LCD = LIGHT.withStyle(Style.DOTS)
            .with(Part.BACKGROUND, 0x9dbb78)
            .with(Part.FLOOR, 0xadca88)
            .with(Part.WALL, 0x55703f)
            .with(Part.SNAKE, 0x283a1e)
            .with(Part.FOOD, 0x16220f)
            .with(Part.TEXT, 0x16220f)
            .with(Part.ACCENT, 0x283a1e)
            .withFont("Monospaced")
            .named("lcd");
    /** Those that the menu, the flag and the settings file offer. */
    public static final List<Theme> BUILT_IN = List.of(DARK, LIGHT, HIGH_CONTRAST, LCD);

    /** What a derived theme is called until it is {@linkplain #named named}. */
    private static final String CUSTOM = "custom";

    private static final int LONGEST_NAME = 20;

    private final String name;
    private final boolean light;
    private final Style style;
    private final Map<Part, Integer> colours;
    private final String font;

    /** What can be given a colour. */
    public enum Part {
        /** Around the board, and behind panels. */
        BACKGROUND,
        /** The board's empty cells. */
        FLOOR,
        /** Edges and obstacles. */
        WALL,
        /** The first snake. Its rivals keep clear of this colour. */
        SNAKE,
        /** Food. */
        FOOD,
        /** Words and figures. */
        TEXT,
        /** The chosen menu item, and good news. */
        ACCENT
    }

    /** How things are drawn. */
    public enum Style {
        /** Round shapes with shading and shadows, and panels of frosted glass. */
        SHADED,
        /** Round shapes in plain, strong colours, and opaque panels. */
        FLAT,
        /** Square dots that move a cell at a time. What has no colour of its own is a shade of the snake's. */
        DOTS
    }

    private Theme(String name, boolean light, Style style, Map<Part, Integer> colours, String font) {
        this.name = name;
        this.light = light;
        this.style = style;
        this.colours = colours;
        this.font = font;
    }

    /** This theme with a colour given as 0xRRGGBB. Any opacity in the top byte is ignored. */
    public Theme with(Part part, int rgb) {
        Map<Part, Integer> changed = new HashMap<>(colours);
        changed.put(part, rgb & 0xffffff);
        return new Theme(CUSTOM, light, style, Collections.unmodifiableMap(changed), font);
    }

    /** This theme in another style. */
    public Theme withStyle(Style style) {
        return new Theme(CUSTOM, light, Objects.requireNonNull(style), colours, font);
    }

    /** This theme with a font family for windows. One that is not installed gives the toolkit's default. */
    public Theme withFont(String family) {
        return new Theme(CUSTOM, light, style, colours, family.strip());
    }

    /**
     * This theme under a name for the menu, cut to 20 characters. Call it last, as each change calls a theme "custom".
     *
     * @throws IllegalArgumentException if the name is blank
     */
    public Theme named(String name) {
        String shown = PlainText.of(name, LONGEST_NAME);
        if (shown.isEmpty()) {
            throw new IllegalArgumentException("a theme needs a name");
        }
        return new Theme(shown, light, style, colours, font);
    }

    /** Its name in the menu and, for a built-in one, in flags and files. */
    public String name() {
        return name;
    }

    /** How it draws things. */
    public Style style() {
        return style;
    }

    /** Its font family; empty for the toolkit's own sans-serif. */
    public String font() {
        return font;
    }

    /** The colour given to that part, as 0xRRGGBB; empty where it is left to the renderer. */
    public OptionalInt colour(Part part) {
        Integer colour = colours.get(part);
        return colour == null ? OptionalInt.empty() : OptionalInt.of(colour);
    }

    /** Whether the background is light, so that what lies on it must be dark. */
    public boolean isLight() {
        Integer background = colours.get(Part.BACKGROUND);
        return background == null ? light : Colour.isLight(background);
    }

    /** The same for the floor. */
    public boolean hasLightFloor() {
        Integer floor = colours.get(Part.FLOOR);
        return floor == null ? isLight() : Colour.isLight(floor);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Theme theme
                && name.equals(theme.name)
                && light == theme.light
                && style == theme.style
                && colours.equals(theme.colours)
                && font.equals(theme.font);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, light, style, colours, font);
    }

    @Override
    public String toString() {
        return name;
    }
}
