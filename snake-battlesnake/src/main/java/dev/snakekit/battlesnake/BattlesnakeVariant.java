package dev.snakekit.battlesnake;

import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Ending;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import dev.snakekit.core.variant.Entry;
import dev.snakekit.core.variant.Gauge;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.World;
import dev.snakekit.core.variant.WorldView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a turn of Battlesnake differs from a tick of Snake. {@link Ruleset} has it with the official settings.
 *
 * @param foodChance the official {@code foodSpawnChance}, from 0 to 100. The chance in percent is one less.
 * @param minimumFood what food is topped up to
 * @param hazardDamage the health that each hazard under a head costs; if negative, it heals
 * @param shrinkEvery after how many turns hazards cover one more side of the board; 0 for never
 * @param constrictor whether snakes grow on every turn, and never starve
 */
public record BattlesnakeVariant(
        int foodChance, int minimumFood, int hazardDamage, int shrinkEvery, boolean constrictor) implements Variant {
    /** Each snake's health, from {@value #FULL_HEALTH} down. That of the dead is 0. */
    public static final Gauge HEALTH = new Gauge("Health", true, 1);

    /** A hazard. Its value is the number of hazards on its cell. */
    public static final ItemKind HAZARD = new ItemKind(
            "hazard", Role.PASSABLE, Shape.STRIPES, Tone.DANGER, '~', "Drains health, unless food lies on it");

    /** The health of a snake that has just started or eaten. */
    public static final int FULL_HEALTH = 100;

    /** The slot with a bit for each snake that died before this tick. */
    private static final int DEAD = 0;

    private static final Entry OFF_THE_BOARD = Entry.vanish("");
    private static final Entry STARVED = Entry.vanish("starved");
    private static final Entry DRAINED = Entry.vanish(HAZARD.name());

    /** Checks the ranges. */
    public BattlesnakeVariant {
        requireBetween("food-chance", foodChance, 0, 100);
        requireBetween("minimum-food", minimumFood, 0, Rules.MAX_FOOD);
        requireBetween("hazard-damage", hazardDamage, -1000, 1000);
        requireBetween("shrink-every", shrinkEvery, 0, Integer.MAX_VALUE);
    }

    /** The standard settings. */
    public BattlesnakeVariant() {
        this(15, 1, 14, 0, false);
    }

    static int requireBetween(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(name + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    /** The one in those rules, if they are Battlesnake's. */
    public static Optional<BattlesnakeVariant> of(Rules rules) {
        return rules.variants().stream()
                .filter(BattlesnakeVariant.class::isInstance)
                .map(BattlesnakeVariant.class::cast)
                .findFirst();
    }

    @Override
    public String id() {
        return "battlesnake/1";
    }

    @Override
    public String help() {
        return constrictor ? "Snakes grow on every move" : "Each move costs health, and food restores it";
    }

    @Override
    public Map<String, String> parameters() {
        return Map.of(
                "food-chance", Integer.toString(foodChance),
                "minimum-food", Integer.toString(minimumFood),
                "hazard-damage", Integer.toString(hazardDamage),
                "shrink-every", Integer.toString(shrinkEvery),
                "constrictor", constrictor ? "1" : "0");
    }

    /** With no parameter at all it refuses, as it is not one to add to other rules, and so stays out of menus. */
    @Override
    public Variant create(Map<String, String> parameters) {
        if (parameters.isEmpty()) {
            throw new IllegalArgumentException("it has rules of its own; choose them with --battlesnake");
        }
        Map<String, String> all = new HashMap<>(new BattlesnakeVariant().parameters());
        parameters.forEach((key, value) -> {
            if (all.put(key, value) == null) {
                throw new IllegalArgumentException("battlesnake has no parameter " + key);
            }
        });
        return new BattlesnakeVariant(
                number(all, "food-chance"),
                number(all, "minimum-food"),
                number(all, "hazard-damage"),
                number(all, "shrink-every"),
                requireBetween("constrictor", number(all, "constrictor"), 0, 1) == 1);
    }

    private static int number(Map<String, String> parameters, String key) {
        try {
            return Integer.parseInt(parameters.get(key));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(key + " must be a whole number, not " + parameters.get(key), e);
        }
    }

    @Override
    public List<ItemKind> items() {
        return List.of(HAZARD);
    }

    @Override
    public List<Gauge> gauges() {
        return List.of(HEALTH);
    }

    @Override
    public void check(Rules rules) {
        if (rules.growth() != 0) {
            throw new IllegalArgumentException("battlesnake grows snakes itself, so it needs a growth of 0");
        }
        if (rules.playableCount() != rules.board().width() * rules.board().height()) {
            throw new IllegalArgumentException("battlesnake needs a board with no walls or portals");
        }
    }

    @Override
    public int foodCount(int usual) {
        return 0;
    }

    @Override
    public boolean allowsTurningBack() {
        return true;
    }

    /** A position that was drawn with food or bodies stays as it is. */
    @Override
    public void setUp(World world) {
        boolean bare = world.foodCount() == 0;
        for (int player = 0; player < world.players(); player++) {
            bare &= world.snake(player).length() == 1;
            world.setGauge(HEALTH, player, FULL_HEALTH);
        }
        noteTheDead(world);
        if (bare) {
            Opening.deal(world);
        }
        if (constrictor) {
            constrict(world);
        }
    }

    @Override
    public Entry entry(WorldView world, int snake, int cell, Direction way) {
        Content content = world.contentAt(cell);
        if (content == Content.WALL) {
            return OFF_THE_BOARD;
        }
        if (content == Content.FOOD || afterHazards(world, world.gauge(HEALTH, snake) - 1, cell) > 0) {
            return Entry.ENTER;
        }
        return world.hasItem(HAZARD, cell) ? DRAINED : STARVED;
    }

    private int afterHazards(GameView game, int health, int cell) {
        return game.hasItem(HAZARD, cell)
                ? Math.min(FULL_HEALTH, health - hazardDamage * game.itemValue(HAZARD, cell))
                : health;
    }

    @Override
    public void ticked(World world) {
        int weakest = Integer.MAX_VALUE;
        for (int player = 0; player < world.players(); player++) {
            Snake snake = world.snake(player);
            if (snake.isAlive()) {
                weakest = Math.min(weakest, feed(world, player, snake));
            } else if ((world.state(DEAD) >> player & 1) == 0) {
                // Snakes eat before they collide.
                world.removeFood(world.target(player));
                noteDeath(world, player);
            }
        }
        if (weakest == Integer.MAX_VALUE) {
            world.end(Ending.DEATH, World.NONE);
            return;
        }
        if (constrictor) {
            constrict(world);
        }
        if (world.foodCount() < minimumFood) {
            FoodSpawner.spawn(world, minimumFood - world.foodCount());
        } else if (foodChance > 1 && world.random(100) < foodChance - 1) {
            FoodSpawner.spawn(world, 1);
        }
        if (shrinkEvery > 0 && world.ticks() % shrinkEvery == 0) {
            SafeZone.shrink(world);
        }
        if (foodChance <= 1 && world.foodCount() >= minimumFood && shrinkEvery == 0 && !constrictor) {
            world.sleepUntil(world.ticks() + weakest);
        }
    }

    /** Settles a living snake's growth and health after its move, and returns the health. */
    private int feed(World world, int player, Snake snake) {
        int health = FULL_HEALTH;
        if (snake.outcome() == Outcome.ATE) {
            world.grow(player, 1);
        } else {
            health = afterHazards(world, world.gauge(HEALTH, player), snake.segment(0));
        }
        world.setGauge(HEALTH, player, health);
        return health;
    }

    /** Completes a position that has been laid out with some of its snakes dead. */
    static void noteTheDead(World world) {
        for (int player = 0; player < world.players(); player++) {
            if (!world.snake(player).isAlive()) {
                noteDeath(world, player);
            }
        }
    }

    private static void noteDeath(World world, int player) {
        world.setGauge(HEALTH, player, 0);
        world.setState(DEAD, world.state(DEAD) | 1 << player);
    }

    private static void constrict(World world) {
        while (world.foodCount() > 0) {
            world.removeFood(world.food(0));
        }
        for (int player = 0; player < world.players(); player++) {
            if (world.snake(player).isAlive()) {
                world.setGauge(HEALTH, player, FULL_HEALTH);
                world.grow(player, world.snake(player).stacked() == 0 ? 1 : 0);
            }
        }
    }
}
