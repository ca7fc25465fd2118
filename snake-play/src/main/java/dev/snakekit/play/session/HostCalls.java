package dev.snakekit.play.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Calls into the host's code: its listeners, its bots and its view. Screens queue them under the arcade's lock, and the
 * arcade makes them once it has let go, so that a slow one delays no other thread. Thread-safe.
 */
public final class HostCalls {
    private final Deque<Runnable> notifications = new ArrayDeque<>();
    private final Deque<Runnable> botMoves = new ArrayDeque<>();
    private final @Nullable Executor botExecutor;
    private volatile @Nullable Runnable view;
    private boolean notifying;

    /** With no executor, bots think on the thread that calls {@link #runBots}. */
    public HostCalls(@Nullable Executor botExecutor) {
        this.botExecutor = botExecutor;
    }

    public synchronized void queueNotification(Runnable notification) {
        notifications.addLast(notification);
    }

    /** Makes the queued notifications in order. If one is being made already, its caller makes the rest. */
    public void notifyListeners() {
        for (Runnable next = beginNotification(); next != null; next = beginNotification()) {
            try {
                next.run();
            } finally {
                endNotification();
            }
        }
    }

    private synchronized @Nullable Runnable beginNotification() {
        Runnable next = notifying ? null : notifications.pollFirst();
        notifying |= next != null;
        return next;
    }

    private synchronized void endNotification() {
        notifying = false;
    }

    synchronized void queueBotMove(Runnable thinking) {
        botMoves.addLast(thinking);
    }

    private synchronized @Nullable Runnable nextBotMove() {
        return botMoves.pollFirst();
    }

    boolean hasBotExecutor() {
        return botExecutor != null;
    }

    /** Has the bots that were asked for a move think, or start to. Returns whether there were any. */
    public boolean runBots() {
        boolean any = false;
        for (Runnable next = nextBotMove(); next != null; next = nextBotMove()) {
            any = true;
            run(next);
        }
        return any;
    }

    private void run(Runnable thinking) {
        if (botExecutor == null) {
            thinking.run();
        } else {
            botExecutor.execute(() -> {
                thinking.run();
                wakeView();
            });
        }
    }

    public void setView(@Nullable Runnable wake) {
        view = wake;
    }

    /** Returns whether there is a view. */
    public boolean wakeView() {
        Runnable wake = view;
        if (wake != null) {
            wake.run();
        }
        return wake != null;
    }
}
