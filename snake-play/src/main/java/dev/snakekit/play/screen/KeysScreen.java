package dev.snakekit.play.screen;

import dev.snakekit.core.text.Names;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.settings.Action;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rebinds the letter keys. */
final class KeysScreen extends ListScreen {
    private @Nullable Action waiting;

    KeysScreen(Navigator screens) {
        super(screens);
    }

    @Override
    String title() {
        return session.text("keys.title");
    }

    @Override
    List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        for (Action action : Action.values()) {
            if (isOffered(action)) {
                String key = action == waiting
                        ? session.text("keys.press")
                        : session.keys().label(action);
                choices.add(Choice.of(session.text("action." + Names.of(action)), key, () -> waiting = action));
            }
        }
        choices.add(Choice.of(session.text("keys.reset"), "", this::reset));
        choices.add(back());
        return choices;
    }

    private boolean isOffered(Action action) {
        return switch (action) {
            case QUIT -> session.config.canQuit();
            case MUTE -> session.config.speaker().isPresent();
            case GHOST, CHALLENGE -> session.config.ghosts();
            default -> true;
        };
    }

    private void reset() {
        Settings usual = Settings.defaults(List::of);
        for (Action action : Action.values()) {
            session.preferences.change(settings -> settings.with(Option.key(action), usual.get(Option.key(action))));
        }
    }

    @Override
    String hint() {
        return session.text(waiting == null ? "keys.hint" : "keys.waiting");
    }

    @Override
    public void handle(Input input) {
        Action action = waiting;
        if (action == null) {
            super.handle(input);
        } else if (input instanceof Input.Typed typed && Action.canBind(typed.key())) {
            session.preferences.change(settings -> settings.with(Option.key(action), typed.key()));
            waiting = null;
        } else if (input == Input.Key.ESCAPE || input == Input.Signal.CLICK || input instanceof Input.Pick) {
            waiting = null;
        }
    }

    @Override
    public boolean takesAnyKey() {
        return waiting != null;
    }
}
