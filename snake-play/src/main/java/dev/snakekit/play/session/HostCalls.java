package dev.snakekit.play.session;

import dev.snakekit.play.input.Clipboard;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Calls into the host's code: its listeners, its bots and its view. Screens queue them under the arcade's lock, and the
 * arcade makes them once it has let go, so that a slow one delays no other thread. Thread-safe.
 */
public final class HostCalls {
    private final Deque<Runnable> notifications = new ArrayDeque<>();
    private final Deque<Runnable> botMoves = new ArrayDeque<>();
    private volatile @Nullable Runnable view;
    private volatile @Nullable Clipboard clipboard;
    private boolean notifying;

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

    /** The thinking of the next bot that was asked for a move, to be run on any thread. */
    public synchronized @Nullable Runnable nextBotMove() {
        return botMoves.pollFirst();
    }

    public void setClipboard(@Nullable Clipboard clipboard) {
        this.clipboard = clipboard;
    }

    @Nullable
    Clipboard clipboard() {
        return clipboard;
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
