package dev.snakekit.play.session;

import dev.snakekit.core.replay.Playback;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.challenge.ChallengeCode;
import dev.snakekit.play.data.Ghosts;
import dev.snakekit.play.data.Ghosts.SeedKind;
import dev.snakekit.play.data.Task;
import dev.snakekit.play.match.Ghost;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.settings.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The ghost that one game is played against: a friend's, or else the player's best, which joins once it is loaded. */
public final class Race {
    private final ArcadeConfig config;
    private final Preferences preferences;
    private final Match match;
    private final SeedKind seedKind;
    private final Optional<Ghost> friend;
    private final List<Task<?>> searches = new ArrayList<>();
    private Optional<Ghosts.Found> stored = Optional.empty();
    private Optional<Ghost> own = Optional.empty();
    private boolean ended;

    Race(
            ArcadeConfig config,
            MatchFactory matches,
            Tasks tasks,
            Preferences preferences,
            Match match,
            Optional<Replay> challenge) {
        this.config = config;
        this.preferences = preferences;
        this.match = match;
        this.seedKind = challenge.isEmpty() && matches.drawsSeedFor(match.lineup()) ? SeedKind.RANDOM : SeedKind.CHOSEN;
        this.friend = challenge.map(replay -> new Ghost(replay, new Playback(replay)));
        if (counts()) {
            var finding = ghosts().find(
                            match.game().rules(), match.seed(), match.game().ticks());
            searches.add(tasks.start(finding, found -> {
                stored = found;
                found.ifPresent(ghost -> offer(ghost.replay(), ghost.playback()));
            }));
        }
        if (counts() && isCampaignLevel()) {
            var fastest = config.store().levelWins().fastest(match.game().rules());
            searches.add(tasks.start(fastest, found -> found.ifPresent(win -> offer(win, new Playback(win)))));
        }
    }

    private void offer(Replay game, Playback playback) {
        if (own.isEmpty() || Ghosts.BY_RESULT.compare(game, own.get().replay()) > 0) {
            own = Optional.of(new Ghost(game, playback));
        }
    }

    /** A campaign keeps each level's best win itself, and for ever. */
    private boolean isCampaignLevel() {
        return match.lineup().stage().isPresent();
    }

    private Ghosts ghosts() {
        return config.store().ghosts();
    }

    /** Whether the game is one person's own work, in an arcade that has ghosts. */
    public boolean counts() {
        return config.ghosts() && match.isRanked();
    }

    /** Whether it counts, is over, and is worth racing. */
    public boolean leavesGhost() {
        return counts()
                && match.isOver()
                && (match.game().snake().score() > 0 || match.winner().isPresent());
    }

    /** The game of the friend who sent a challenge. */
    public Optional<Replay> challenge() {
        return friend.map(Ghost::replay);
    }

    public Optional<Ghost> ghost() {
        return friend.or(() -> own.filter(ghost -> preferences.inForce().get(Option.GHOST)));
    }

    /** The board, with the ghost on it. */
    public Field field() {
        return ghost().map(ghost -> ghost.beside(match)).orElseGet(match::field);
    }

    /** Call it after every change, and so after each tick. */
    public void follow() {
        friend.or(() -> own).ifPresent(ghost -> ghost.follow(match.game()));
        if (match.isOver() && !ended) {
            ended = true;
            close();
            boolean isKeptElsewhere = isCampaignLevel() && match.winner().isPresent();
            if (leavesGhost() && !isKeptElsewhere && match.game().ticks() <= ChallengeCode.MOST_TICKS) {
                ghosts().keep(match.replay(), stored, stored.isPresent() ? SeedKind.CHOSEN : seedKind);
            }
        }
    }

    void close() {
        searches.forEach(Task::cancel);
    }
}
