package dev.snakekit.play.screen;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.match.ReplayPlayer;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Control;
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
import java.util.OptionalDouble;

/** Plays a replay back, with pause, speed, single steps and seeking. */
final class ReplayScreen implements Screen {
    /** The ticks that an arrow skips during play; while paused it takes one. */
    private static final int SKIP = 25;

    private final Navigator screens;
    private final Session session;
    private final ReplayPlayer playback;
    private final Lineup lineup;
    private final Replay replay;
    private final boolean alone;
    private final Choices buttons = new Choices(Menu.Layout.BUTTONS, this::buttons);
    private boolean paused;

    /** {@code alone} if no screen lies under this one. */
    ReplayScreen(Navigator screens, Replay replay, boolean alone) {
        this.screens = screens;
        this.session = screens.session;
        this.playback = new ReplayPlayer(replay);
        this.lineup = Lineup.fromNotes(replay.rules().players(), replay.notes());
        this.replay = replay;
        this.alone = alone;
    }

    GameView game() {
        return playback.game();
    }

    double speed() {
        return playback.speed();
    }

    void resume() {
        paused = false;
    }

    void rewind() {
        playback.seek(0);
        resume();
    }

    private List<Choice> buttons() {
        Choice again = Choice.of(session.text("replay.again"), session.text("key.enter"), this::rewind);
        if (!alone) {
            return List.of(
                    again,
                    Choice.of(session.text("files.save"), "", () -> FilesScreen.save(screens, replay))
                            .shownIf(screens.fileDialogs.isPresent()),
                    Choice.of(session.text("button.back"), session.text("key.esc"), screens::back));
        }
        return session.config.canQuit()
                ? List.of(
                        again,
                        Choice.of(session.text("button.quit"), session.keys().label(Action.QUIT), session::quit))
                : List.of(again);
    }

    @Override
    public ScreenContent content() {
        GameView game = playback.game();
        List<Status.Stat> stats = new ArrayList<>(Wording.scores(session.texts(), game, lineup));
        stats.add(new Status.Stat(session.text("replay.tick"), game.ticks() + "/" + playback.length()));
        stats.addAll(Wording.ruleFigures(session.texts(), game, lineup, List.of()));
        String speed =
                playback.speed() < 1 ? "1/" + Math.round(1 / playback.speed()) : "" + Math.round(playback.speed());
        double progress = playback.length() == 0 ? 1 : (double) game.ticks() / playback.length();
        String state = playback.isSeeking()
                ? session.text("replay.seeking")
                : session.text(paused ? "replay.paused" : "replay.playing", speed);
        Status status = new Status(stats, state, OptionalDouble.of(progress));
        ScreenContent content = new ScreenContent(playback.field(), status, playback.motion()).withControls(controls());
        if (playback.isAtEnd()) {
            return content.under(result(game));
        }
        return paused
                ? content.frozen().withAdvice(session.text("replay.paused-keys"))
                : content.withAdvice(session.text("replay.playing-keys"));
    }

    private List<Control> controls() {
        List<Control> all = List.of(
                new Control(Control.Symbol.BACK, session.text("button.back"), Input.Key.ESCAPE),
                new Control(Control.Symbol.SLOWER, session.text("replay.slower"), Input.Key.DOWN),
                paused
                        ? new Control(Control.Symbol.PLAY, session.text("replay.play"), Input.Signal.CLICK)
                        : new Control(Control.Symbol.PAUSE, session.text("action.pause"), Input.Signal.CLICK),
                new Control(Control.Symbol.FASTER, session.text("replay.faster"), Input.Key.UP));
        return all.subList(alone ? 1 : 0, all.size());
    }

    private Panel result(GameView game) {
        Message ending;
        if (!game.isOver()) {
            ending = Message.of("replay.stops");
        } else if (!lineup.isVersus()) {
            ending = Wording.soloEnding(game, name(0));
        } else {
            ending = game.winner().isEmpty()
                    ? Message.of("replay.draw")
                    : Wording.about(name(game.winner().getAsInt()), "replay.wins");
        }
        List<Block> blocks = List.of(
                new Block.Text(session.text(ending)), new Block.Stats(Wording.scores(session.texts(), game, lineup)));
        return new Panel(
                session.text("replay.title"),
                blocks,
                buttons.menu(),
                Optional.empty(),
                session.text("common.seed", replay.seed()));
    }

    private Message name(int player) {
        if (player == 0 && lineup.isPerson(0) && replay.notes().containsKey(Match.ASSISTED)) {
            return Message.of("name.autopilot");
        }
        return lineup.isVersus() ? Wording.name(lineup, player) : Message.of("name.recorded");
    }

    @Override
    public Phase phase() {
        if (playback.isAtEnd()) {
            return Phase.OVER;
        }
        return paused ? Phase.PAUSED : Phase.PLAYING;
    }

    @Override
    public void handle(Input input) {
        Optional<Direction> direction = session.keys().direction(input);
        if (input instanceof Input.Typed typed && typed.codePoint() >= '0' && typed.codePoint() <= '9') {
            playback.seek(playback.length() * (typed.codePoint() - '0') / 10);
        } else if (input instanceof Input.Seek seek) {
            playback.seek(Math.round(playback.length() * seek.share()));
        } else if (direction.isPresent()) {
            playback.changeSpeed(-direction.get().dy());
            skip((long) direction.get().dx() * (paused ? 1 : SKIP));
        } else if (input == Input.Key.HOME || input == Input.Key.END) {
            playback.seek(input == Input.Key.HOME ? 0 : playback.length());
        } else if (input == Input.Key.PAGE_UP || input == Input.Key.PAGE_DOWN) {
            skip(Math.max(1, playback.length() / 10) * (input == Input.Key.PAGE_UP ? -1 : 1));
        } else if (input == Input.Key.ESCAPE && !alone) {
            screens.back();
        } else if (playback.isAtEnd()) {
            buttons.handle(input, session.keys());
        } else if (session.keys().means(input, Action.PAUSE) || input == Input.Signal.CLICK) {
            paused = !paused;
        }
    }

    private void skip(long ticks) {
        if (ticks != 0) {
            playback.skip(ticks);
        }
    }

    @Override
    public void advance(long nanos) {
        if (!paused || playback.isAtEnd() || playback.isSeeking()) {
            playback.advance(nanos);
        }
    }

    @Override
    public void interrupt() {
        paused |= !playback.isAtEnd();
    }

    @Override
    public long wakeIn() {
        return (paused || playback.isAtEnd()) && !playback.isSeeking() ? NEVER : playback.untilTick();
    }
}
