package dev.snakekit.play.screen;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.play.data.Headings;
import dev.snakekit.play.data.Saves;
import dev.snakekit.play.data.Task;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.session.KeyMap;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A new game, waiting for a direction. The first one of a run also offers the latest save that suits its flags, on its
 * own board, and the tiles unless a game was asked for. Any key ends the search for a save, so that the screen does not
 * change once the player has begun to act.
 */
final class ReadyScreen implements Screen {
    private static final int MOST_VARIANT_LINES = 3;

    private final Navigator screens;
    private final Session session;
    private final Choices buttons = new Choices(Menu.Layout.BUTTONS, this::buttons);
    private final Cards cards;
    private final List<Field> pictures;

    /** Remembered rules that are not the usual ones are named, as no flag has just said them. */
    private final Message rulesHint;

    private @Nullable Task<?> search;
    private Optional<Offer> offer = Optional.empty();

    private record Offer(Saves.Loaded loaded, Match match) {}

    ReadyScreen(Navigator screens, boolean first) {
        this.screens = screens;
        this.session = screens.session;
        this.cards = Cards.of(screens);
        boolean offersTiles = first && session.config.menu() && !session.wasGameAskedFor();
        this.pictures =
                offersTiles ? Stream.of(Tile.values()).map(Tile::picture).toList() : List.of();
        Rules rules = session.match().game().rules();
        this.rulesHint =
                offersTiles && !rules.equals(Preset.CLASSIC.rules()) ? Headings.of(rules) : Message.literal("");
        if (first && session.config.keepsSaves()) {
            search = session.tasks.start(
                    session.config.store().saves().loadLatest(session.savesToOffer()),
                    found -> offer = found.stream()
                            .findFirst()
                            .map(save -> new Offer(save, session.matches.resume(save.recorder()))));
        }
    }

    boolean hasTiles() {
        return !pictures.isEmpty();
    }

    private List<Choice> buttons() {
        List<Choice> choices = new ArrayList<>();
        String enter = session.text("key.enter");
        offer.ifPresent(save ->
                choices.add(Choice.of(session.text("button.continue"), enter, () -> screens.resume(save.loaded()))));
        choices.add(
                offer.isPresent()
                        ? Choice.of(session.text("button.new-game"), "", screens::start)
                        : Choice.of(session.text("button.play"), enter, screens::start));
        choices.add(Choice.of(session.text("button.menu"), session.text("key.esc"), this::openMenu)
                .shownIf(session.config.menu()));
        for (int i = 0; i < pictures.size(); i++) {
            choices.add(Tile.values()[i].choice(screens, pictures.get(i)));
        }
        return choices;
    }

    private List<Block> blocks() {
        List<Block> blocks =
                new ArrayList<>(offer.isEmpty() && !hasTiles() ? cards.readyBlocks(variantLines()) : List.of());
        offer.map(save -> save.loaded().save())
                .ifPresent(saved -> blocks.add(
                        new Block.Text(session.text("ready.offer", saved.heading(), Wording.progress(saved)), true)));
        if (offer.isEmpty()) {
            blocks.addAll(RaceCard.opponent(session));
        }
        String start = offer.isPresent() ? "ready.start-anew" : "ready.start";
        blocks.add(new Block.Text(session.text(start, session.keys().steeringLabel())));
        return blocks;
    }

    /** None if they are too many for a card. */
    private List<Block> variantLines() {
        List<Variant> variants = session.match().game().rules().variants();
        return variants.size() > MOST_VARIANT_LINES
                ? List.of()
                : variants.stream()
                        .<Block>map(variant -> new Block.Text(session.text("ready.variant", Wording.help(variant))))
                        .toList();
    }

    @Override
    public ScreenContent content() {
        Lineup lineup = session.match().lineup();
        int percent = search == null || search.isOver() ? 0 : search.percent();
        String hint = percent > 0 ? session.text("ready.searching", percent) : "";
        return offer.map(save -> board(save.match()))
                .orElseGet(() -> ScreenContent.board(session, session.text(rulesHint)))
                .named(Wording.tags(session, offer.map(Offer::match).orElse(session.match())))
                .frozen()
                .under(new Panel(
                        title(offer.map(save -> save.match().lineup()).orElse(lineup)),
                        blocks(),
                        buttons.menu(),
                        Optional.empty(),
                        hint));
    }

    private ScreenContent board(Match saved) {
        Status status =
                new Status(Wording.scores(session.texts(), saved.game(), saved.lineup()), "", OptionalDouble.empty());
        return new ScreenContent(saved.field(), status, saved.motion());
    }

    private String title(Lineup lineup) {
        if (lineup.isVersus()) {
            return session.text("ready.versus", lineup.winsNeeded());
        }
        return lineup.daily()
                .map(day -> session.text("ready.daily", day))
                .or(cards::readyTitle)
                .orElse(session.text("common.title"));
    }

    @Override
    public void handle(Input input) {
        if (search != null && !(input instanceof Input.Hover)) {
            search.cancel();
        }
        KeyMap keys = session.keys();
        Optional<Direction> direction = session.steering(input);
        if (direction.isPresent()) {
            session.match().steer(keys.person(input), direction.get());
            screens.start();
        } else if (session.asksForAutopilot(input)) {
            session.matches.handOver(session.match());
            screens.start();
        } else if (input == Input.Key.ESCAPE) {
            openMenu();
        } else if (input == Input.Signal.CLICK && offer.isEmpty()) {
            screens.start();
        } else {
            buttons.handle(input, keys);
        }
    }

    /** A saved board that does not fit must not stand in the way of a new game. */
    @Override
    public boolean needsBoard() {
        return offer.isEmpty();
    }

    /** The menu lists the saved games and can delete them, so the offer ends here. */
    private void openMenu() {
        offer = offer.filter(save -> !session.config.menu());
        screens.openMenu();
    }
}
