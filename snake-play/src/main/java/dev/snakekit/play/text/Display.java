package dev.snakekit.play.text;

import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * What a terminal can show. Immutable.
 *
 * @param colours how many colours it has
 * @param unicode whether it has block, line and shape characters; without them all that is drawn is ASCII
 */
public record Display(Colours colours, boolean unicode) {
    /** Terminals of 256 colours or more whose name does not say so. SSH passes on the name but not COLORTERM. */
    private static final Set<String> INDEXED_TERMS =
            Set.of("alacritty", "foot", "wezterm", "xterm-ghostty", "xterm-kitty");

    /** How many colours a terminal has. */
    public enum Colours {
        /** None: only bold and reverse video. */
        NONE,
        /** The sixteen whose shades the user chooses. */
        SIXTEEN,
        /** The 256 of xterm. */
        INDEXED,
        /** Any mix of red, green and blue. */
        TRUE
    }

    /**
     * What the terminal of a process with these environment variables can show, going by {@code NO_COLOR},
     * {@code COLORTERM}, {@code TERM}, the locale, and the variables that Windows and GNU screen set.
     */
    public static Display of(Map<String, String> environment) {
        String term = environment.getOrDefault("TERM", "");
        String colourTerm = environment.getOrDefault("COLORTERM", "");
        boolean windows = "Windows_NT".equals(environment.get("OS"));
        boolean trueColour = windows || colourTerm.equals("truecolor") || colourTerm.equals("24bit");
        // GNU screen inherits COLORTERM from the terminal around it, but passes on only 256 colours.
        boolean gnuScreen = environment.containsKey("STY") || term.startsWith("screen");
        Colours colours;
        if (!environment.getOrDefault("NO_COLOR", "").isEmpty() || term.startsWith("vt")) {
            colours = Colours.NONE;
        } else if (trueColour) {
            colours = gnuScreen ? Colours.INDEXED : Colours.TRUE;
        } else {
            boolean indexed =
                    term.contains("256") || INDEXED_TERMS.contains(term) || environment.containsKey("XTERM_VERSION");
            colours = indexed ? Colours.INDEXED : Colours.SIXTEEN;
        }
        // The Linux console speaks UTF-8, but its fonts have only a few hundred characters.
        return new Display(colours, windows || (isUtf8(environment) && !term.equals("linux")));
    }

    private static boolean isUtf8(Map<String, String> environment) {
        for (String name : new String[] {"LC_ALL", "LC_CTYPE", "LANG"}) {
            String locale = environment.getOrDefault(name, "");
            if (!locale.isEmpty()) {
                return locale.toLowerCase(Locale.ROOT).replace("-", "").contains("utf8");
            }
        }
        return false;
    }

    /** Whether a board can be drawn in half blocks, which have no shapes and so need colour. */
    boolean hasHalfBlocks() {
        return unicode && colours != Colours.NONE;
    }
}
