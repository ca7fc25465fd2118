package dev.snakekit.core.variant;

import java.util.Map;

/**
 * Makes a variant from what a file or a flag says. Every {@link Variant} is a provider of itself, so a jar for
 * {@code --plugins} can name the variant's own class as a service of this type.
 */
public interface VariantProvider {
    /**
     * A lower-case name and a version, such as {@code "walls/1"}. Stored games rely on it: a change that alters any
     * game needs a new version.
     */
    String id();

    /** The id without its version, as flags give it. */
    default String name() {
        return id().substring(0, id().indexOf('/'));
    }

    /**
     * The variant with these parameters. Any that are missing have their usual value.
     *
     * @throws IllegalArgumentException if one is unknown or out of range, with a message that names it
     */
    Variant create(Map<String, String> parameters);
}
