package dev.snakekit.play.screen;

import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.play.match.Animator;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.words.Message;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A list that shows, and may change, the rules of the next game. A game that has begun keeps its own. */
abstract class NextGameScreen extends ListScreen {
    /** The game that some settings stand for. */
    private record Next(Rules rules, Lineup lineup) {}

    /** That game's board, or why it cannot be played. */
    private record Preview(Settings settings, Optional<Field> field, Optional<Message> refusal) {}

    final Mode mode;

    private final Optional<Next> onOpening;
    private @Nullable Preview preview;

    NextGameScreen(Navigator screens, Mode mode) {
        super(screens);
        this.mode = mode;
        this.onOpening = next();
    }

    private Optional<Next> next() {
        try {
            Rules rules = session.matches.rules(session.settings());
            return Optional.of(new Next(rules, session.matches.lineup(rules, session.settings())));
        } catch (IllegalArgumentException unplayable) {
            return Optional.empty();
        }
    }

    final boolean haveRulesChanged() {
        return next().filter(now -> !onOpening.equals(Optional.of(now))).isPresent();
    }

    /** It is made once for each change of the settings. */
    private Preview currentPreview() {
        Settings settings = session.settings();
        if (preview == null || !preview.settings().equals(settings)) {
            try {
                Game game = Game.start(session.matches.rules(settings.with(Option.MODE, mode)), 1);
                preview = new Preview(settings, Optional.of(Animator.still(game)), Optional.empty());
            } catch (IllegalArgumentException unplayable) {
                Optional<Field> last = preview == null ? Optional.empty() : preview.field();
                preview = new Preview(settings, last, Optional.of(Wording.unplayable(unplayable)));
            }
        }
        return preview;
    }

    final Choice play() {
        return Choice.of(session.text("button.play"), "", () -> screens.play(() -> screens.newGame(mode)))
                .explained(keptHint());
    }

    final String keptHint() {
        return screens.isUnderWay() && session.autosave().isKept() ? session.text("menu.game-is-kept") : "";
    }

    @Override
    Optional<Field> preview() {
        return currentPreview().field();
    }

    @Override
    String hint() {
        String ofLine = super.hint();
        return currentPreview().refusal().map(session::text).orElse(ofLine.isEmpty() ? usualHint() : ofLine);
    }

    /** For the lines that have none of their own. */
    String usualHint() {
        return session.text("menu.hint");
    }

    @Override
    final void leave() {
        screens.back();
        if (screens.top().equals(screens.bottom()) && !screens.isUnderWay() && haveRulesChanged()) {
            screens.replaceWaitingGame();
        }
    }
}
