package dev.snakekit.core.text;

import java.util.regex.Pattern;

/** What the name of a level's file ends in. Notepad and TextEdit add {@code .txt} to it, and may hide that. */
public final class LevelFileName {
    private static final Pattern EXTENSION = Pattern.compile("(?i)(\\.(?:level|nsnake|gnl))(?:\\.txt)?$");

    private LevelFileName() {}

    /** Whether it ends in the extension of a level format. */
    public static boolean isLevel(String name) {
        return EXTENSION.matcher(name).find();
    }

    /** The name without a {@code .txt} that follows a level's extension. */
    public static String withoutTxt(String name) {
        return EXTENSION.matcher(name).replaceFirst("$1");
    }

    /** The name without a level's extension. */
    public static String stem(String name) {
        return EXTENSION.matcher(name).replaceFirst("");
    }
}
