package dev.snakekit.play.screen;

import dev.snakekit.core.Ending;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.scene.Status;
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
                this::playOn));
        result().ifPresent(text -> choices.add(Choice.of(session.text("daily.copy"), "Y", () -> session.copy(text))));
        choices.addAll(race.buttons());
        choices.add(Choice.of(
                        session.text("button.replay"),
                        "",
                        () -> screens.open(new ReplayScreen(screens, match.replay(), false)))
                .onKey(session.keys().ifFree('v'))
                .shownIf(session.config.menu() && !session.config.demo()));
        choices.add(screens.menuButton());
        return choices;
    }

    private void playOn() {
        screens.play(screens::setUpNext);
    }

    private Optional<String> result() {
        return cards.result().filter(text -> session.canCopy());
    }

    @Override
    public ScreenContent content() {
        ScreenContent board = ScreenContent.board(session, "");
        if (isBoardFull()) {
            board = board.moving(Fireworks.addTo(board.motion(), board.field().board(), age));
        }
        return board.under(match.lineup().isVersus() ? round() : solo());
    }

    private boolean isBoardFull() {
        return match.game()
                .ending()
                .filter(ending -> ending.reason().equals(Ending.BOARD_FULL))
                .isPresent();
    }

    private List<Status.Stat> figures() {
        List<Status.Stat> stats = new ArrayList<>(Wording.scores(session.texts(), match.game(), match.lineup()));
        match.time().ifPresent(time -> stats.add(new Status.Stat(session.text("end.time"), Wording.clock(time))));
        int best = session.autosave().earlierBest().orElse(0);
        if (best > 0) {
            stats.add(1, new Status.Stat(session.text("end.earlier-best"), best));
        }
        return stats;
    }

    private Message soloTitle(Message who) {
        if (match.game().winner().isEmpty()) {
            return Message.of("end.title");
        }
        if (match.wasAssisted()) {
            return match.isPiloted() ? Wording.about(who, "end.wins") : Message.of("end.won-with-help");
        }
        return isBoardFull() && match.lineup().isPerson(0) ? Message.of("end.perfect") : Wording.about(who, "end.wins");
    }

    private Panel solo() {
        Message who = Wording.name(match, 0);
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Text(session.text(Wording.soloEnding(match.game(), who)), isBoardFull()));
        blocks.add(new Block.Stats(figures()));
        if (session.autosave().isNewBest()) {
            blocks.add(new Block.Text(session.text("end.new-best"), true));
        }
        String hint = session.text(match.wasAssisted() ? "end.assisted" : "common.seed", match.seed());
        return new Panel(
                cards.endTitle().orElseGet(() -> session.text(soloTitle(who))),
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
            blocks.add(new Block.Text(session.text(Wording.ending(match.game(), player, Wording.name(match, player)))));
        }
        blocks.add(new Block.Stats(Wording.eachPlayer(
                session.texts(),
                lineup,
                player -> session.text("end.rounds-won", lineup.wins().get(player)))));
        Message title = match.winner().isEmpty()
                ? Message.of("end.draw")
                : Wording.about(
                        Wording.name(match, match.winner().getAsInt()),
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
            playOn();
        } else if (input instanceof Input.Typed key && key.key() == 'y') {
            result().ifPresent(session::copy);
        } else if (input == Input.Key.ESCAPE) {
            screens.openMenu();
        } else if (!session.config.panels()
                && age >= SETTLING
                && (input == Input.Signal.CLICK
                        || session.keys().direction(input).isPresent())) {
            // No panel says which key plays again.
            playOn();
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
            playOn();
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
