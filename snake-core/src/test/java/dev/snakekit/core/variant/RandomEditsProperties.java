package dev.snakekit.core.variant;

import dev.snakekit.core.Board;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.testkit.Scenario;
import dev.snakekit.core.testkit.VariantProperties;
import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** The engine stays sound under legal edits in orders that no built-in variant makes. */
class RandomEditsProperties extends VariantProperties {
    @Override
    protected Arbitrary<Variant> variants() {
        return Arbitraries.just(new RandomEdits());
    }

    /** It kills by chance. */
    @Override
    public void isSafeForetellsWhatAMoveDoes(Scenario scenario) {}

    private record RandomEdits() implements Variant {
        private static final List<ItemKind> KINDS = List.of(
                new ItemKind("rock", Role.SOLID, Shape.BLOCK, Tone.NEUTRAL, 'R', ""),
                new ItemKind("coin", Role.FETCH, Shape.TOKEN, Tone.PRIZE, 'C', ""),
                new ItemKind("moss", Role.PASSABLE, Shape.RING, Tone.MAGIC, 'M', ""));

        @Override
        public String id() {
            return "random-edits/1";
        }

        @Override
        public String help() {
            return "Anything may happen";
        }

        @Override
        public List<ItemKind> items() {
            return KINDS;
        }

        @Override
        public void entered(World world, int snake, int cell) {
            edit(world, cell);
        }

        @Override
        public void ticked(World world) {
            edit(world, anyCell(world));
        }

        @Override
        public void foodPlaced(World world, int cell) {
            edit(world, cell);
        }

        private static int anyCell(World world) {
            Board board = world.rules().board();
            return board.index(world.random(board.width()), world.random(board.height()));
        }

        private static void edit(World world, int cell) {
            Board board = world.rules().board();
            if (board.isWall(board.x(cell), board.y(cell)) || world.contentAt(cell) == Content.PORTAL) {
                return;
            }
            ItemKind kind = KINDS.get(world.random(KINDS.size()));
            int item = world.itemCount(kind) == 0 ? World.NONE : world.item(kind, world.random(world.itemCount(kind)));
            switch (world.random(8)) {
                case 0, 1 -> world.put(kind, cell, world.random(9));
                case 2 -> world.remove(kind, item);
                case 3 -> {
                    if (item != World.NONE) {
                        world.move(kind, item, cell);
                    }
                }
                case 4 -> world.putFood(cell);
                case 5 -> world.removeFood(cell);
                default -> editSnake(world, world.random(world.snakes()), cell);
            }
        }

        private static void editSnake(World world, int snake, int cell) {
            int edit = world.random(24);
            if (!world.snake(snake).isAlive()) {
                return;
            }
            if (edit < 5) {
                world.grow(snake, edit);
            } else if (edit < 10) {
                world.shrink(snake, edit - 5);
            } else if (edit < 15) {
                world.reverse(snake);
            } else if (edit == 15) {
                world.kill(snake, "chance");
            } else if (world.isEmpty(cell) && edit < 19) {
                world.place(snake, cell, Direction.values()[edit % 4]);
            } else if (world.isEmpty(cell) && edit < 21) {
                world.extend(snake, cell);
            } else if (world.isEmpty(cell) && world.snakes() == world.players()) {
                world.addDouble(snake, cell, Direction.values()[edit % 4]);
            }
        }
    }
}
