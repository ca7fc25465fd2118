package dev.snakekit.tui;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** Catches a Unix signal until closed. It uses reflection, as javac warns of any mention of {@code sun.misc}. */
final class Signal implements AutoCloseable {
    private final Method handle;
    private final Object signal;
    private final Object previous;

    Signal(String name, Runnable action) {
        try {
            Class<?> type = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            InvocationHandler onSignal = (proxy, method, arguments) -> {
                action.run();
                return null;
            };
            handle = type.getMethod("handle", type, handler);
            signal = type.getConstructor(String.class).newInstance(name);
            previous = handle.invoke(
                    null,
                    signal,
                    Proxy.newProxyInstance(Signal.class.getClassLoader(), new Class<?>[] {handler}, onSignal));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this Java cannot catch SIG" + name, e);
        }
    }

    @Override
    public void close() {
        try {
            handle.invoke(null, signal, previous);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
