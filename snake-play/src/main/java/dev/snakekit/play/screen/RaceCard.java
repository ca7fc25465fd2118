package dev.snakekit.play.screen;

import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.challenge.ChallengeCode;
import dev.snakekit.play.challenge.Refusal;
import dev.snakekit.play.data.Ghosts;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.session.Race;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.settings.Action;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the cards and the status line say of a race, and the end card's ways to race again and to challenge. */
final class RaceCard {
    /** A longer code would push the card off a small screen. */
    private static final int LONGEST_SHOWN = 120;

    private final Navigator screens;
    private final Session session;
    private final Race race;
    private String code = "";

    RaceCard(Navigator screens) {
        this.screens = screens;
        this.session = screens.session;
        this.race = session.race();
    }

    /** For the card before a game: whom it is against, if anyone. */
    static List<Block> opponent(Session session) {
        return session.race().ghost().stream()
                .map(ghost -> Message.of("race.against", name(session.race()), result(ghost.replay())))
                .<Block>map(line -> new Block.Text(session.text(line), true))
                .toList();
    }

    private static Message result(Replay game) {
        return Ghosts.isWin(game)
                ? Message.of("race.won-in", game.ticks())
                : Message.of("common.points", game.score(0));
    }

    private static Message name(Race race) {
        return Message.of(race.challenge().isPresent() ? "race.friends-ghost" : "race.own-ghost");
    }

    /** For the status line: by how many points the player is ahead at this tick. */
    static Optional<Status.Stat> lead(Session session) {
        return session.race().ghost().map(ghost -> {
            int lead = session.match().game().snake().score() - ghost.score();
            return new Status.Stat(session.text("race.lead"), (lead > 0 ? "+" : "") + lead);
        });
    }

    /** Who won and, once it has been copied, the code. */
    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        race.ghost().filter(ghost -> race.counts()).ifPresent(ghost -> {
            Replay game = session.match().replay();
            int order = Ghosts.BY_RESULT.compare(game, ghost.replay());
            blocks.add(new Block.Text(session.text(verdict(order, game, ghost.replay())), order > 0));
        });
        if (!code.isEmpty()) {
            blocks.add(new Block.Text(session.text("race.send")));
        }
        if (!code.isEmpty() && code.length() <= LONGEST_SHOWN) {
            blocks.add(new Block.Text(code));
        }
        return blocks;
    }

    private Message verdict(int order, Replay game, Replay ghost) {
        if (order == 0) {
            return Message.of("race.tied", name(race));
        }
        if (Ghosts.isWin(game) != Ghosts.isWin(ghost)) {
            return Message.of(order > 0 ? "race.beat" : "race.lost", name(race));
        }
        Message margin = Ghosts.isWin(game)
                ? Message.of("race.moves", Math.abs(game.ticks() - ghost.ticks()))
                : Message.of("common.points", Math.abs(game.score(0) - ghost.score(0)));
        return Message.of(order > 0 ? "race.beat-by" : "race.lost-by", name(race), margin);
    }

    List<Choice> buttons() {
        return List.of(
                Choice.of(session.text("race.again"), session.keys().label(Action.GHOST), this::raceAgain)
                        .shownIf(offersRace()),
                Choice.of(session.text("race.challenge"), session.keys().label(Action.CHALLENGE), this::copyChallenge)
                        .shownIf(race.leavesGhost()));
    }

    /** Where playing again brings the same seed, it is the race. */
    private boolean offersRace() {
        return race.leavesGhost()
                && race.challenge().isEmpty()
                && session.matches.drawsSeedFor(session.match().lineup())
                && session.settings().get(Option.GHOST);
    }

    /** Returns whether the input was the key of one of the {@link #buttons}. */
    boolean handle(Input input) {
        if (offersRace() && session.keys().means(input, Action.GHOST)) {
            raceAgain();
        } else if (race.leavesGhost() && session.keys().means(input, Action.CHALLENGE)) {
            copyChallenge();
        } else {
            return false;
        }
        return true;
    }

    private void raceAgain() {
        session.raceAgain();
        screens.carryOn();
    }

    private void copyChallenge() {
        try {
            code = code.isEmpty() ? ChallengeCode.of(session.match().replay()) : code;
            session.copy(session.config.challengeLink() + code);
        } catch (Refusal refusal) {
            session.notices.answer(refusal.reason());
        }
    }
}
