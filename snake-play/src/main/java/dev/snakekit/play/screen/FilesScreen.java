package dev.snakekit.play.screen;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.Level;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.text.LevelFileName;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.settings.LevelChoice;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.words.Message;
import java.util.List;
import java.util.Optional;

/** Opens and saves replays and levels, where the frontend has dialogs for that and no command to do it. */
final class FilesScreen extends ListScreen {
    private final Input.FileDialogs dialogs;

    FilesScreen(Navigator screens, Input.FileDialogs dialogs) {
        super(screens);
        this.dialogs = dialogs;
    }

    @Override
    String title() {
        return session.text("files.title");
    }

    @Override
    List<Choice> choices() {
        Optional<Level> level = session.match().game().rules().level();
        return List.of(
                Choice.of(session.text("files.open"), "", dialogs.open()).explained(session.text("files.open-hint")),
                Choice.of(
                                session.text("files.save-game"),
                                "",
                                () -> save(screens, session.match().replay()))
                        .explained(session.text("files.save-game-hint"))
                        .shownIf(session.match().game().ticks() > 0),
                Choice.of(session.text("files.save-level"), "", () -> level.ifPresent(this::save))
                        .shownIf(level.isPresent()),
                back());
    }

    static void save(Navigator screens, Replay replay) {
        screens.fileDialogs.ifPresent(
                dialogs -> dialogs.save().accept("snake-" + replay.score(0) + ".replay", replay.toText()));
    }

    /** Only letters and digits of the name are used, so that it cannot make a path. */
    private void save(Level level) {
        StringBuilder name = new StringBuilder();
        level.name().codePoints().forEach(each -> name.appendCodePoint(Character.isLetterOrDigit(each) ? each : '-'));
        dialogs.save().accept(name + ".level", level.toText());
    }

    /** Starts a game on a level, or offers what can be done with a replay; says why not if the file is neither. */
    static void open(Navigator screens, Input.FileOpened file) {
        try {
            if (LevelFileName.isLevel(file.name())) {
                play(
                        screens,
                        Level.read(
                                file.name(),
                                file.text(),
                                screens.session.config.store().providers()));
            } else {
                screens.open(new OpenedReplayScreen(
                        screens,
                        Replay.read(
                                file.name(),
                                file.text(),
                                screens.session.config.store().providers())));
            }
        } catch (FormatException fault) {
            String place = file.name() + (fault.line() == 0 ? "" : ":" + fault.line() + ":" + fault.column());
            screens.session.notices.add(Message.of("problem.cannot-read", Message.reason(fault.reason()), place));
        }
    }

    private static void play(Navigator screens, Level level) {
        Session session = screens.session;
        if (!Level.builtIn().contains(level)) {
            session.config.store().addLevel(level);
        }
        session.tasks.start(session.config.store().readLevels(), levels -> {
            session.preferences.change(settings -> settings.with(Option.LEVEL, LevelChoice.among(levels, level)));
            screens.newGame();
        });
    }
}
