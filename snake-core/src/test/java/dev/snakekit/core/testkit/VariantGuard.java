package dev.snakekit.core.testkit;

import dev.snakekit.core.Ending;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.WorldView;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Objects;

/**
 * Stands between a game and a variant. It counts the variant's calls to its world, so that an endless search fails at
 * the same point on every machine instead of hanging, and it keeps what the variant threw.
 */
final class VariantGuard implements InvocationHandler {
    private static final int CALLS_PER_CELL = 1000;
    private static final int LEAST_CALLS = 100_000;

    private final Variant variant;
    private final boolean maySleep;
    private Throwable thrown;

    private VariantGuard(Variant variant, boolean maySleep) {
        this.maySleep = maySleep;
        this.variant = variant;
    }

    static Variant guard(Variant variant) {
        return proxy(Variant.class, new VariantGuard(variant, true));
    }

    static Rules guard(Rules rules) {
        Rules.Builder guarded = rules.toBuilder();
        rules.variants().forEach(variant -> guarded.variant(guard(variant)));
        return guarded.build();
    }

    /** These guarded rules, with every {@code sleepUntil} ignored. */
    static Rules keptAwake(Rules rules) {
        Rules.Builder awake = rules.toBuilder();
        rules.variants().forEach(each -> awake.variant(proxy(Variant.class, new VariantGuard(unguarded(each), false))));
        return awake.build();
    }

    static Variant unguarded(Variant guarded) {
        return of(guarded).variant;
    }

    private static VariantGuard of(Variant guarded) {
        return (VariantGuard) Proxy.getInvocationHandler(guarded);
    }

    /** Fails if a variant has ended this game of guarded rules by a fault. The cause is what it threw. */
    static void assertNoFault(GameView game) {
        Ending ending = game.ending().orElse(null);
        if (ending == null || !ending.reason().equals(Ending.FAULT)) {
            return;
        }
        Throwable cause = game.rules().variants().stream()
                .map(each -> of(each).thrown)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        throw new AssertionError(
                cause instanceof Misuse
                        ? cause.getMessage()
                        : ending.detail() + "\nThat ends a player's game. Check before you edit: freeCell() may give"
                                + " NONE, a cell may be a wall or taken, and a snake may be dead.",
                cause);
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (arguments == null || !(arguments[0] instanceof WorldView world)) {
            Object result = forward(variant, method, arguments);
            return result instanceof Variant created ? guard(created) : result;
        }
        Call call = new Call(world, method);
        arguments[0] = proxy(method.getParameterTypes()[0], call);
        try {
            return forward(variant, method, arguments);
        } catch (Throwable failure) {
            thrown = failure;
            throw failure;
        } finally {
            call.returned = true;
        }
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static Object forward(Object target, Method method, Object[] arguments) throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    /** The world of one call to the variant. */
    private final class Call implements InvocationHandler {
        private final WorldView world;
        private final Method hook;
        private final long limit;
        private long calls;
        private boolean returned;

        Call(WorldView world, Method hook) {
            this.world = world;
            this.hook = hook;
            long cells =
                    (long) world.rules().board().width() * world.rules().board().height();
            this.limit = Math.max(LEAST_CALLS, CALLS_PER_CELL * cells);
        }

        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            if (returned) {
                throw new Misuse(variant.name() + " kept the world that " + hook.getName()
                        + "() was given. Use only the one that each call gets.");
            }
            if (++calls > limit) {
                throw new Misuse(variant.name() + " hangs: " + hook.getName() + "() called its world " + limit
                        + " times, last " + method.getName() + "(). There may be no cell of the kind that it looks"
                        + " for. Give up after some tries, or when freeCell() gives NONE.");
            }
            return !maySleep && method.getName().equals("sleepUntil") ? null : forward(world, method, arguments);
        }
    }

    private static final class Misuse extends AssertionError {
        Misuse(String message) {
            super(message);
        }
    }
}
