package dev.snakekit.play.match;

import dev.snakekit.core.Board;
import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Event;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import dev.snakekit.play.field.Segments;
import dev.snakekit.play.scene.Change;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Piece;
import dev.snakekit.play.scene.Viewpoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Follows a game tick by tick and makes its fields, at a cost that grows with neither the board nor the snakes. */
final class FieldTracker {
    private final GameView game;
    private final List<Integer> people;
    private final ItemTracker items;
    private final List<Figure> figures = new ArrayList<>();
    private List<Change> changes = List.of();
    private @Nullable Field field;

    /** Takes the players who are people, if any. */
    FieldTracker(GameView game, List<Integer> people) {
        this.game = game;
        this.people = people.stream()
                .sorted(Comparator.comparingInt(
                        player -> game.snake(player).head().x()))
                .toList();
        this.items = new ItemTracker(game);
        updateFigures(List.of());
    }

    Piece pieceOf(Event.Thing thing) {
        return items.pieceOf(thing);
    }

    void ticked(List<Event> events) {
        field = null;
        updateFigures(events);
        List<Change> all = new ArrayList<>();
        Set<Cell> touched = new HashSet<>();
        for (Event event : events) {
            if (event instanceof Event.Ate ate) {
                touched.add(ate.cell());
            } else if (event instanceof Event.Placed placed) {
                all.add(new Change(pieceOf(placed.thing()), Optional.empty(), Optional.of(placed.cell())));
            } else if (event instanceof Event.Removed removed) {
                all.add(new Change(pieceOf(removed.thing()), Optional.of(removed.cell()), Optional.empty()));
            } else if (event instanceof Event.Moved moved) {
                all.add(new Change(pieceOf(moved.thing()), Optional.of(moved.from()), Optional.of(moved.to())));
            }
        }
        for (Change change : all) {
            change.from().ifPresent(touched::add);
            change.to().ifPresent(touched::add);
        }
        items.update(game, touched);
        changes = joined(all);
    }

    /** A piece that changed twice in the tick, such as food that fell and was locked away, changed once or never. */
    private static List<Change> joined(List<Change> steps) {
        List<Change> all = new ArrayList<>();
        Map<Change, Integer> arrivals = new HashMap<>();
        for (Change step : steps) {
            Integer earlier = arrivals.remove(new Change(step.piece(), Optional.empty(), step.from()));
            if (earlier == null) {
                all.add(step);
            } else {
                all.set(earlier, new Change(step.piece(), all.get(earlier).from(), step.to()));
            }
            if (step.to().isPresent()) {
                arrivals.put(
                        new Change(step.piece(), Optional.empty(), step.to()),
                        earlier == null ? all.size() - 1 : earlier);
            }
        }
        return all.stream().filter(change -> !change.from().equals(change.to())).toList();
    }

    private void updateFigures(List<Event> events) {
        List<Figure> before = List.copyOf(figures);
        figures.clear();
        for (int number = 0; number < game.snakes(); number++) {
            boolean continues = number < before.size() && !events.contains(new Event.Reversed(number));
            figures.add(figure(number, continues ? before.get(number) : null, events));
        }
    }

    private Figure figure(int number, @Nullable Figure before, List<Event> events) {
        Snake snake = game.snake(number);
        Board board = game.rules().board();
        Segments old = before == null ? null : Segments.of(board, before);
        boolean moved = old != null && follows(snake, old, 1);
        int left = 0;
        Segments body;
        if (old != null && (moved || follows(snake, old, 0))) {
            body = moved ? old.advanced(board, snake.head(), snake.heading(), snake.length()) : old.cut(snake.length());
            left = Math.min(old.size() + (moved ? 1 : 0) - snake.length(), Segments.HISTORY);
        } else {
            body = Segments.of(board, snake.body(), snake.heading());
        }
        List<Cell> vacated = IntStream.range(body.size(), body.size() + left)
                .mapToObj(body::cell)
                .toList();
        Optional<Cell> crash = snake.isAlive()
                ? Optional.empty()
                : Optional.ofNullable(before).flatMap(Figure::crash).or(() -> Optional.of(crash(number, events)));
        Figure.Kind kind = number < game.players() ? Figure.Kind.SNAKE : Figure.Kind.DOUBLE;
        return new Figure(snake.player(), kind, body, snake.heading(), vacated, moved, crash);
    }

    /** Whether the snake is the old body after no step or one, perhaps shortened. Only its ends are compared. */
    private boolean follows(Snake snake, Segments old, int steps) {
        int last = snake.length() - 1;
        if (last < steps) {
            return !snake.head().equals(old.get(0));
        }
        return last - steps < old.size()
                && game.rules().board().cell(snake.segment(steps)).equals(old.get(0))
                && snake.tail().equals(old.get(last - steps));
    }

    /** The cell ahead stands for the place of a death whose tick was not watched, as after a seek. */
    private Cell crash(int number, List<Event> events) {
        for (Event event : events) {
            if (event instanceof Event.Died died && died.snake() == number) {
                return died.cell();
            }
        }
        Snake snake = game.snake(number);
        Board board = game.rules().board();
        Cell ahead = snake.head().towards(snake.heading());
        Cell wall = board.wraps()
                ? new Cell(Math.floorMod(ahead.x(), board.width()), Math.floorMod(ahead.y(), board.height()))
                : ahead;
        return board.next(snake.head(), snake.heading()).orElse(wall);
    }

    Field field() {
        if (field == null) {
            Board board = game.rules().board();
            List<Cell> food = IntStream.range(0, game.foodCount())
                    .mapToObj(index -> board.cell(game.food(index)))
                    .sorted()
                    .toList();
            Viewpoint viewpoint = viewpoint();
            Cell focus = figures.stream()
                    .flatMap(figure -> figure.crash().stream())
                    .findFirst()
                    .orElse(game.snake().head());
            int lifetime = game.rules().bonus().map(BonusRules::lifetime).orElse(1);
            field = new Field(
                    board,
                    List.copyOf(figures),
                    food,
                    game.bonus(),
                    lifetime,
                    focus,
                    items.layer(game),
                    changes,
                    viewpoint);
        }
        return field;
    }

    /** That of the people, until they are out and bots play on. Then, as with no people, that of a living snake. */
    private Viewpoint viewpoint() {
        boolean peoplePlay =
                people.stream().anyMatch(player -> game.snake(player).isAlive());
        int sight = game.isOver() || (!people.isEmpty() && !peoplePlay) ? 0 : game.sight();
        if (peoplePlay || (game.isOver() && !people.isEmpty())) {
            return new Viewpoint(people, sight);
        }
        int living = IntStream.range(0, game.players())
                .filter(player -> game.snake(player).isAlive())
                .findFirst()
                .orElse(0);
        return new Viewpoint(List.of(living), sight);
    }
}
