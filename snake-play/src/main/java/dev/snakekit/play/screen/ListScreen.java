package dev.snakekit.play.screen;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.settings.Option;
import java.util.List;
import java.util.Optional;

/** A titled list over the waiting game, which Escape leaves. */
abstract class ListScreen implements Screen {
    final Navigator screens;
    final Session session;
    final Choices list = new Choices(Menu.Layout.LIST, this::choices);

    ListScreen(Navigator screens) {
        this.screens = screens;
        this.session = screens.session;
    }

    abstract String title();

    abstract List<Choice> choices();

    List<Block> blocks() {
        return List.of();
    }

    Optional<Field> preview() {
        return Optional.empty();
    }

    String hint() {
        return list.hint();
    }

    void leave() {
        screens.back();
    }

    /** A line that steps through an option's values, and remembers the one chosen. */
    final <T> Choice choice(Option<T> option) {
        return Choice.adjustable(
                        session.text("option." + option.name()),
                        session.text(Wording.value(session.settings(), option)),
                        step -> {
                            T value = session.settings().stepped(option, step);
                            session.preferences.change(settings -> settings.with(option, value));
                        })
                .explained(session.text(Wording.hint(session.settings(), option)));
    }

    final Choice back() {
        return Choice.of(session.text("button.back"), session.text("key.esc"), this::leave);
    }

    @Override
    public final ScreenContent content() {
        return ScreenContent.board(session, "")
                .frozen()
                .under(new Panel(title(), blocks(), list.menu(), preview(), hint()));
    }

    @Override
    public void handle(Input input) {
        if (input == Input.Key.ESCAPE) {
            leave();
        } else {
            list.handle(input, session.keys());
        }
    }

    @Override
    public final boolean needsBoard() {
        return false;
    }
}
