package dev.snakekit.play.session;

import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.scene.Phase;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Finds what has changed since it last looked, and queues the news for the host's listeners. */
public final class Listeners {
    private final HostCalls host;
    private final IntConsumer onScore;
    private final Consumer<Phase> onPhase;
    private final Consumer<Replay> onGameOver;
    private int score;
    private Phase phase = Phase.READY;

    public Listeners(HostCalls host, IntConsumer onScore, Consumer<Phase> onPhase, Consumer<Replay> onGameOver) {
        this.host = host;
        this.onScore = onScore;
        this.onPhase = onPhase;
        this.onGameOver = onGameOver;
    }

    /** Call it after every change, and so after each tick. */
    public void report(Session session, Phase newPhase) {
        int newScore = session.match().game().snake().score();
        if (newScore != score) {
            score = newScore;
            host.queueNotification(() -> onScore.accept(newScore));
        }
        if (newPhase != phase) {
            phase = newPhase;
            host.queueNotification(() -> onPhase.accept(newPhase));
        }
        session.autosave().takeEnded().ifPresent(ended -> host.queueNotification(() -> onGameOver.accept(ended)));
    }
}
