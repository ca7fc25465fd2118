package dev.snakekit.play.screen;

import static java.util.Map.entry;

import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.play.match.Animator;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.settings.Action;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The main menu. What it changes of the rules applies to the next game, never to one that has begun. */
final class MenuScreen extends ListScreen {
    private static final Map<Option<?>, String> HINTS = Map.ofEntries(
            entry(Option.MODE, "Solo, today's game for everyone, or versus"),
            entry(Option.PRESET, "Ready-made rules; resets the six lines below"),
            entry(Option.LEVEL, "A maze, or a file from your levels folder"),
            entry(Option.SIZE, "The size of an open board"),
            entry(Option.SPEED, "How fast the game starts"),
            entry(Option.SPEED_UP, "Whether each food makes it faster"),
            entry(Option.EDGES, "Whether the edges kill or lead round"),
            entry(Option.FOODS, "How much food is on the board at once"),
            entry(Option.PEOPLE, "Two can share the keyboard"),
            entry(Option.BOTS, "Up to four snakes in all"),
            entry(Option.STRENGTH, "How well the bots play"),
            entry(Option.ROUNDS, "The rounds that win a match"),
            entry(Option.THEME, "The colours"),
            entry(Option.MOTION, "Reduced: no gliding and no effects"));

    /** The game that the settings stand for. */
    private record Next(Rules rules, Lineup lineup) {}

    private final Optional<Next> onOpening;
    private Optional<Next> next = Optional.empty();
    private Optional<Field> preview = Optional.empty();
    private String refusal = "";

    MenuScreen(Navigator screens) {
        super(screens);
        previewNextGame();
        onOpening = next;
    }

    private void previewNextGame() {
        try {
            Rules rules = session.matches.rules(session.settings());
            next = Optional.of(new Next(rules, session.matches.lineup(rules, session.settings())));
            preview = Optional.of(Animator.still(Game.start(rules, 1)));
        } catch (IllegalArgumentException unplayable) {
            next = Optional.empty();
            refusal = Wording.unplayable(unplayable);
        }
    }

    @Override
    String title() {
        return "Menu";
    }

    @Override
    List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        if (isUnderWay()) {
            choices.add(Choice.of("Resume", "", this::resume)
                    .explained(next.equals(onOpening) ? "" : "Changed rules wait for the next game"));
        }
        choices.add(Choice.of("New game", "", screens::newGame)
                .explained(isSaved() ? "The game in progress is kept as a saved game" : ""));
        options().forEach(option -> choices.add(choice(option)));
        if (screens.hasWindow) {
            choices.add(Choice.adjustable(
                            "Full screen",
                            screens.fullScreen ? "on" : "off",
                            step -> screens.fullScreen = !screens.fullScreen)
                    .explained("F11 does the same"));
        }
        choices.add(Choice.of("Keys", "", () -> screens.open(new KeysScreen(screens))));
        choices.add(Choice.of("High scores", "", () -> screens.open(new ScoresScreen(screens))));
        if (session.config.keepsSaves()) {
            choices.add(Choice.of("Saved games", "", () -> screens.open(new SavesScreen(screens))));
        }
        choices.add(Choice.of("Help", "", () -> screens.open(new HelpScreen(screens))));
        if (session.config.canQuit()) {
            choices.add(Choice.of("Quit", session.keys().label(Action.QUIT), session::quit)
                    .explained(isSaved() ? "The game in progress is saved" : ""));
        }
        return choices;
    }

    /** A host that gave rules has made those choices already. */
    private List<Option<?>> options() {
        List<Option<?>> options = new ArrayList<>();
        Mode mode = session.settings().get(Option.MODE);
        if (session.config.rules().isEmpty()) {
            options.add(Option.MODE);
            options.addAll(mode == Mode.VERSUS ? Option.VERSUS : List.of());
            if (mode != Mode.DAILY) {
                options.add(Option.PRESET);
                options.addAll(Option.TWEAKS);
            }
        }
        options.addAll(List.of(Option.THEME, Option.MOTION));
        return options;
    }

    private <T> Choice choice(Option<T> option) {
        return Choice.adjustable(
                        Wording.label(option.name()), session.settings().text(option), step -> {
                            T value = session.settings().stepped(option, step);
                            session.preferences.change(settings -> settings.with(option, value));
                            previewNextGame();
                        })
                .explained(HINTS.getOrDefault(option, ""));
    }

    @Override
    Optional<Field> preview() {
        return preview;
    }

    @Override
    String hint() {
        if (next.isEmpty()) {
            return refusal;
        }
        return super.hint().isEmpty() ? "Enter selects, Esc goes back" : super.hint();
    }

    @Override
    void leave() {
        if (isUnderWay() || next.isEmpty() || next.equals(onOpening)) {
            super.leave();
        } else {
            screens.newGame();
        }
    }

    private void resume() {
        if (isInMidRound()) {
            screens.carryOn();
        } else {
            screens.back();
        }
    }

    private boolean isSaved() {
        return isUnderWay() && session.autosave().isKept();
    }

    private boolean isUnderWay() {
        Lineup lineup = session.match().lineup();
        return isInMidRound() || (lineup.hasNextRound() && Collections.max(lineup.wins()) > 0);
    }

    private boolean isInMidRound() {
        Match match = session.match();
        return match.game().ticks() > 0 && !match.isOver();
    }
}
