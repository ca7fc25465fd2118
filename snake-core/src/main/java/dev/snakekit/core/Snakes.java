package dev.snakekit.core;

import java.util.Objects;

/** The snakes of a game, and what they all do at once. */
final class Snakes {
    final Snake first;

    private final Snake[] byPlayer;
    private final FreeCells free;

    Snakes(Rules rules, byte[] grid, FreeCells free) {
        this.free = free;
        this.byPlayer = new Snake[rules.players()];
        Snake next = null;
        for (int player = byPlayer.length - 1; player >= 0; player--) {
            next = new Snake(rules.board(), grid, player, next);
            byPlayer[player] = next;
        }
        this.first = byPlayer[0];
    }

    Snake get(int player) {
        return byPlayer[player];
    }

    int count() {
        return byPlayer.length;
    }

    int living() {
        int living = 0;
        for (Snake snake = first; snake != null; snake = snake.next) {
            living += snake.isAlive() ? 1 : 0;
        }
        return living;
    }

    /** How many cells they cover. */
    int segments() {
        int segments = 0;
        for (Snake snake = first; snake != null; snake = snake.next) {
            segments += snake.erased ? 0 : snake.length();
        }
        return segments;
    }

    void layOut(Rules rules, SplitMix64 random) {
        if (rules.startDraw != null) {
            rules.startDraw.lay(first, random);
            return;
        }
        for (Snake snake = first; snake != null; snake = snake.next) {
            Start start = rules.starts().get(snake.player);
            snake.layStraight(rules.board().index(start.head()), start.heading().ordinal(), start.length());
        }
    }

    /** Turns all the living or, if a move is missing, none. */
    void turn(Direction[] moves) {
        if (moves.length != count()) {
            throw new IllegalArgumentException("expected " + count() + " moves, not " + moves.length);
        }
        for (Snake snake = first; snake != null; snake = snake.next) {
            if (snake.isAlive()) {
                Objects.requireNonNull(moves[snake.player], "a living snake needs a move");
            }
        }
        for (Snake snake = first; snake != null; snake = snake.next) {
            if (snake.isAlive()) {
                snake.turn(moves[snake.player]);
            }
        }
    }

    /** Moves all the living if each has an empty cell ahead that no other wants, and says whether it did. */
    boolean glide() {
        for (Snake snake = first; snake != null; snake = snake.next) {
            if (snake.isAlive() && !snake.reserve()) {
                releaseBefore(snake);
                return false;
            }
        }
        for (Snake snake = first; snake != null; snake = snake.next) {
            if (snake.isAlive()) {
                int tail = snake.tail;
                snake.moveTo(snake.target);
                snake.setOutcome(Outcome.MOVED);
                free.update(tail);
                free.update(snake.head);
            }
        }
        return true;
    }

    private void releaseBefore(Snake blocked) {
        for (int player = 0; player < blocked.player; player++) {
            if (get(player).isAlive()) {
                get(player).release();
            }
        }
    }

    void erase() {
        for (Snake snake = first; snake != null; snake = snake.next) {
            if (!snake.erased) {
                snake.erase();
            }
        }
    }

    /** Puts on the grid what {@link #copyFrom} brought. */
    void draw() {
        for (Snake snake = first; snake != null; snake = snake.next) {
            snake.draw();
        }
    }

    /** Copies all but the grid. */
    void copyFrom(Snakes other) {
        for (Snake snake = first.next; snake != null; snake = snake.next) {
            snake.copyFrom(other.get(snake.player));
        }
        first.copyFrom(other.first);
    }
}
