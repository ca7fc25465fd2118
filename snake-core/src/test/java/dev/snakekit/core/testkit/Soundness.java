package dev.snakekit.core.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Event;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import dev.snakekit.core.variant.ItemKind;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the engine keeps true of a game, whatever edits its variants make. */
final class Soundness {
    /** Food, the bonus or an item, on its cell. */
    private record Lying(Content content, Optional<ItemKind> item, Cell cell) {
        Lying(Event.Thing thing, Cell cell) {
            this(thing.content(), thing.item(), cell);
        }

        @Override
        public String toString() {
            return item.map(ItemKind::name).orElse(content.toString()) + " at " + cell;
        }
    }

    private Soundness() {}

    static void assertCellsAgreeWithLists(GameView game) {
        Board board = game.rules().board();
        Map<Cell, Content> expected = new HashMap<>();
        for (int number = 0; number < game.snakes(); number++) {
            Snake snake = game.snake(number);
            for (Cell cell : snake.isAlive() || game.players() == 1 ? snake.body() : List.<Cell>of()) {
                Content content = cell.equals(snake.head()) ? Content.HEAD : Content.BODY;
                assertTrue(expected.put(cell, content) == null, () -> "two segments are on " + cell);
            }
        }
        Map<Cell, Content> items = new HashMap<>();
        for (Lying lying : things(game)) {
            if (lying.item().isEmpty()) {
                assertTrue(expected.put(lying.cell(), lying.content()) == null, () -> lying + " shares its cell");
            } else if (lying.content() != Content.EMPTY) {
                items.merge(lying.cell(), lying.content(), (one, other) -> one == Content.WALL ? one : other);
            }
        }
        items.forEach((cell, content) -> {
            Content over = expected.putIfAbsent(cell, content);
            assertTrue(over != Content.FOOD && over != Content.BONUS, () -> over + " lies in an item at " + cell);
        });
        NaiveBoard ground = new NaiveBoard(board);
        for (Cell cell : ground.cells()) {
            Content content = ground.isFloor(cell)
                    ? expected.getOrDefault(cell, Content.EMPTY)
                    : ground.isPortal(cell) ? Content.PORTAL : Content.WALL;
            assertEquals(content, game.contentAt(cell.x(), cell.y()), () -> "the content of " + cell);
        }
    }

    static void assertEventsTellTheChanges(GameView before, GameView after) {
        List<Event> events = after.events();
        Set<Lying> things = things(before);
        Set<Integer> died = new HashSet<>();
        int meals = 0;
        for (Event event : events) {
            boolean possible = true;
            if (event instanceof Event.Placed placed) {
                possible = things.add(new Lying(placed.thing(), placed.cell()));
            } else if (event instanceof Event.Removed removed) {
                possible = things.remove(new Lying(removed.thing(), removed.cell()));
            } else if (event instanceof Event.Moved moved) {
                possible = things.remove(new Lying(moved.thing(), moved.from()));
                things.add(new Lying(moved.thing(), moved.to()));
            } else if (event instanceof Event.Ate ate) {
                possible = things.remove(new Lying(ate.thing(), ate.cell()));
                meals += ate.thing().content() == Content.FOOD
                                && ate.thing().item().isEmpty()
                        ? 1
                        : 0;
            } else if (event instanceof Event.Died death) {
                died.add(after.snake(death.snake()).player());
            }
            assertTrue(possible, () -> "the event " + event + " cannot have happened");
        }
        assertEquals(things(after), things, () -> "what is left after the events " + events);
        assertEquals(after.foodEaten() - before.foodEaten(), meals, () -> "meals among the events " + events);
        for (int player = 0; player < after.players(); player++) {
            boolean dies =
                    before.snake(player).isAlive() && !after.snake(player).isAlive();
            assertTrue(!dies || died.contains(player), "no event tells of the death of player " + player);
        }
        assertEquals(
                after.ending().map(Event.Ended::new),
                events.stream().reduce((one, next) -> next).filter(Event.Ended.class::isInstance),
                "the last event");
    }

    static void assertHashFollowsThePosition(GameView before, GameView after) {
        assertEquals(after.positionHash(), after.copy(after.ticks()).positionHash(), "the hash of a copy");
        if (!before.toString().equals(after.toString())) {
            assertNotEquals(before.positionHash(), after.positionHash(), "the hash of another position");
        }
    }

    private static Set<Lying> things(GameView game) {
        Board board = game.rules().board();
        Set<Lying> things = new HashSet<>();
        for (int food = 0; food < game.foodCount(); food++) {
            things.add(new Lying(Content.FOOD, Optional.empty(), board.cell(game.food(food))));
        }
        game.bonus().ifPresent(bonus -> things.add(new Lying(Content.BONUS, Optional.empty(), bonus.cell())));
        for (ItemKind kind : game.rules().itemKinds()) {
            Content content = switch (kind.role()) {
                case SOLID -> Content.WALL;
                case FETCH -> Content.FOOD;
                case PASSABLE -> Content.EMPTY;
            };
            for (int item = 0; item < game.itemCount(kind); item++) {
                things.add(new Lying(content, Optional.of(kind), board.cell(game.item(kind, item))));
            }
        }
        return things;
    }
}
