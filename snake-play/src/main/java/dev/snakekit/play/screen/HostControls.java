package dev.snakekit.play.screen;

import dev.snakekit.core.GameView;
import dev.snakekit.play.scene.Phase;
import java.util.Collections;

/** What the host's calls do to the screens; the arcade documents each. They play no tick and ask no bot. */
public final class HostControls {
    private final Navigator screens;

    HostControls(Navigator screens) {
        this.screens = screens;
    }

    public Phase phase() {
        return isRunning() && screens.session.isFinished()
                ? Phase.PAUSED
                : screens.bottom().phase();
    }

    private boolean isRunning() {
        Phase phase = screens.bottom().phase();
        return phase == Phase.PLAYING || phase == Phase.COUNTDOWN;
    }

    /** The live game, or the replay's if the arcade only watches one. */
    public GameView game() {
        return screens.bottom() instanceof ReplayScreen replay
                ? replay.game()
                : screens.session.match().game();
    }

    public boolean needsKeyboard() {
        return !screens.session.isUnattended();
    }

    public void start() {
        if (phase() == Phase.OVER) {
            if (screens.bottom() instanceof ReplayScreen replay) {
                replay.rewind();
            } else {
                screens.setUpNext();
            }
        }
        if (phase() == Phase.READY) {
            screens.start();
        }
        resume();
    }

    public void pause() {
        if (screens.bottom() instanceof ReplayScreen replay) {
            replay.interrupt();
        } else if (isRunning()) {
            screens.pause();
        }
    }

    public void resume() {
        if (screens.bottom() instanceof ReplayScreen replay) {
            replay.resume();
        } else if (phase() == Phase.PAUSED) {
            screens.carryOn();
        }
    }

    public void restart() {
        if (screens.bottom() instanceof ReplayScreen replay) {
            replay.rewind();
        } else if (phase() != Phase.READY
                || Collections.max(screens.session.match().lineup().wins()) > 0) {
            screens.retry();
        }
    }
}
