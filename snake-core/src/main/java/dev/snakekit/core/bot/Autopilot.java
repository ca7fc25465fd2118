package dev.snakekit.core.bot;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import org.jspecify.annotations.Nullable;

/** Plays a snake by itself. Deterministic; an instance belongs to one thread at a time. */
public final class Autopilot implements Bot {
    private final Bot rival = Rival.HARD.create();
    private @Nullable Rules rules;
    private @Nullable Forager forager;

    /** An autopilot that has seen no game yet. */
    public Autopilot() {}

    @Override
    public Direction choose(GameView game, int player) {
        if (game.players() > 1) {
            return rival.choose(game, player);
        }
        if (forager == null || !game.rules().equals(rules)) {
            rules = game.rules();
            forager = new Forager(rules);
        }
        forager.forget();
        return forager.choose(game);
    }
}
