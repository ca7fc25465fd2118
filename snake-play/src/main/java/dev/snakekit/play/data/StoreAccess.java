package dev.snakekit.play.data;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lets Snakekit's other packages into a store, whose public methods name only exported types. */
public final class StoreAccess {
    private static volatile @Nullable Function<AutoCloseable, StoreContents> accessor;

    private StoreAccess() {}

    /** Called as the class {@code Store} is initialised, and so before there is any store. */
    public static void register(Function<AutoCloseable, StoreContents> contentsOfStore) {
        accessor = contentsOfStore;
    }

    /** What is in that {@code Store}. This package cannot name the class, which depends on it. */
    public static StoreContents contents(AutoCloseable store) {
        return Objects.requireNonNull(accessor).apply(store);
    }
}
