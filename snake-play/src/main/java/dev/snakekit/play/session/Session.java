package dev.snakekit.play.session;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.campaign.Stage;
import dev.snakekit.play.data.Saves;
import dev.snakekit.play.input.Clipboard;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.settings.Action;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.view.Orientation;
import dev.snakekit.play.words.Message;
import dev.snakekit.play.words.Texts;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What screens share: the game on the board, its saves, and the settings. */
public final class Session {
    public final ArcadeConfig config;
    public final Notices notices = new Notices();
    public final Tasks tasks = new Tasks();
    public final Preferences preferences;
    public final MatchFactory matches;

    private final Translations translations;
    private Match match;
    private Autosave autosave;
    private Race race;
    private Predicate<Board> turns = board -> false;
    private boolean finished;

    public Session(ArcadeConfig config) {
        this.config = config;
        this.preferences = new Preferences(config, notices::add);
        this.translations = new Translations(config.texts());
        this.matches = new MatchFactory(config);
        this.match = config.challenge()
                .map(game -> matches.solo(game.rules(), game.seed()))
                .orElseGet(() -> matches.create(settings()));
        this.autosave = new Autosave(
                config, matches, tasks, match, config.store().saves().newSlot());
        this.race = new Race(config, matches, tasks, preferences, match, config.challenge());
    }

    /** Has the store read the settings, and then any level of the user's that they name. Tells of each that is news. */
    public void readSettings(Runnable onChange) {
        Runnable catchUp = () -> {
            if (preferences.catchUp()) {
                onChange.run();
            }
        };
        tasks.start(config.store().readSettings(), settings -> {
            catchUp.run();
            if (preferences.needsLevels()) {
                tasks.start(config.store().readLevels(), levels -> catchUp.run());
            }
        });
    }

    /** Whether the game on the board has the rules and players that the settings ask for, or is a challenge. */
    public boolean followsSettings() {
        Rules rules = matches.rules(settings());
        return race.challenge().isPresent()
                || (rules.equals(match.game().rules())
                        && matches.lineup(rules, settings()).equals(match.lineup()));
    }

    public Settings settings() {
        return preferences.inForce();
    }

    public Texts texts() {
        return translations.in(settings().get(Option.LANGUAGE));
    }

    /** The text with that key, in the player's language. */
    public String text(String key, Object... arguments) {
        return texts().get(key, arguments);
    }

    public String text(Message message) {
        return texts().get(message);
    }

    /** The display has no characters but ASCII. The setting stays as it is, for other displays. */
    public void keepToAscii() {
        translations.keepToAscii();
    }

    public boolean offersLanguages() {
        return config.localLanguage().isPresent() && !translations.isAsciiOnly();
    }

    public boolean canCopy() {
        return config.host().clipboard() != null;
    }

    /** Gives the text to the frontend's clipboard, and tells the player so. */
    public void copy(String text) {
        Clipboard clipboard = config.host().clipboard();
        if (clipboard != null) {
            config.host().queueNotification(() -> clipboard.copy(text));
            notices.answer(Message.of(clipboard.printsOnExit() ? "common.copied-and-printed" : "common.copied"));
        }
    }

    public KeyMap keys() {
        return new KeyMap(settings(), isTouch());
    }

    /** Whether the player uses fingers, and may have no keyboard. */
    public boolean isTouch() {
        return translations.isTouch();
    }

    public void setTouch(boolean touch) {
        translations.setTouch(touch);
    }

    /** Sets which boards the view shows on their side. */
    public void setTurning(Predicate<Board> turns) {
        this.turns = turns;
    }

    /** How the game's board lies on the screen. */
    public Orientation orientation() {
        return turns.test(match.game().rules().board()) ? Orientation.TURNED : Orientation.UPRIGHT;
    }

    /** The way on the board that a key or a swipe points, as the player sees it. */
    public Optional<Direction> steering(Input input) {
        return keys().direction(input).map(orientation()::onBoard);
    }

    /**
     * Two people have no autopilot: its key lies beside player 2's letters, and would take player 1's snake. Nor is
     * there one without panels, where it could not ask first.
     */
    public boolean asksForAutopilot(Input input) {
        return config.panels()
                && match.lineup().personSeats().equals(List.of(0))
                && keys().means(input, Action.AUTOPILOT);
    }

    public boolean asksToMute(Input input) {
        return config.speaker().isPresent() && keys().means(input, Action.MUTE);
    }

    public boolean asksToQuit(Input input) {
        return config.canQuit() && keys().means(input, Action.QUIT);
    }

    /** Whether bots play all of it, so that it needs no keyboard. */
    public boolean isUnattended() {
        return match.lineup().personSeats().isEmpty() || (config.demo() && match.isPiloted());
    }

    public Match match() {
        return match;
    }

    public Autosave autosave() {
        return autosave;
    }

    public Race race() {
        return race;
    }

    /** Sets up the game of a friend's challenge. */
    public void challenge(Replay game) {
        play(matches.solo(game.rules(), game.seed()), config.store().saves().newSlot(), Optional.of(game));
    }

    /** Sets the same game up again, with its seed and any challenge. */
    public void raceAgain() {
        play(
                matches.solo(match.game().rules(), match.seed()),
                config.store().saves().newSlot(),
                race.challenge());
    }

    /** Throws {@link IllegalArgumentException}, and changes nothing, if the settings cannot be played. */
    public void newGame() {
        play(matches.create(settings()), config.store().saves().newSlot());
    }

    /** Sets up a campaign's level. */
    public void playLevel(Rules rules, Stage stage) {
        play(matches.create(rules, Lineup.of(stage)), config.store().saves().newSlot());
    }

    public void nextRound() {
        match = matches.nextRound(match);
        autosave = autosave.followedBy(match);
        beginRace(Optional.empty());
    }

    /** Whether the host or the flags have said which game to play. */
    public boolean wasGameAskedFor() {
        return config.rules().isPresent()
                || config.seed().isPresent()
                || race.challenge().isPresent()
                || preferences.overridesGame();
    }

    /** The saves that may be offered at the start: any if no game was asked for, else only such a game. */
    public Predicate<Replay> savesToOffer() {
        if (race.challenge().isPresent()) {
            return save -> false;
        }
        return wasGameAskedFor() ? config.savesLike(match) : save -> true;
    }

    /** Continues a saved game, which has been claimed as that slot. */
    public void resume(Saves.Loaded save, Saves.Slot slot) {
        play(matches.resume(save.recorder()), slot);
    }

    private void play(Match next, Saves.Slot slot) {
        play(next, slot, Optional.empty());
    }

    private void play(Match next, Saves.Slot slot, Optional<Replay> challenge) {
        autosave.close();
        match.close();
        match = next;
        autosave = new Autosave(config, matches, tasks, next, slot);
        beginRace(challenge);
    }

    private void beginRace(Optional<Replay> challenge) {
        race.close();
        race = new Race(config, matches, tasks, preferences, match, challenge);
    }

    public void quit() {
        autosave.close();
        match.close();
        tasks.cancelAll();
        finished = true;
    }

    public boolean isFinished() {
        return finished;
    }
}
