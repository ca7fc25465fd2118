package dev.snakekit.play.screen;

import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.session.Session;
import java.util.Optional;

/** A screen's share of the scene. */
record ScreenContent(Field field, Status status, Motion motion, Optional<Panel> panel, String banner, String advice) {
    ScreenContent(Field field, Status status, Motion motion) {
        this(field, status, motion, Optional.empty(), "", "");
    }

    /** The game as it stands, with a reminder of keys on the status line. */
    static ScreenContent board(Session session, String keys) {
        return new ScreenContent(
                session.race().field(),
                Wording.status(session, keys),
                session.match().motion());
    }

    ScreenContent under(Panel shown) {
        return new ScreenContent(field, status, motion, Optional.of(shown), "", advice);
    }

    /** With no panel and no advice. */
    ScreenContent bare() {
        return new ScreenContent(field, status, motion).withBanner(banner);
    }

    ScreenContent withBanner(String text) {
        return new ScreenContent(field, status, motion, panel, text, advice);
    }

    /** A sentence that shows where notices do, when there is none. */
    ScreenContent withAdvice(String text) {
        return new ScreenContent(field, status, motion, panel, banner, text);
    }

    /** Caught in mid-movement, as when paused. */
    ScreenContent frozen() {
        Motion frozen = new Motion(motion.glide(), motion.effects(), 1, false);
        return new ScreenContent(field, status, frozen, panel, banner, advice);
    }
}
