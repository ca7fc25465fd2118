package dev.snakekit.play.screen;

import dev.snakekit.core.Rules;
import dev.snakekit.play.data.Headings;
import dev.snakekit.play.data.Scores;
import dev.snakekit.play.data.StoredGame;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.words.Message;
import java.util.ArrayList;
import java.util.List;

/** The ten best games under each set of rules; any of them can be watched. It reads only the folder that it shows. */
final class ScoresScreen extends StoreScreen {
    private final Scores scores = session.config.store().scores();
    private final List<String> folders = new ArrayList<>();
    private int folder;
    private List<List<StoredGame>> tables = List.of();
    private int table;

    ScoresScreen(Navigator screens) {
        super(screens);
        Rules rules = session.match().game().rules();
        await("store.reading", scores.folders(), found -> {
            folders.addAll(found);
            open(
                    Math.max(
                            0,
                            folders.indexOf(Scores.folder(
                                    rules, session.match().lineup().notes()))),
                    0);
        });
    }

    /** Shows that folder's first table, going back its last, or with no step that of the game on the board. */
    private void open(int index, int step) {
        tables = List.of();
        if (folders.isEmpty()) {
            return;
        }
        folder = Math.floorMod(index, folders.size());
        await("store.reading", scores.tablesIn(folders.get(folder)), found -> {
            if (found.isEmpty()) {
                folders.remove(folder);
                open(folder + Math.min(0, step), step);
                return;
            }
            tables = found;
            List<Message> headings =
                    found.stream().map(games -> games.get(0).heading()).toList();
            int first = step == 0 ? headings.indexOf(Headings.of(session.match().replay())) : 0;
            table = step < 0 ? found.size() - 1 : Math.max(0, first);
        });
    }

    private void step(int step) {
        if (table + step >= 0 && table + step < tables.size()) {
            table += step;
        } else {
            open(folder + step, step);
        }
    }

    @Override
    String title() {
        return session.text("scores.title");
    }

    @Override
    List<Block> blocks() {
        Message none = Message.of(isWaiting() ? "scores.reading" : "scores.none");
        return List.of(new Block.Text(
                session.text(tables.isEmpty() ? none : tables.get(table).get(0).heading())));
    }

    @Override
    List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        if (folders.size() > 1 || tables.size() > 1) {
            String position = session.text(
                    "common.position", (folder + 1) + (tables.size() > 1 ? "." + (table + 1) : ""), folders.size());
            choices.add(Choice.adjustable(session.text("scores.rules"), position, this::step)
                    .explained(session.text("scores.rules-hint")));
        }
        int rank = 1;
        for (StoredGame game : tables.isEmpty() ? List.<StoredGame>of() : tables.get(table)) {
            choices.add(Choice.of(
                            session.text("scores.entry", rank++, game.score()),
                            session.text(
                                    "scores.details", game.length(), game.time().toLocalDate()),
                            () -> watch(game))
                    .explained(session.text("scores.hint")));
        }
        choices.add(back());
        return choices;
    }

    private void watch(StoredGame game) {
        await(
                "store.loading",
                scores.replay(game),
                found -> found.ifPresentOrElse(
                        replay -> screens.open(new ReplayScreen(screens, replay, false)),
                        () -> session.notices.add(Message.of("scores.gone"))));
    }
}
