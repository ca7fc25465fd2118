package dev.snakekit.play.screen;

import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Status;
import java.util.Optional;

/** A screen's share of the scene. */
record Picture(Field field, Status status, Motion motion, Optional<Panel> panel, String banner, String advice) {
    Picture(Field field, Status status, Motion motion) {
        this(field, status, motion, Optional.empty(), "", "");
    }

    Picture under(Panel shown) {
        return new Picture(field, status, motion, Optional.of(shown), "", advice);
    }

    Picture withBanner(String text) {
        return new Picture(field, status, motion, panel, text, advice);
    }

    /** A sentence that shows where notices do, when there is none. */
    Picture withAdvice(String text) {
        return new Picture(field, status, motion, panel, banner, text);
    }

    /** Caught in mid-movement, as when paused. */
    Picture frozen() {
        Motion frozen = new Motion(motion.glide(), motion.effects(), 1, false);
        return new Picture(field, status, frozen, panel, banner, advice);
    }
}
