package dev.snakekit.play.screen;

import dev.snakekit.play.data.Saves;
import dev.snakekit.play.data.StoredGame;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.screen.Choices.Choice;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Unfinished games, a page at a time, to continue or to delete. */
final class SavesScreen extends StoreScreen {
    private static final int PAGE = 50;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

    private record Question(String text, Runnable yes) {}

    private final Saves saves = session.config.store().saves();
    private final List<StoredGame> shown = new ArrayList<>();
    private boolean hasOlder;
    private boolean hasNewer;
    private @Nullable Question question;

    SavesScreen(Navigator screens) {
        super(screens);
        showPage(Optional.empty());
    }

    private void showPage(Optional<StoredGame> after) {
        await("Reading", saves.list(session.config::canContinue, after, PAGE + 1), page -> {
            shown.clear();
            shown.addAll(page.subList(0, Math.min(PAGE, page.size())));
            hasOlder = page.size() > PAGE;
            hasNewer = after.isPresent();
            list.handle(Input.Key.HOME, session.keys());
        });
    }

    @Override
    String title() {
        return "Saved games";
    }

    @Override
    List<Block> blocks() {
        return shown.isEmpty() && !hasOlder && !hasNewer && !isWaiting()
                ? List.of(new Block.Text("None. Quitting after a meal saves the game."))
                : List.of();
    }

    @Override
    List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        for (StoredGame save : shown) {
            choices.add(Choice.of(
                            save.heading(), Wording.progress(save) + ", " + TIME.format(save.time()), () -> load(save))
                    .explained(Wording.label(details(save)) + ". Enter continues, Delete deletes"));
        }
        if (hasOlder) {
            choices.add(
                    Choice.of("Older games", "", () -> showPage(shown.stream().reduce((newer, older) -> older))));
        }
        if (hasNewer) {
            choices.add(Choice.of("Latest games", "", () -> showPage(Optional.empty())));
        }
        if (shown.size() > 1 || hasOlder || hasNewer) {
            choices.add(Choice.of(
                    "Delete all", "", () -> question = new Question("Delete all for good?", this::deleteAll)));
        }
        choices.add(back());
        return choices;
    }

    private static String details(StoredGame save) {
        Lineup lineup = Lineup.fromNotes(save.players(), save.notes());
        String bots = lineup.strength().name().toLowerCase(Locale.ROOT) + " bots, ";
        return (lineup.people() == 2 ? "2 people, " : "") + (save.players() > lineup.people() ? bots : "") + "seed "
                + save.seed();
    }

    private void load(StoredGame save) {
        await("Loading", saves.load(save), loaded -> {
            if (loaded.isEmpty()) {
                session.notices.add("That game is damaged, or has been continued elsewhere.");
            } else {
                screens.resume(loaded.get(0));
            }
        });
    }

    private void delete(StoredGame save) {
        session.tasks.start(saves.delete(save), deleted -> {
            if (deleted) {
                shown.remove(save);
            } else {
                session.notices.add("That game has been continued elsewhere.");
            }
        });
    }

    private void deleteAll() {
        shown.clear();
        hasOlder = false;
        hasNewer = false;
        await("Deleting", saves.deleteAll(session.config::canContinue), count -> showPage(Optional.empty()));
    }

    @Override
    String hint() {
        return question == null ? super.hint() : question.text() + " Y deletes, any other key keeps";
    }

    @Override
    public void handle(Input input) {
        Question asked = question;
        if (asked == null && input == Input.Key.DELETE && list.selected() < shown.size()) {
            StoredGame save = shown.get(list.selected());
            question = new Question("Delete it for good?", () -> delete(save));
        } else if (asked == null) {
            super.handle(input);
        } else if (input != Input.Key.DELETE && !(input instanceof Input.Hover)) {
            question = null;
            if (input instanceof Input.Typed typed && typed.key() == 'y') {
                asked.yes().run();
            }
        }
    }
}
