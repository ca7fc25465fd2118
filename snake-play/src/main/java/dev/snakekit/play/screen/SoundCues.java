package dev.snakekit.play.screen;

import dev.snakekit.core.Content;
import dev.snakekit.core.Event;
import dev.snakekit.core.GameView;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.sound.Sound;
import dev.snakekit.play.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Watches the screens, and decides what is heard: at most one sound a tick, and few when nobody is playing. */
final class SoundCues {
    /** Of those that one tick calls for, the first is heard. The first three are never left out for haste. */
    private static final List<Sound> BY_IMPORTANCE =
            List.of(Sound.WIN, Sound.DEATH, Sound.END, Sound.BONUS, Sound.HARM, Sound.EAT, Sound.ITEM, Sound.PORTAL);

    private static final long LEAST_GAP = TimeUnit.MILLISECONDS.toNanos(60);
    private static final long LEAST_GAP_FOR_ONLOOKERS = TimeUnit.MILLISECONDS.toNanos(700);

    /** A game that is watched with ticks shorter than this is heard only when it ends. */
    private static final long SHORTEST_WATCHED_TICK = TimeUnit.MILLISECONDS.toNanos(40);

    /** The fanfare for a record follows the sound of the game's end. */
    private static final long RECORD_DELAY = TimeUnit.MILLISECONDS.toNanos(700);

    private final Session session;
    private @Nullable Object source;
    private long ticks;
    private String count = "";
    private long quiet = LEAST_GAP_FOR_ONLOOKERS;
    private long untilRecord = Screen.NEVER;

    SoundCues(Session session) {
        this.session = session;
    }

    void toggle() {
        boolean on = !session.settings().get(Option.SOUND);
        session.preferences.change(settings -> settings.with(Option.SOUND, on));
        session.notices.answer(Message.of(on ? "sound.on" : "sound.off"));
        play(Sound.EAT);
    }

    void advance(long nanos) {
        quiet = Math.min(LEAST_GAP_FOR_ONLOOKERS, quiet + nanos);
        if (untilRecord != Screen.NEVER) {
            untilRecord -= nanos;
        }
        if (untilRecord <= 0) {
            untilRecord = Screen.NEVER;
            if (session.autosave().isNewBest()) {
                play(Sound.RECORD);
            }
        }
    }

    long wakeIn() {
        return untilRecord;
    }

    /** Call it after every change, and so after each tick. */
    void follow(Screen top) {
        if (session.config.speaker().isEmpty()) {
            return;
        }
        followCountdown(top);
        if (top instanceof ReplayScreen replay) {
            if (hasTicked(replay, replay.game())) {
                watch(replay.game(), replay.speed());
            }
        } else if (hasTicked(session.match(), session.match().game())) {
            followMatch(session.match().game());
        }
    }

    private void followCountdown(Screen top) {
        String shown = top.phase() == Phase.COUNTDOWN ? top.content().banner() : "";
        if (!shown.equals(count) && (!shown.isEmpty() || top.phase() == Phase.PLAYING)) {
            play(shown.isEmpty() ? Sound.GO : Sound.COUNT);
        }
        count = shown;
    }

    /** Whether it is the same game as last time, one tick on. A seek is silent. */
    private boolean hasTicked(Object shown, GameView game) {
        boolean same = shown.equals(source);
        boolean ticked = same && game.ticks() == ticks + 1;
        untilRecord = same ? untilRecord : Screen.NEVER;
        source = shown;
        ticks = game.ticks();
        return ticked;
    }

    private void followMatch(GameView game) {
        if (session.isUnattended() || session.match().isPiloted()) {
            watch(game, 1);
            return;
        }
        soundOf(game, session.match().lineup()::isPerson)
                .filter(sound -> isFinal(sound) || quiet >= LEAST_GAP)
                .ifPresent(this::play);
        if (game.isOver() && session.autosave().isNewBest()) {
            untilRecord = RECORD_DELAY;
        }
    }

    private void watch(GameView game, double speed) {
        boolean slow = game.interval().toNanos() / speed >= SHORTEST_WATCHED_TICK;
        soundOf(game, player -> true)
                .filter(sound -> game.isOver() || (slow && quiet >= LEAST_GAP_FOR_ONLOOKERS))
                .ifPresent(this::play);
    }

    private static boolean isFinal(Sound sound) {
        return BY_IMPORTANCE.indexOf(sound) <= BY_IMPORTANCE.indexOf(Sound.END);
    }

    private static Optional<Sound> soundOf(GameView game, IntPredicate heardPlayers) {
        List<Sound> asked = game.events().stream()
                .flatMap(event -> soundOf(
                        event, snake -> heardPlayers.test(game.snake(snake).player()))
                        .stream())
                .toList();
        return BY_IMPORTANCE.stream().filter(asked::contains).findFirst();
    }

    private static Optional<Sound> soundOf(Event event, IntPredicate heard) {
        if (event instanceof Event.Ate ate && heard.test(ate.snake())) {
            return Optional.of(ate.thing()
                    .item()
                    .map(item -> item.tone() == ItemKind.Tone.DANGER ? Sound.HARM : Sound.ITEM)
                    .orElse(ate.thing().content() == Content.BONUS ? Sound.BONUS : Sound.EAT));
        }
        if (event instanceof Event.Warped warped && heard.test(warped.snake())) {
            return Optional.of(Sound.PORTAL);
        }
        if (event instanceof Event.Died died && heard.test(died.snake())) {
            return Optional.of(Sound.DEATH);
        }
        if (event instanceof Event.Ended ended) {
            OptionalInt winner = ended.ending().winner();
            return Optional.of(winner.isPresent() && heard.test(winner.getAsInt()) ? Sound.WIN : Sound.END);
        }
        return Optional.empty();
    }

    private void play(Sound sound) {
        if (session.settings().get(Option.SOUND)) {
            quiet = 0;
            session.config
                    .speaker()
                    .ifPresent(speaker -> session.config.host().queueNotification(() -> speaker.play(sound)));
        }
    }
}
