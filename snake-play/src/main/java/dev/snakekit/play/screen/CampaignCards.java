package dev.snakekit.play.screen;

import dev.snakekit.core.Briefing;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Level;
import dev.snakekit.play.campaign.Stage;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Status.Stat;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.words.Message;
import dev.snakekit.play.words.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the cards and the status line say of a campaign's level. */
final class CampaignCards implements Cards {
    private final Navigator screens;
    private final Session session;
    private final Match match;
    private final Stage stage;

    CampaignCards(Navigator screens, Stage stage) {
        this.screens = screens;
        this.session = screens.session;
        this.match = session.match();
        this.stage = stage;
    }

    static String stars(int won, Briefing briefing) {
        return "★".repeat(won) + "☆".repeat(briefing.mostStars() - won);
    }

    /** The way to the goal, the moves with the limit that matters next, and the stars that can still be won. */
    static List<Stat> status(Texts texts, Match match, Stage stage) {
        GameView game = match.game();
        String limit = stage.briefing().stars().stream()
                .filter(most -> game.ticks() <= most)
                .reduce((slower, faster) -> faster)
                .map(most -> "/" + most)
                .orElse("");
        return List.of(
                new Stat(
                        texts.get("status.goal"),
                        game.snake().score() + "/" + game.rules().goal().orElse(0)),
                new Stat(texts.get("campaign.moves"), game.ticks() + limit),
                new Stat(texts.get("campaign.stars"), stars(starsNow(match, stage), stage.briefing())));
    }

    private static int starsNow(Match match, Stage stage) {
        boolean lost = match.isOver() && match.winner().isEmpty();
        return lost || !match.isRanked()
                ? 0
                : stage.briefing().starsFor(match.game().ticks());
    }

    private String name() {
        return match.game().rules().level().map(Level::name).orElse("");
    }

    @Override
    public Optional<String> readyTitle() {
        return Optional.of(session.text("campaign.level", stage.number(), Message.value("level", name())));
    }

    @Override
    public List<Block> readyBlocks(List<Block> usual) {
        List<Block> blocks = new ArrayList<>();
        String intro = stage.briefing().intro();
        // A user's level may have the name of a built-in one, and then keeps its own words.
        Message bundled = Message.orElse("value.intro." + name(), "");
        if (!intro.isEmpty()) {
            blocks.add(new Block.Text(bundled.toString().equals(intro) ? session.text(bundled) : intro));
        }
        blocks.add(new Block.Text(
                session.text("campaign.task", match.game().rules().goal().orElse(0)), true));
        List<Long> limits = stage.briefing().stars();
        if (limits.size() == 1) {
            blocks.add(new Block.Text(session.text("campaign.one-limit", limits.get(0))));
        } else if (limits.size() == 2) {
            blocks.add(new Block.Text(session.text("campaign.two-limits", limits.get(0), limits.get(1))));
        }
        return blocks;
    }

    private boolean isWon() {
        return match.winner().isPresent() && !match.wasAssisted();
    }

    @Override
    public Optional<String> endTitle() {
        return isWon() ? Optional.of(session.text("campaign.won", stage.number())) : Optional.empty();
    }

    @Override
    public List<Block> endBlocks(List<Block> usual) {
        List<Block> blocks = new ArrayList<>(isWon() ? List.of() : usual.subList(0, 1));
        List<Stat> status = status(session.texts(), match, stage);
        Stat moves = new Stat(session.text("campaign.moves"), match.game().ticks());
        blocks.add(new Block.Stats(List.of(status.get(isWon() ? 2 : 0), moves)));
        int stars = starsNow(match, stage);
        if (isWon() && stars < stage.briefing().mostStars()) {
            blocks.add(new Block.Text(
                    session.text("campaign.next-star", stage.briefing().stars().get(stars - 1))));
        } else if (match.wasAssisted()) {
            blocks.add(new Block.Text(session.text("campaign.assisted")));
        }
        return blocks;
    }

    @Override
    public Optional<Choice> onward() {
        return isWon()
                ? Optional.of(Choice.of(
                        session.text("campaign.next"),
                        session.text("key.enter"),
                        () -> CampaignScreen.playNext(screens)))
                : Optional.empty();
    }
}
