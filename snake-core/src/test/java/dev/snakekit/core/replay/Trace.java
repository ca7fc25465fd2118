package dev.snakekit.core.replay;

import dev.snakekit.core.Board;
import dev.snakekit.core.Bonus;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Game;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.variant.ItemKind;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Watches a replay: a digest of every tick, and the names of the rules that came into play. */
final class Trace {
    final Set<String> seen = new TreeSet<>();

    private long digest;

    Trace(Replay replay) {
        Playback playback = new Playback(replay);
        GameView game = playback.game();
        seeRules(replay.rules());
        add(game);
        for (Game before = game.copy(0); playback.step(); before.copyFrom(game, 0)) {
            add(game);
            seeBonus(before.bonus(), game);
            for (int player = 0; player < game.players(); player++) {
                if (before.snake(player).isAlive()) {
                    seeMove(before, game, player);
                }
            }
        }
        see("unfinished", !game.isOver());
        if (game.isOver() && game.players() > 1) {
            boolean survivor = game.winner().isPresent()
                    && game.snake(game.winner().getAsInt()).isAlive();
            seen.add(game.winner().isEmpty() ? "draw" : survivor ? "survivor wins" : "score decides");
        }
    }

    String digest() {
        return Long.toHexString(digest);
    }

    private void add(GameView game) {
        game.food().forEach(this::add);
        game.bonus().ifPresent(bonus -> {
            add(bonus.cell());
            add(bonus.kind());
            add(bonus.ticksLeft());
        });
        for (int player = 0; player < game.snakes(); player++) {
            add(game.snake(player).head());
            add(game.snake(player).tail());
            add(game.snake(player).score());
        }
        for (ItemKind kind : game.rules().itemKinds()) {
            IntStream.range(0, game.itemCount(kind))
                    .mapToObj(item -> game.rules().board().cell(game.item(kind, item)))
                    .sorted()
                    .forEach(this::add);
        }
        add(game.interval().toNanos() + game.sight());
    }

    private void add(Cell cell) {
        add(cell.x());
        add(cell.y());
    }

    private void add(long value) {
        digest = digest * 1_000_003 + value;
    }

    private void seeRules(Rules rules) {
        seen.add(rules.speed() instanceof SpeedCurve curve ? curve.shape().name() : "custom speed");
        see("random start", rules.randomStart().isPresent());
        see("several foods", rules.foodCount() > 1);
        see("eight snakes", rules.players() == Rules.MAX_PLAYERS);
        Board board = rules.board();
        for (int cell = 0; cell < board.width() * board.height(); cell++) {
            int x = cell % board.width();
            int y = cell / board.width();
            boolean floor = !board.isWall(x, y) && !board.portals().containsKey(new Cell(x, y));
            see("floor with no food", floor && !rules.isPlayable(x, y));
        }
    }

    private void seeBonus(Optional<Bonus> before, GameView game) {
        if (before.isPresent() && game.bonus().isEmpty()) {
            boolean eaten = game.snake().outcome() == Outcome.ATE_BONUS;
            see("bonus " + before.get().kind(), eaten);
            see("bonus expires", !eaten && before.get().ticksLeft() == 1);
            see(
                    "food takes the bonus's cell",
                    before.get().ticksLeft() > 1
                            && game.food().contains(before.get().cell()));
        }
    }

    private void seeMove(GameView before, GameView game, int player) {
        Board board = game.rules().board();
        Snake was = before.snake(player);
        Snake snake = game.snake(player);
        Cell ahead = was.head().towards(snake.heading());
        Cell target = target(before, game, player).orElse(ahead);
        seen.add(snake.outcome().name());
        see("obstacle", board.isWall(ahead.x(), ahead.y()));
        see("wrap", snake.isAlive() && !board.contains(ahead.x(), ahead.y()));
        Cell exit = board.portals().get(ahead);
        if (exit != null) {
            seen.add(
                    !snake.isAlive()
                            ? "death beyond a portal"
                            : ahead.equals(board.portals().get(exit)) ? "two-way portal" : "one-way portal");
        }
        if (target.equals(was.tail())) {
            seen.add(snake.isAlive() ? "following the tail" : game.rules().solidTail() ? "solid tail" : "HIT_SNAKE");
        }
        for (int other = 0; other < game.players(); other++) {
            Snake rival = before.snake(other);
            if (other != player && rival.isAlive()) {
                Optional<Cell> theirs = target(before, game, other);
                boolean meet = theirs.equals(Optional.of(target));
                see("longest head lives", meet && snake.isAlive());
                see("equal heads die", meet && was.length() == rival.length());
                see("heads swap", target.equals(rival.head()) && theirs.equals(Optional.of(was.head())));
            }
            see(
                    "through the dead",
                    !rival.isAlive() && snake.isAlive() && rival.body().contains(target));
        }
    }

    private static Optional<Cell> target(GameView before, GameView game, int player) {
        return game.rules()
                .board()
                .next(before.snake(player).head(), game.snake(player).heading());
    }

    private void see(String rule, boolean happened) {
        if (happened) {
            seen.add(rule);
        }
    }
}
