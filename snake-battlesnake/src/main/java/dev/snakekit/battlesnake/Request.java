package dev.snakekit.battlesnake;

import static dev.snakekit.battlesnake.BattlesnakeVariant.FULL_HEALTH;
import static dev.snakekit.battlesnake.BattlesnakeVariant.HAZARD;
import static dev.snakekit.battlesnake.BattlesnakeVariant.HEALTH;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.variant.World;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/**
 * What a referee sends to {@code /start} and {@code /move}. Immutable.
 *
 * <p>The protocol counts rows from the bottom and a {@link Game} from the top, so its row y is the game's row {@code
 * height - 1 - y}. The board looks the same in both, and {@code up} is {@link Direction#UP}.
 */
public final class Request {
    /** The longest side of a board. */
    public static final int MAX_SIDE = 100;

    /** The official time-out. */
    public static final Duration USUAL_TIMEOUT = Duration.ofMillis(500);

    private final Board board;
    private final BattlesnakeVariant variant;
    private final Duration timeout;
    private final int turn;
    private final List<Entrant> snakes;
    private final int[] food;
    private final int[] hazards;
    private final int player;

    /** Its body is head first, with stacked segments repeated. */
    private static final class Entrant {
        final String id;
        final int health;
        final int[] body;

        Entrant(String id, int health, int[] body) {
            this.id = id;
            this.health = health;
            this.body = body;
        }
    }

    Request(JsonField root) {
        JsonField game = root.get("game");
        JsonField position = root.get("board");
        String ruleset = game.get("ruleset").get("name").textOr("standard");
        board = Board.walled(
                        position.get("width").number(Board.MIN_SIDE, MAX_SIDE),
                        position.get("height").number(Board.MIN_SIDE, MAX_SIDE))
                .withWrap(ruleset.contains("wrapped"));
        variant =
                variant(ruleset, game.get("map").textOr(""), game.get("ruleset").get("settings"));
        timeout = Duration.ofMillis(game.get("timeout").numberOr((int) USUAL_TIMEOUT.toMillis()));
        turn = root.get("turn").number(0, Integer.MAX_VALUE);
        snakes = position.get("snakes").list().stream().map(this::entrant).toList();
        food = cells(position.get("food").list());
        // Some maps keep their own notes as hazards off the board.
        hazards = cells(position.get("hazards").list().stream()
                .filter(cell ->
                        board.contains(cell.get("x").numberOr(0), cell.get("y").numberOr(0)))
                .toList());
        player = ids().indexOf(root.get("you").get("id").text());
        BattlesnakeVariant.requireBetween("the number of board.snakes", snakes.size(), 1, Rules.MAX_PLAYERS);
        if (player < 0 || ids().stream().distinct().count() < snakes.size()) {
            throw new IllegalArgumentException("board.snakes must list you.id, and no id twice");
        }
    }

    /**
     * Reads a request's body.
     *
     * @throws IllegalArgumentException if it is not one, with a message that names the field
     */
    public static Request parse(String json) {
        return new Request(JsonField.parse(json));
    }

    private static BattlesnakeVariant variant(String ruleset, String map, JsonField settings) {
        BattlesnakeVariant usual = Ruleset.ROYALE.variant();
        return new BattlesnakeVariant(
                settings.get("foodSpawnChance").numberOr(usual.foodChance()),
                settings.get("minimumFood").numberOr(usual.minimumFood()),
                settings.get("hazardDamagePerTurn").numberOr(usual.hazardDamage()),
                ruleset.equals("royale") || map.equals("royale")
                        ? settings.get("royale").get("shrinkEveryNTurns").numberOr(usual.shrinkEvery())
                        : 0,
                ruleset.contains("constrictor"));
    }

    private Entrant entrant(JsonField snake) {
        int[] body = cells(snake.get("body").list());
        if (body.length == 0) {
            throw snake.get("body").refusal("at least a head");
        }
        return new Entrant(snake.get("id").text(), snake.get("health").number(1, FULL_HEALTH), body);
    }

    private int[] cells(List<JsonField> cells) {
        int top = board.height() - 1;
        return cells.stream()
                .mapToInt(cell -> board.index(
                        cell.get("x").number(0, board.width() - 1),
                        top - cell.get("y").number(0, top)))
                .toArray();
    }

    /** The snakes' ids, in the order of their player numbers in {@link #toGame()}. */
    public List<String> ids() {
        return snakes.stream().map(snake -> snake.id).toList();
    }

    /** The number of the player who is asked. */
    public int player() {
        return player;
    }

    /** How long the referee waits for the answer, the round trip included. */
    public Duration timeout() {
        return timeout;
    }

    /**
     * A new game in this position, under the request's ruleset and settings. Its tick is the turn. Future food and
     * hazards follow the rules, but cannot be the referee's own.
     *
     * @throws IllegalArgumentException if snakes overlap
     */
    public Game toGame() {
        return toGame(rules(snakes.size()), ids());
    }

    Rules rules(int players) {
        return Ruleset.rules(board, players, variant);
    }

    /** With each snake as the player that {@code seats} says. The other players are dead. */
    Game toGame(Rules rules, List<String> seats) {
        Game game = Game.start(rules, 0);
        game.edit(variant, turn, world -> {
            world.clear();
            for (int cell : hazards) {
                world.put(HAZARD, cell, world.hasItem(HAZARD, cell) ? world.itemValue(HAZARD, cell) + 1 : 1);
            }
            snakes.forEach(snake -> place(world, seats.indexOf(snake.id), snake));
            Arrays.stream(food).forEach(world::putFood);
            BattlesnakeVariant.noteTheDead(world);
        });
        return game;
    }

    private void place(World world, int seat, Entrant snake) {
        int[] body = snake.body;
        int length = body.length;
        while (length > 1 && body[length - 1] == body[length - 2]) {
            length--;
        }
        Direction heading = Direction.UP;
        for (Direction way : Direction.values()) {
            heading = length > 1 && board.next(body[1], way) == body[0] ? way : heading;
        }
        try {
            world.place(seat, body[0], heading);
            Arrays.stream(body, 1, length).forEach(cell -> world.extend(seat, cell));
        } catch (IllegalArgumentException taken) {
            throw new IllegalArgumentException(
                    "board.snakes[" + snakes.indexOf(snake) + "].body overlaps itself or another snake", taken);
        }
        world.grow(seat, body.length - length);
        world.setGauge(HEALTH, seat, snake.health);
    }
}
