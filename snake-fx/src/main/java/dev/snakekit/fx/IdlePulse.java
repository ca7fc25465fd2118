package dev.snakekit.fx;

import dev.snakekit.play.Arcade;
import java.lang.reflect.Field;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.input.InputEvent;
import javafx.stage.Stage;

/**
 * Slows JavaFX's pulse while nothing moves in the game's own window. On GTK alone JavaFX never pauses its timer, whose
 * 60 wake-ups a second cost half a percent of a core. It has no public way to do this, so the timer is reached by
 * reflection; where that is refused, as on the module path, the pulse stays as it is.
 */
final class IdlePulse {
    /** Not stopped, as an uncovered window is drawn again only on a pulse. */
    private static final int RESTING_MILLIS = 100;

    private final Arcade arcade;
    private final Object timer;
    private final int usualMillis;
    private boolean resting;

    private IdlePulse(Arcade arcade) throws ReflectiveOperationException {
        Object toolkit = Class.forName("com.sun.javafx.tk.Toolkit")
                .getMethod("getToolkit")
                .invoke(null);
        this.arcade = arcade;
        this.timer = read(toolkit, "pulseTimer");
        this.usualMillis = (Integer) read(toolkit, "PULSE_INTERVAL");
    }

    /** The stage must be the program's only one, as all share the pulse. */
    static void watch(Stage stage, Arcade arcade) {
        IdlePulse pulse;
        try {
            pulse = new IdlePulse(arcade);
        } catch (ReflectiveOperationException refused) {
            return;
        }
        if (pulse.timer.getClass().getSimpleName().equals("GtkTimer")) {
            stage.getScene().addPostLayoutPulseListener(pulse::review);
            stage.addEventFilter(InputEvent.ANY, event -> pulse.wake());
            List.of(stage.widthProperty(), stage.heightProperty(), stage.iconifiedProperty())
                    .forEach(property -> property.addListener((changed, was, now) -> pulse.wake()));
            pulse.wake();
        }
    }

    private void review() {
        if (arcade.nextWake().isEmpty() && !arcade.scene().motion().animating()) {
            rest(true);
        } else {
            wake();
        }
    }

    /** Also asks for a pulse, so that another review follows even if nothing is drawn. */
    private void wake() {
        rest(false);
        Platform.requestNextPulse();
    }

    private void rest(boolean on) {
        if (on != resting) {
            resting = on;
            try {
                Class<?> type = Class.forName("com.sun.glass.ui.Timer");
                type.getMethod("stop").invoke(timer);
                type.getMethod("start", int.class).invoke(timer, on ? RESTING_MILLIS : usualMillis);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("JavaFX's timer cannot be set", e);
            }
        }
    }

    private static Object read(Object owner, String name) throws ReflectiveOperationException {
        Field field = owner.getClass().getDeclaredField(name);
        field.trySetAccessible();
        return field.get(owner);
    }
}
