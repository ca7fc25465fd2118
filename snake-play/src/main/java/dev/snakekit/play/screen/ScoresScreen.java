package dev.snakekit.play.screen;

import dev.snakekit.core.Rules;
import dev.snakekit.play.data.Headings;
import dev.snakekit.play.data.Scores;
import dev.snakekit.play.data.StoredGame;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.screen.Choices.Choice;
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
        await("Reading", scores.folders(), found -> {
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
        await("Reading", scores.tablesIn(folders.get(folder)), found -> {
            if (found.isEmpty()) {
                folders.remove(folder);
                open(folder + Math.min(0, step), step);
                return;
            }
            tables = found;
            List<String> headings =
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
        return "High scores";
    }

    @Override
    List<Block> blocks() {
        String none = isWaiting() ? "Reading the scores." : "None yet. Finish a game with a point or more.";
        return List.of(new Block.Text(
                tables.isEmpty() ? none : tables.get(table).get(0).heading()));
    }

    @Override
    List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        if (folders.size() > 1 || tables.size() > 1) {
            String position = (folder + 1) + (tables.size() > 1 ? "." + (table + 1) : "") + " of " + folders.size();
            choices.add(
                    Choice.adjustable("Rules", position, this::step).explained("Each set of rules has its own table"));
        }
        int rank = 1;
        for (StoredGame game : tables.isEmpty() ? List.<StoredGame>of() : tables.get(table)) {
            choices.add(Choice.of(
                            rank++ + ".  Score " + game.score(),
                            "length " + game.length() + ", " + game.time().toLocalDate(),
                            () -> watch(game))
                    .explained("Enter plays this game back"));
        }
        choices.add(back());
        return choices;
    }

    private void watch(StoredGame game) {
        await(
                "Loading",
                scores.replay(game),
                found -> found.ifPresentOrElse(
                        replay -> screens.open(new ReplayScreen(screens, replay, false)),
                        () -> session.notices.add("That game has left the table.")));
    }
}
