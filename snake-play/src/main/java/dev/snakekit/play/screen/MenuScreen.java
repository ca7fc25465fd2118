package dev.snakekit.play.screen;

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
import dev.snakekit.play.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The main menu. What it changes of the rules applies to the next game, never to one that has begun. */
final class MenuScreen extends ListScreen {
    /** The game that the settings stand for. */
    private record Next(Rules rules, Lineup lineup) {}

    private final Optional<Next> onOpening;
    private Optional<Next> next = Optional.empty();
    private Optional<Field> preview = Optional.empty();
    private Optional<Message> refusal = Optional.empty();

    MenuScreen(Navigator screens) {
        super(screens);
        previewNextGame();
        onOpening = next;
    }

    private void previewNextGame() {
        try {
            Rules rules = session.matches.rules(session.settings());
            next = Optional.of(new Next(rules, session.matches.lineup(rules, session.settings())));
            refusal = Optional.empty();
            preview = Optional.of(Animator.still(Game.start(rules, 1)));
        } catch (IllegalArgumentException unplayable) {
            next = Optional.empty();
            refusal = Optional.of(Wording.unplayable(unplayable));
        }
    }

    @Override
    String title() {
        return session.text("menu.title");
    }

    @Override
    List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        if (isUnderWay()) {
            choices.add(Choice.of(session.text("button.resume"), "", this::resume)
                    .explained(next.equals(onOpening) ? "" : session.text("menu.rules-wait")));
        }
        choices.add(Choice.of(session.text("button.new-game"), "", screens::newGame)
                .explained(isSaved() ? session.text("menu.game-is-kept") : ""));
        options().forEach(option -> choices.add(choice(option)));
        if (screens.hasWindow) {
            choices.add(Choice.adjustable(
                            session.text("menu.full-screen"),
                            session.text(screens.fullScreen ? "menu.on" : "menu.off"),
                            step -> screens.fullScreen = !screens.fullScreen)
                    .explained(session.text("menu.full-screen-hint")));
        }
        if (session.config.rules().isEmpty()) {
            choices.add(Choice.of(session.text("campaign.title"), "", () -> CampaignScreen.open(screens)));
        }
        choices.add(Choice.of(session.text("keys.title"), "", () -> screens.open(new KeysScreen(screens))));
        choices.add(Choice.of(session.text("scores.title"), "", () -> screens.open(new ScoresScreen(screens))));
        if (session.config.keepsSaves()) {
            choices.add(Choice.of(session.text("saves.title"), "", () -> screens.open(new SavesScreen(screens))));
        }
        screens.fileDialogs.ifPresent(dialogs -> choices.add(
                Choice.of(session.text("files.title"), "", () -> screens.open(new FilesScreen(screens, dialogs)))));
        choices.add(Choice.of(session.text("menu.help"), "", () -> screens.open(new HelpScreen(screens))));
        if (session.config.canQuit()) {
            choices.add(Choice.of(session.text("button.quit"), session.keys().label(Action.QUIT), session::quit)
                    .explained(isSaved() ? session.text("menu.game-is-saved") : ""));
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
        if (session.config.speaker().isPresent()) {
            options.add(Option.SOUND);
        }
        if (session.config.ghosts()) {
            options.add(Option.GHOST);
        }
        if (session.offersLanguages()) {
            options.add(Option.LANGUAGE);
        }
        return options;
    }

    private <T> Choice choice(Option<T> option) {
        if (option.equals(Option.VARIANT)) {
            return Choice.of(
                            session.text("option.variant"),
                            session.text(Wording.value(session.settings(), option)),
                            () -> screens.open(new VariantsScreen(screens, this::previewNextGame)))
                    .explained(session.text("hint.variant"));
        }
        return Choice.adjustable(
                        session.text("option." + option.name()),
                        session.text(Wording.value(session.settings(), option)),
                        step -> {
                            T value = session.settings().stepped(option, step);
                            session.preferences.change(settings -> settings.with(option, value));
                            previewNextGame();
                        })
                .explained(session.text("hint." + option.name()));
    }

    @Override
    Optional<Field> preview() {
        return preview;
    }

    @Override
    String hint() {
        if (refusal.isPresent()) {
            return session.text(refusal.get());
        }
        return super.hint().isEmpty() ? session.text("menu.hint") : super.hint();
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
