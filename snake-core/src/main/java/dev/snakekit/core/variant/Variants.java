package dev.snakekit.core.variant;

import java.util.List;

/** The built-in variants. */
public final class Variants {
    private Variants() {}

    /** Each of them with its usual parameters. As every variant is a provider, they also make the others. */
    public static List<Variant> all() {
        return List.of(keys(), twin());
    }

    /** Food is locked until you fetch its key. */
    public static Variant keys() {
        return new KeysVariant();
    }

    /** Eating swaps head and tail. */
    public static Variant twin() {
        return new TwinVariant();
    }
}
