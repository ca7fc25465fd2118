package dev.snakekit.play.screen;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.store.Store;
import java.util.ArrayList;
import java.util.List;

/** Unfinished games, to continue or to delete. */
final class SavesScreen extends ListScreen {
    private static final int NONE = -1;

    private final List<Store.Entry> saves;
    private final List<Choice> choices = new ArrayList<>();
    private int toDelete = NONE;

    SavesScreen(Navigator screens) {
        super(screens);
        saves = new ArrayList<>(session.config.saves());
        for (Store.Entry save : saves) {
            String detail = Wording.progress(save.replay()) + ", " + save.day();
            choices.add(Choice.of(Store.describe(save.replay()), detail, () -> screens.resume(save))
                    .explained("Enter continues it, Delete deletes it"));
        }
        choices.add(back());
    }

    @Override
    String title() {
        return "Saved games";
    }

    @Override
    List<Block> blocks() {
        return saves.isEmpty() ? List.of(new Block.Text("None. Quitting in mid-game saves it.")) : List.of();
    }

    @Override
    List<Choice> choices() {
        return choices;
    }

    @Override
    String hint() {
        return toDelete == NONE ? super.hint() : "Delete it for good? Y deletes, any other key keeps";
    }

    @Override
    public void handle(Input input) {
        if (toDelete == NONE && input == Input.Key.DELETE && list.selected() < saves.size()) {
            toDelete = list.selected();
        } else if (toDelete == NONE) {
            super.handle(input);
        } else if (input != Input.Key.DELETE && !(input instanceof Input.Hover)) {
            if (input instanceof Input.Typed typed && typed.key() == 'y') {
                session.config.store().discard(saves.remove(toDelete));
                choices.remove(toDelete);
            }
            toDelete = NONE;
        }
    }
}
