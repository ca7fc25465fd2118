package dev.snakekit.play.screen;

import dev.snakekit.core.GameView;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.settings.Action;
import dev.snakekit.play.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** How a game or a round ended. */
final class EndScreen implements Screen {
    /** For this long, a key that was meant for the game but came too late does not dismiss the result. */
    private static final long SETTLING = TimeUnit.MILLISECONDS.toNanos(600);

    private static final long DEMO_REST = TimeUnit.SECONDS.toNanos(3);

    private final Navigator screens;
    private final Session session;
    private final Match match;
    private final Choices buttons = new Choices(Menu.Layout.BUTTONS, this::buttons);
    private final Cards cards;
    private final RaceCard race;
    private long age;

    EndScreen(Navigator screens) {
        this.screens = screens;
        this.session = screens.session;
        this.match = session.match();
        this.race = new RaceCard(screens);
        this.cards = Cards.of(screens);
    }

    private List<Choice> buttons() {
        List<Choice> choices = new ArrayList<>();
        cards.onward().ifPresent(choices::add);
        choices.add(Choice.of(
                session.text(match.lineup().hasNextRound() ? "button.next-round" : "button.play-again"),
                choices.isEmpty() ? session.text("key.enter") : session.keys().label(Action.RETRY),
                screens::playOn));
        result().ifPresent(text -> choices.add(Choice.of(session.text("daily.copy"), "Y", () -> session.copy(text))));
        choices.addAll(race.buttons());
        choices.add(screens.menuButton());
        return choices;
    }

    private Optional<String> result() {
        return cards.result().filter(text -> session.canCopy());
    }

    @Override
    public ScreenContent content() {
        return ScreenContent.board(session, "").under(match.lineup().isVersus() ? round() : solo());
    }

    private Panel solo() {
        GameView game = match.game();
        Message who = match.isPiloted() ? Message.of("name.autopilot") : Wording.name(match.lineup(), 0);
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Text(session.text(Wording.soloEnding(game, who))));
        blocks.add(new Block.Stats(Wording.scores(session.texts(), game, match.lineup())));
        if (session.autosave().isNewBest()) {
            blocks.add(new Block.Text(session.text("end.new-best"), true));
        }
        String hint = session.text(match.wasAssisted() ? "end.assisted" : "common.seed", match.seed());
        Message title = game.winner().isPresent()
                ? Wording.about(Wording.name(match.lineup(), 0), "end.wins")
                : Message.of("end.title");
        return new Panel(
                cards.endTitle().orElseGet(() -> session.text(title)),
                Stream.concat(cards.endBlocks(blocks).stream(), race.blocks().stream())
                        .toList(),
                buttons.menu(),
                Optional.empty(),
                match.lineup().stage().isPresent() ? "" : hint);
    }

    private Panel round() {
        Lineup lineup = match.lineup();
        List<Block> blocks = new ArrayList<>();
        Wording.reason(match.game()).ifPresent(reason -> blocks.add(new Block.Text(session.text(reason))));
        for (int player : lineup.personSeats()) {
            blocks.add(
                    new Block.Text(session.text(Wording.ending(match.game(), player, Wording.name(lineup, player)))));
        }
        blocks.add(new Block.Stats(Wording.eachPlayer(session.texts(), lineup, lineup.wins()::get)));
        Message title = match.winner().isEmpty()
                ? Message.of("end.draw")
                : Wording.about(
                        Wording.name(lineup, match.winner().getAsInt()),
                        lineup.hasNextRound() ? "end.wins-round" : "end.wins-match");
        String hint = session.text("end.match-hint", lineup.winsNeeded(), match.seed());
        return new Panel(session.text(title), blocks, buttons.menu(), Optional.empty(), hint);
    }

    @Override
    public Phase phase() {
        return Phase.OVER;
    }

    @Override
    public void handle(Input input) {
        if (session.keys().means(input, Action.RETRY)) {
            screens.playOn();
        } else if (input instanceof Input.Typed key && key.key() == 'y') {
            result().ifPresent(session::copy);
        } else if (input == Input.Key.ESCAPE) {
            screens.openMenu();
        } else if (!session.config.panels()
                && age >= SETTLING
                && (input == Input.Signal.CLICK
                        || session.keys().direction(input).isPresent())) {
            // No panel says which key plays again.
            screens.playOn();
        } else if (!race.handle(input) && (age >= SETTLING || !isLate(input))) {
            buttons.handle(input, session.keys());
        }
    }

    /** Whether the key meant something in the game: to pause it, or to end a round that bots were finishing. */
    private boolean isLate(Input input) {
        boolean botsPlayedOn =
                match.game().players() - match.lineup().personSeats().size() > 1;
        return session.keys().means(input, Action.PAUSE) || (botsPlayedOn && input == Input.Key.ENTER);
    }

    @Override
    public void advance(long nanos) {
        age += nanos;
        match.advance(nanos);
        if (session.config.demo() && age >= DEMO_REST) {
            age = 0;
            screens.playOn();
        }
    }

    /** It wakes once, so that a score or a recording that could not be written is reported. */
    @Override
    public long wakeIn() {
        if (session.config.demo()) {
            return DEMO_REST - age;
        }
        return age < SETTLING ? SETTLING - age : NEVER;
    }
}
