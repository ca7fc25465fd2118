package dev.snakekit.play.text;

import java.util.Locale;
import java.util.Map;

/**
 * What a terminal can show. Immutable.
 *
 * @param colours how many colours it has
 * @param unicode whether it has block, line and shape characters; without them all that is drawn is ASCII
 */
public record Display(Colours colours, boolean unicode) {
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
     * {@code COLORTERM}, {@code TERM} and the locale.
     */
    public static Display of(Map<String, String> environment) {
        String term = environment.getOrDefault("TERM", "");
        String colourTerm = environment.getOrDefault("COLORTERM", "");
        Colours colours;
        if (!environment.getOrDefault("NO_COLOR", "").isEmpty() || term.startsWith("vt")) {
            colours = Colours.NONE;
        } else if (colourTerm.equals("truecolor") || colourTerm.equals("24bit")) {
            colours = Colours.TRUE;
        } else {
            boolean indexed =
                    term.contains("256") || hasIndexedColours(term) || environment.containsKey("XTERM_VERSION");
            colours = indexed ? Colours.INDEXED : Colours.SIXTEEN;
        }
        // The Linux console speaks UTF-8, but its fonts have only a few hundred characters.
        return new Display(colours, isUtf8(environment) && !term.equals("linux"));
    }

    /** These keep their own name over SSH, which drops {@code COLORTERM}. */
    private static boolean hasIndexedColours(String term) {
        return switch (term) {
            case "alacritty", "foot", "wezterm", "xterm-ghostty", "xterm-kitty" -> true;
            default -> false;
        };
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

    /** Half blocks tell things apart by colour alone. */
    boolean hasHalfBlocks() {
        return unicode && colours != Colours.NONE;
    }
}
