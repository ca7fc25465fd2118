package dev.snakekit.play.screen;

import dev.snakekit.core.text.Names;
import dev.snakekit.play.data.Saves;
import dev.snakekit.play.data.StoredGame;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.words.Message;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Unfinished games, a page at a time, to continue or to delete. */
final class SavesScreen extends StoreScreen {
    private static final int PAGE = 50;

    private record Question(String key, String subject, Runnable yes) {}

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
        await("store.reading", saves.list(session.config::canContinue, after, PAGE + 1), page -> {
            shown.clear();
            shown.addAll(page.subList(0, Math.min(PAGE, page.size())));
            hasOlder = page.size() > PAGE;
            hasNewer = after.isPresent();
            list.handle(Input.Key.HOME, session.keys());
        });
    }

    @Override
    String title() {
        return session.text("saves.title");
    }

    @Override
    List<Block> blocks() {
        if (question != null && session.isTouch()) {
            return List.of(new Block.Text(session.text(question.key()), true), new Block.Text(question.subject()));
        }
        return shown.isEmpty() && !hasOlder && !hasNewer && !isWaiting()
                ? List.of(new Block.Text(session.text("saves.none")))
                : List.of();
    }

    @Override
    List<Choice> choices() {
        if (question != null && session.isTouch()) {
            return List.of(
                    Choice.of(session.text("saves.keep"), "", () -> answer(false)),
                    Choice.of(session.text("saves.delete"), "", () -> answer(true)));
        }
        List<Choice> choices = new ArrayList<>();
        for (StoredGame save : shown) {
            choices.add(Choice.of(
                            session.text(save.heading()),
                            session.text("common.list", Wording.progress(save), write(save.time())),
                            () -> load(save))
                    .explained(details(save)));
        }
        if (hasOlder) {
            choices.add(Choice.of(
                    session.text("saves.older"),
                    "",
                    () -> showPage(shown.stream().reduce((newer, older) -> older))));
        }
        if (hasNewer) {
            choices.add(Choice.of(session.text("saves.latest"), "", () -> showPage(Optional.empty())));
        }
        if (shown.size() > 1 || hasOlder || hasNewer) {
            choices.add(Choice.of(
                    session.text("saves.delete-all"),
                    "",
                    () -> question = new Question("saves.ask-all", session.text("saves.delete-all"), this::deleteAll)));
        }
        choices.add(back());
        return choices;
    }

    private String details(StoredGame save) {
        Lineup lineup = Lineup.fromNotes(save.players(), save.notes());
        List<Message> parts = new ArrayList<>();
        if (lineup.people() == 2) {
            parts.add(Message.of("saves.two-people"));
        }
        if (save.players() > lineup.people()) {
            parts.add(Message.of("saves.bots", Message.value(Option.STRENGTH.name(), Names.of(lineup.strength()))));
        }
        parts.add(Message.of("saves.seed", save.seed()));
        String hint = session.text("saves.hint", Message.list(parts));
        return hint.isEmpty() ? hint : Character.toUpperCase(hint.charAt(0)) + hint.substring(1);
    }

    private void load(StoredGame save) {
        await("store.loading", saves.load(save), loaded -> {
            if (loaded.isEmpty()) {
                session.notices.add(Message.of("saves.damaged"));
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
                session.notices.add(Message.of("saves.taken"));
            }
        });
    }

    private void deleteAll() {
        shown.clear();
        hasOlder = false;
        hasNewer = false;
        await("store.deleting", saves.deleteAll(session.config::canContinue), count -> showPage(Optional.empty()));
    }

    @Override
    String hint() {
        return question == null || session.isTouch() ? super.hint() : session.text(question.key());
    }

    @Override
    public void handle(Input input) {
        Question asked = question;
        if (asked == null && input == Input.Key.DELETE && list.selected() < shown.size()) {
            StoredGame save = shown.get(list.selected());
            question = new Question(
                    "saves.ask-one",
                    session.text("saves.game", save.heading(), Wording.progress(save)),
                    () -> delete(save));
        } else if (asked == null) {
            super.handle(input);
        } else if (session.isTouch() && input instanceof Input.Pick) {
            super.handle(input);
        } else if (input != Input.Key.DELETE && !(input instanceof Input.Hover)) {
            answer(input instanceof Input.Typed typed && typed.key() == 'y');
        }
    }

    private void answer(boolean yes) {
        Question asked = question;
        question = null;
        if (yes && asked != null) {
            asked.yes().run();
        }
    }

    /** To the second, which {@code toString} leaves out when it is 0. */
    private static String write(LocalDateTime time) {
        return time.toString().replace('T', ' ') + (time.getSecond() == 0 ? ":00" : "");
    }
}
