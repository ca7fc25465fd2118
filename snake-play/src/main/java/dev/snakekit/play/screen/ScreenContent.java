package dev.snakekit.play.screen;

import dev.snakekit.play.scene.Control;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.session.Session;
import java.util.List;
import java.util.Optional;

/** A screen's share of the scene. */
record ScreenContent(
        Field field,
        Status status,
        Motion motion,
        Optional<Panel> panel,
        String banner,
        String advice,
        List<String> names) {
    ScreenContent(Field field, Status status, Motion motion) {
        this(field, status, motion, Optional.empty(), "", "", List.of());
    }

    /** The game as it stands, with a reminder of keys on the status line. */
    static ScreenContent board(Session session, String keys) {
        return new ScreenContent(
                session.race().field(),
                Wording.status(session, keys),
                session.match().motion());
    }

    ScreenContent under(Panel shown) {
        return new ScreenContent(field, status, motion, Optional.of(shown), "", advice, names);
    }

    /** With no panel, advice or names. */
    ScreenContent bare() {
        return new ScreenContent(field, status, motion).withBanner(banner);
    }

    ScreenContent withControls(List<Control> controls) {
        return new ScreenContent(field, status.with(controls), motion, panel, banner, advice, names);
    }

    ScreenContent withBanner(String text) {
        return new ScreenContent(field, status, motion, panel, text, advice, names);
    }

    /** A sentence that shows where notices do, when there is none. */
    ScreenContent withAdvice(String text) {
        return new ScreenContent(field, status, motion, panel, banner, text, names);
    }

    /** Caught in mid-movement, as when paused. */
    ScreenContent frozen() {
        return moving(new Motion(motion.glide(), motion.effects(), 1, false));
    }

    ScreenContent named(List<String> snakes) {
        return new ScreenContent(field, status, motion, panel, banner, advice, snakes);
    }

    ScreenContent moving(Motion other) {
        return new ScreenContent(field, status, other, panel, banner, advice, names);
    }
}
