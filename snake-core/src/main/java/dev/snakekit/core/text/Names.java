package dev.snakekit.core.text;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Names as people type them. */
public final class Names {
    private static final int LONGEST = 40;

    private Names() {}

    /** An enum constant as it is typed: {@code high-contrast}. */
    public static String of(Enum<?> constant) {
        return fold(constant.name());
    }

    /**
     * The position of {@code typed} among {@code names}, in any letter case.
     *
     * @throws IllegalArgumentException if it is not there, suggesting the nearest or else listing them all
     */
    public static int find(String what, String typed, List<String> names) {
        int at = names.stream().map(Names::fold).toList().indexOf(fold(typed));
        if (at >= 0) {
            return at;
        }
        String shown = typed.length() > LONGEST ? typed.substring(0, LONGEST) + "..." : typed;
        String advice = nearest(shown, names)
                .map(name -> "Did you mean '" + name + "'?")
                .orElse("Choose from: " + String.join(", ", names) + ".");
        throw new IllegalArgumentException("unknown " + what + " '" + shown + "'. " + advice);
    }

    /** The name that {@code typed} most likely stands for, if any is near enough. */
    public static Optional<String> nearest(String typed, List<String> names) {
        return names.stream()
                .min(Comparator.comparingInt(name -> distance(fold(typed), fold(name))))
                .filter(name -> isNear(fold(typed), fold(name)));
    }

    /** Whether two names differ only in letter case, and in what separates their words. */
    public static boolean same(String one, String other) {
        return fold(one).equals(fold(other));
    }

    /** The form in which names are compared: lower case, with hyphens between words. */
    public static String fold(String name) {
        return name.strip().toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
    }

    /** Two changes make a short name another word, as "fast" is to "easy", unless they only swap its letters. */
    private static boolean isNear(String typed, String name) {
        boolean sameLetters = Arrays.equals(
                typed.chars().sorted().toArray(), name.chars().sorted().toArray());
        return distance(typed, name) <= (name.length() > 4 || sameLetters ? 2 : 1);
    }

    /** The fewest letters to add, drop or change. */
    private static int distance(String from, String to) {
        int[] row = new int[to.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                int changed = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(changed, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
