package dev.snakekit.play.screen;

import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.store.Store;
import java.util.ArrayList;
import java.util.List;

/** The ten best games under each set of rules; any of them can be watched. */
final class ScoresScreen extends ListScreen {
    private final List<List<Store.Entry>> tables;
    private int shown;

    ScoresScreen(Navigator screens) {
        super(screens);
        tables = session.config.store().scoreTables();
        for (int table = 0; table < tables.size(); table++) {
            Replay best = tables.get(table).get(0).replay();
            if (best.rules().equals(session.match().game().rules())
                    && best.notes().equals(session.match().lineup().notes())) {
                shown = table;
            }
        }
    }

    @Override
    String title() {
        return "High scores";
    }

    @Override
    List<Block> blocks() {
        return List.of(new Block.Text(
                tables.isEmpty()
                        ? "None yet. Finish a game with a point or more."
                        : Store.describe(tables.get(shown).get(0).replay())));
    }

    @Override
    List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        if (tables.size() > 1) {
            String position = (shown + 1) + " of " + tables.size();
            choices.add(Choice.adjustable("Rules", position, step -> shown = Math.floorMod(shown + step, tables.size()))
                    .explained("Each set of rules has its own table"));
        }
        int rank = 1;
        for (Store.Entry entry : tables.isEmpty() ? List.<Store.Entry>of() : tables.get(shown)) {
            Replay replay = entry.replay();
            choices.add(Choice.of(
                            rank++ + ".  Score " + replay.score(0),
                            "length " + replay.length(0) + ", " + entry.day(),
                            () -> screens.open(new ReplayScreen(screens, replay, false)))
                    .explained("Enter plays this game back"));
        }
        choices.add(back());
        return choices;
    }
}
