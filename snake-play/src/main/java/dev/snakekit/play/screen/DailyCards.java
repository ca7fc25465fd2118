package dev.snakekit.play.screen;

import dev.snakekit.play.data.Headings;
import dev.snakekit.play.data.Streaks;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.words.Message;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the cards say of a daily game: the streak, and a result to pass on. */
final class DailyCards implements Cards {
    private final Session session;
    private final Match match;
    private int daysBefore;
    private int daysWithThis;

    DailyCards(Session session, LocalDate day) {
        this.session = session;
        this.match = session.match();
        Streaks streaks = session.config.store().streaks();
        session.tasks.start(streaks.endingOn(day.minusDays(1)), before -> {
            daysBefore = before;
            session.tasks.start(streaks.endingOn(day), days -> daysWithThis = days);
        });
    }

    /** The day's best score counts for the streak before the store has it. Yesterday's streak stands all day. */
    private int streak() {
        return Math.max(daysWithThis, daysBefore + (session.autosave().best() > 0 ? 1 : 0));
    }

    @Override
    public List<Block> readyBlocks(List<Block> usual) {
        return withStreak(usual);
    }

    @Override
    public List<Block> endBlocks(List<Block> usual) {
        return withStreak(usual);
    }

    private List<Block> withStreak(List<Block> usual) {
        List<Block> blocks = new ArrayList<>(usual);
        if (streak() > 0) {
            blocks.add(new Block.Text(session.text("daily.streak", streak()), true));
        }
        return blocks;
    }

    @Override
    public Optional<String> result() {
        int best = session.autosave().best();
        return best == 0
                ? Optional.empty()
                : Optional.of(session.text(
                        "daily.result", Headings.of(match.replay()), Message.of("common.points", best), streak()));
    }
}
