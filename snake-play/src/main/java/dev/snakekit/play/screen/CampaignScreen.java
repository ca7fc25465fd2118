package dev.snakekit.play.screen;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Level;
import dev.snakekit.core.Rules;
import dev.snakekit.play.campaign.Campaign;
import dev.snakekit.play.campaign.Progress;
import dev.snakekit.play.campaign.Stage;
import dev.snakekit.play.data.Saves;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.match.Animator;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.words.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** A campaign's levels, a chapter at a time, with their stars. */
final class CampaignScreen extends StoreScreen {
    private final List<Campaign> campaigns = new ArrayList<>();
    private final Map<Integer, Field> previews = new HashMap<>();
    private int campaign;
    private Progress progress = Progress.NONE;
    private int chapter;
    private boolean hasRead;
    private Optional<Saves.Loaded> saved = Optional.empty();

    private CampaignScreen(Navigator screens) {
        super(screens);
        session.config
                .campaign()
                .filter(given -> !given.equals(Campaign.BUILT_IN))
                .ifPresent(campaigns::add);
        campaigns.add(Campaign.BUILT_IN);
        campaigns.add(new Campaign(
                Message.of("campaign.yours"),
                () -> session.config.store().readLevels().await()));
        if (session.config.keepsSaves()) {
            session.tasks.start(
                    session.config
                            .store()
                            .saves()
                            .loadLatest(save -> Stage.fromNotes(save.notes()).isPresent()),
                    found -> saved = found.stream().findFirst());
        }
    }

    /** Opens it on the level that was played last, if that is on the board, or else on the first one not won. */
    static void open(Navigator screens) {
        open(screens, false);
    }

    /** Goes on to the level after the one on the board. After the last, this screen stays. */
    static void playNext(Navigator screens) {
        open(screens, true);
    }

    private static void open(Navigator screens, boolean playNext) {
        CampaignScreen screen = new CampaignScreen(screens);
        screens.open(screen);
        screen.session
                .match()
                .lineup()
                .stage()
                .ifPresentOrElse(stage -> screen.find(stage, 0, playNext), screen::showFirst);
    }

    /** Looks for the level on the board, from that campaign on. */
    private void find(Stage stage, int from, boolean playNext) {
        if (from == campaigns.size()) {
            showFirst();
            return;
        }
        read(from, () -> {
            OptionalInt found = progress.find(session.match().game().rules(), stage);
            int next = found.orElse(0) + 1;
            if (found.isEmpty()) {
                find(stage, from + 1, playNext);
            } else if (playNext && next < progress.levels().size() && progress.isOpen(next)) {
                play(next);
            } else {
                select(found.getAsInt());
            }
        });
    }

    private void showFirst() {
        read(0, () -> select(progress.suggested()));
    }

    private void read(int index, Runnable then) {
        campaign = index;
        progress = Progress.NONE;
        chapter = 0;
        previews.clear();
        await("store.reading", session.config.store().levelWins().progress(campaigns.get(index)), found -> {
            progress = found;
            hasRead = true;
            then.run();
        });
    }

    private void select(int level) {
        chapter = Math.max(
                0,
                (int) progress.chapters().stream()
                                .filter(first -> first <= level)
                                .count()
                        - 1);
        list.select(firstRow() + level - firstLevel());
    }

    private int firstLevel() {
        return progress.levels().isEmpty() ? 0 : progress.chapters().get(chapter);
    }

    private int levelCount() {
        List<Integer> chapters = progress.chapters();
        return (chapter + 1 < chapters.size()
                        ? chapters.get(chapter + 1)
                        : progress.levels().size())
                - firstLevel();
    }

    /** The rows above the levels choose the campaign and, if there are several, the chapter. */
    private int firstRow() {
        return progress.chapters().size() > 1 ? 2 : 1;
    }

    private OptionalInt selectedLevel() {
        int place = list.selected() - firstRow();
        return place >= 0 && place < levelCount() ? OptionalInt.of(firstLevel() + place) : OptionalInt.empty();
    }

    private void turnChapter(int step) {
        chapter = Math.floorMod(chapter + step, Math.max(1, progress.chapters().size()));
    }

    @Override
    String title() {
        return session.text("campaign.title");
    }

    @Override
    List<Block> blocks() {
        if (progress.levels().isEmpty()) {
            return isWaiting() ? List.of() : List.of(new Block.Text(session.text("campaign.empty")));
        }
        boolean all = progress.stars() == progress.mostStars();
        return List.of(new Block.Text(session.text("campaign.total", progress.stars(), progress.mostStars()), all));
    }

    @Override
    List<Choice> choices() {
        if (!hasRead) {
            // Renderers keep a list in place by its first row. With another one, the full list is centred afresh.
            return List.of(Choice.of(session.text("campaign.reading"), "", () -> {}), back());
        }
        List<Choice> choices = new ArrayList<>();
        choices.add(Choice.adjustable(
                        session.text("campaign.levels"),
                        session.text(campaigns.get(campaign).name()),
                        step -> read(Math.floorMod(campaign + step, campaigns.size()), () -> {}))
                .explained(session.text("campaign.levels-hint")));
        if (firstRow() > 1) {
            String name = progress.levels().get(firstLevel()).briefing().chapter();
            choices.add(Choice.adjustable(
                            session.text(
                                    "campaign.chapter",
                                    chapter + 1,
                                    progress.chapters().size()),
                            session.text(Message.value("chapter", name)),
                            this::turnChapter)
                    .explained(session.text("campaign.chapter-hint")));
        }
        for (int place = 0; place < levelCount(); place++) {
            choices.add(choice(firstLevel() + place));
        }
        saved.ifPresent(game -> choices.add(Choice.of(session.text("button.continue"), "", () -> screens.resume(game))
                .explained(session.text("ready.saved-game", game.save().heading(), Wording.progress(game.save())))));
        choices.add(back());
        return choices;
    }

    private Choice choice(int index) {
        Level level = progress.levels().get(index);
        String name = session.text("campaign.level", index + 1, Message.value("level", level.name()));
        if (!progress.isOpen(index)) {
            return Choice.of(name, session.text("campaign.locked"), () -> {})
                    .explained(session.text("campaign.locked-hint"));
        }
        OptionalLong best = progress.fastest().get(index);
        List<Long> limits = level.briefing().stars();
        int stars = progress.stars(index);
        Message hint = best.isEmpty()
                ? Message.of("campaign.play-hint")
                : stars <= limits.size()
                        ? Message.of("campaign.best-and-next", best.getAsLong(), limits.get(stars - 1))
                        : Message.of("campaign.best", best.getAsLong());
        return Choice.of(name, CampaignCards.stars(stars, level.briefing()), () -> play(index))
                .explained(session.text(hint));
    }

    private void play(int index) {
        Level level = progress.levels().get(index);
        screens.playLevel(Campaign.rules(level), new Stage(index + 1, level.briefing()));
    }

    @Override
    Optional<Field> preview() {
        if (progress.levels().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(previews.computeIfAbsent(selectedLevel().orElse(firstLevel()), level -> {
            Rules rules = Campaign.rules(progress.levels().get(level));
            return Animator.still(Game.start(rules, Campaign.SEED));
        }));
    }

    /** Left and right turn the chapter from any level's row. */
    @Override
    public void handle(Input input) {
        int step = session.keys().direction(input).map(Direction::dx).orElse(0);
        if (step != 0 && selectedLevel().isPresent()) {
            turnChapter(step);
        } else {
            super.handle(input);
        }
    }
}
