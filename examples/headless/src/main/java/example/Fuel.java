package example;

import dev.snakekit.core.Direction;
import dev.snakekit.core.variant.Entry;
import dev.snakekit.core.variant.Gauge;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import dev.snakekit.core.variant.Parameter;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.World;
import dev.snakekit.core.variant.WorldView;
import java.util.List;
import java.util.Map;

/** Each move burns fuel, and a can fills the tank. */
public record Fuel(int tank) implements Variant {
    static final ItemKind CAN = new ItemKind("can", Role.FETCH, Shape.TOKEN, Tone.MAGIC, 'C', "Fills your tank");
    static final Gauge FUEL = new Gauge("Fuel", true);
    private static final Entry STALL = Entry.die("out of fuel");
    private static final Parameter TANK = new Parameter("tank", 60, 1, 1000);

    /** A service needs a constructor without arguments. */
    public Fuel() {
        this(TANK.usual());
    }

    @Override
    public String id() {
        return "fuel/1";
    }

    @Override
    public String help() {
        return "Moving burns fuel: reach a can before it runs out";
    }

    @Override
    public List<ItemKind> items() {
        return List.of(CAN);
    }

    @Override
    public List<Gauge> gauges() {
        return List.of(FUEL);
    }

    @Override
    public Map<String, String> parameters() {
        return Map.of(TANK.name(), String.valueOf(tank));
    }

    @Override
    public Variant create(Map<String, String> parameters) {
        return new Fuel(TANK.read(this, parameters));
    }

    @Override
    public void setUp(World world) {
        for (int player = 0; player < world.players(); player++) {
            world.setGauge(FUEL, player, tank);
        }
    }

    @Override
    public Entry entry(WorldView world, int snake, int cell, Direction way) {
        boolean empty = world.gauge(FUEL, world.snake(snake).player()) == 0;
        return empty && !world.hasItem(CAN, cell) ? STALL : Entry.ENTER;
    }

    @Override
    public void entered(World world, int snake, int cell) {
        int player = world.snake(snake).player();
        int left = Math.max(0, world.gauge(FUEL, player) - 1);
        world.setGauge(FUEL, player, world.remove(CAN, cell) ? tank : left);
    }

    @Override
    public void ticked(World world) {
        int cell = world.itemCount(CAN) == 0 ? world.freeCell() : World.NONE;
        if (cell != World.NONE) {
            world.put(CAN, cell, 0);
        }
    }

    @Override
    public void buried(World world, int cell) {
        world.remove(CAN, cell);
    }
}
