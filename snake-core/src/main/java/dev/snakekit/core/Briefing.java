package dev.snakekit.core;

import dev.snakekit.core.text.PlainText;
import java.util.List;

/**
 * What a campaign says about a level. It changes no rule. Immutable. The texts are safe to show, as a level's name is.
 *
 * @param chapter the chapter that begins with this level, or empty; cut to 60 characters
 * @param intro a line to read before playing, or empty; cut to 200 characters
 * @param stars reaching the goal earns one star; these are the most ticks that earn a second and a third, if any
 */
public record Briefing(String chapter, String intro, List<Long> stars) {
    /** Says nothing. */
    public static final Briefing NONE = new Briefing("", "", List.of());

    /** Checks that each star is harder to earn than the one before. */
    public Briefing {
        chapter = PlainText.of(chapter, 60);
        intro = PlainText.of(intro, 200);
        stars = List.copyOf(stars);
        if (stars.size() > 2 || stars.stream().anyMatch(ticks -> ticks < 1)) {
            throw new IllegalArgumentException("stars takes one or two numbers of ticks, as in 'stars: 400 300'");
        }
        if (stars.size() == 2 && stars.get(1) >= stars.get(0)) {
            throw new IllegalArgumentException(
                    "the third star needs fewer ticks than the second, as in 'stars: 400 300'");
        }
    }

    /** The stars for reaching the goal in that many ticks. */
    public int starsFor(long ticks) {
        return 1 + (int) stars.stream().filter(most -> ticks <= most).count();
    }

    /** The stars that can be won: from one to three. */
    public int mostStars() {
        return 1 + stars.size();
    }
}
