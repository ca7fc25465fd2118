package dev.snakekit.play.session;

import dev.snakekit.core.Event;
import dev.snakekit.core.GameView;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.scene.Phase;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Finds what has changed since it last looked, and queues the news for the host's listeners. */
public final class Listeners {
    private final HostCalls host;
    private final Consumer<Event> onEvent;
    private final IntConsumer onScore;
    private final Consumer<Phase> onPhase;
    private final Consumer<Replay> onGameOver;
    private @Nullable Match match;
    private long ticks;
    private int score;
    private Phase phase = Phase.READY;

    public Listeners(
            HostCalls host,
            Consumer<Event> onEvent,
            IntConsumer onScore,
            Consumer<Phase> onPhase,
            Consumer<Replay> onGameOver) {
        this.host = host;
        this.onEvent = onEvent;
        this.onScore = onScore;
        this.onPhase = onPhase;
        this.onGameOver = onGameOver;
    }

    /** Call it after every change, and so after each tick. */
    public void report(Session session, Phase newPhase) {
        GameView game = session.match().game();
        if (session.match().equals(match) && game.ticks() != ticks) {
            game.events().forEach(event -> host.queueNotification(() -> onEvent.accept(event)));
        }
        match = session.match();
        ticks = game.ticks();
        int newScore = game.snake().score();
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
