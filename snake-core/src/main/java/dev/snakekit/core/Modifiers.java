package dev.snakekit.core;

import dev.snakekit.core.variant.Variant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a level adds to the rules. Immutable. Variants are equal if their ids and parameters are.
 *
 * @param variants kept in the order of their ids
 * @param growth the segments that one food adds; 1 leaves that to the rules
 * @param timeLimit in ticks; 0 leaves it to the rules
 * @param goal the score that wins; 0 leaves it to the rules
 */
public record Modifiers(List<Variant> variants, int growth, long timeLimit, int goal) {
    /** Adds nothing. */
    public static final Modifiers NONE = new Modifiers(List.of(), 1, 0, 0);

    /** Sorts the variants. The numbers are checked when rules are built. */
    public Modifiers {
        variants = variants.stream().sorted(Comparator.comparing(Variant::id)).toList();
    }

    private List<Object> identity() {
        return List.of(variants.stream().map(Providers::textOf).toList(), growth, timeLimit, goal);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Modifiers modifiers && identity().equals(modifiers.identity());
    }

    @Override
    public int hashCode() {
        return identity().hashCode();
    }
}
