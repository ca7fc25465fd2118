package dev.snakekit.play.challenge;

import dev.snakekit.core.Direction;
import dev.snakekit.core.FormatException;
import dev.snakekit.core.Game;
import dev.snakekit.core.Providers;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.replay.RulesDescription;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.play.words.Message;
import org.jspecify.annotations.Nullable;

/**
 * A lone snake's finished game as a short code: its rules, its seed, and its moves until the game ends. The result is
 * not in it, but is found by playing, so it cannot be forged. What fails throws a {@link Refusal}.
 */
public final class ChallengeCode {
    /** About four hours of play. */
    public static final int MOST_TICKS = 200_000;

    /** The seeds that the game draws itself are this short. */
    private static final int SHORT_SEED_BITS = 30;

    private static final int SHORT_SEED_CHANCE = BitCoder.CERTAIN / 16 * 15;
    private static final int TICKS_IN_A_STEP = 100;
    private static final int LONGEST_REASON = 120;

    private final String text;
    private final Providers providers;
    private @Nullable Moves moves;

    private record Moves(RangeCoder.Reader digits, MoveCoder coder, Recorder recorder) {}

    /** Stands before the first {@link #step} of reading the code in that text. */
    public ChallengeCode(String text, Providers providers) {
        this.text = text;
        this.providers = providers;
    }

    public static String of(Replay replay) {
        if (replay.ticks() > MOST_TICKS) {
            throw Refusal.of("challenge.game-too-long");
        }
        RangeCoder.Writer digits = new RangeCoder.Writer();
        new RulesCoder().write(digits, RulesDescription.of(replay.rules()).toString());
        seed(digits, replay.seed());
        Game game = Game.start(replay.rules(), replay.seed());
        MoveCoder coder = new MoveCoder(game);
        replay.moves(0).forEachRemaining(move -> game.step(coder.code(digits, move)));
        return Envelope.wrap(digits.finish());
    }

    private static long seed(BitCoder coder, long seed) {
        boolean isShort = coder.code(seed >>> SHORT_SEED_BITS == 0, SHORT_SEED_CHANCE);
        return coder.number(seed, isShort ? SHORT_SEED_BITS : Long.SIZE);
    }

    /** Takes all the steps. */
    public Replay read() {
        Replay game;
        do {
            game = step();
        } while (game == null);
        return game;
    }

    /** Does a moment's work. Gives the game, or null while more steps are needed. */
    public @Nullable Replay step() {
        moves = moves == null ? begin() : moves;
        Recorder recorder = moves.recorder();
        for (int tick = 0; tick < TICKS_IN_A_STEP && !recorder.game().isOver(); tick++) {
            recorder.step(moves.coder().code(moves.digits(), Direction.UP));
        }
        if (recorder.game().ticks() > MOST_TICKS) {
            throw Refusal.of("challenge.too-long");
        }
        if (recorder.game().isOver() && !moves.digits().isAtEnd()) {
            throw Refusal.of("challenge.damaged");
        }
        return recorder.game().isOver() ? recorder.replay() : null;
    }

    private Moves begin() {
        RangeCoder.Reader digits = new RangeCoder.Reader(Envelope.unwrap(text));
        Rules rules = rules(new RulesCoder().read(digits));
        if (rules.players() > 1 || !RulesDescription.isComplete(rules)) {
            throw Refusal.of("challenge.other-rules");
        }
        Recorder recorder = new Recorder(rules, seed(digits, 0));
        return new Moves(digits, new MoveCoder(recorder.game()), recorder);
    }

    private Rules rules(String description) {
        try {
            return RulesDescription.read(description, providers);
        } catch (FormatException unusable) {
            throw Refusal.of("challenge.unplayable", Message.reason(PlainText.of(unusable.reason(), LONGEST_REASON)));
        }
    }
}
