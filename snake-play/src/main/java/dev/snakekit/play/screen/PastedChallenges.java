package dev.snakekit.play.screen;

import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.challenge.ChallengeCode;
import dev.snakekit.play.challenge.Refusal;
import dev.snakekit.play.data.Task;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.words.Message;
import org.jspecify.annotations.Nullable;

/** Reads the code in a pasted text without holding up a frame, and sets its game up or says why not. */
final class PastedChallenges {
    private final Navigator screens;
    private final Session session;
    private @Nullable Task<?> reading;

    PastedChallenges(Navigator screens) {
        this.screens = screens;
        this.session = screens.session;
    }

    void accept(String text) {
        if (!session.config.ghosts()
                || session.config.demo()
                || session.config.watch().isPresent()) {
            return;
        }
        if (reading != null) {
            reading.cancel();
        }
        ChallengeCode code = new ChallengeCode(text, session.config.store().providers());
        reading = session.tasks.start(session.config.store().inSteps(() -> step(code)), Runnable::run);
    }

    /** Runs on the store's thread, and in the end gives what is to be done on the arcade's. */
    private @Nullable Runnable step(ChallengeCode code) {
        try {
            Replay game = code.step();
            return game == null ? null : () -> begin(game);
        } catch (Refusal refusal) {
            return () -> session.notices.answer(refusal.reason());
        }
    }

    private void begin(Replay game) {
        if (session.config.canContinue(game)) {
            session.challenge(game);
            screens.show(screens.opening(false));
        } else {
            session.notices.answer(Message.of("challenge.other-rules"));
        }
    }
}
