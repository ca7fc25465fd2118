package dev.snakekit.battlesnake;

import static dev.snakekit.battlesnake.BattlesnakeVariant.HAZARD;
import static dev.snakekit.battlesnake.BattlesnakeVariant.HEALTH;

import com.google.gson.Gson;
import dev.snakekit.core.Board;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes a game as the referee's request to one of its players, with every field that the official one has. */
record RequestWriter(String gameId, Duration timeout, GameView game, int player) {
    private static final Gson GSON = new Gson();

    private static final Map<String, Boolean> NO_SQUADS = Map.of(
            "allowBodyCollisions", false, "sharedElimination", false, "sharedHealth", false, "sharedLength", false);

    /** Takes how long the player's last answer took. */
    String write(Duration latency) {
        BattlesnakeVariant variant = BattlesnakeVariant.of(game.rules())
                .orElseThrow(() -> new IllegalArgumentException("a remote snake plays only Battlesnake's rules"));
        String map = variant.shrinkEvery() > 0 ? "royale" : "standard";
        Board board = game.rules().board();
        List<?> snakes = IntStream.range(0, game.players())
                .filter(each -> game.snake(each).isAlive())
                .mapToObj(each -> snake(each, each == player ? latency : Duration.ZERO))
                .toList();
        List<?> food = points(IntStream.range(0, game.foodCount()).map(game::food));
        List<?> hazards = IntStream.range(0, game.itemCount(HAZARD))
                .map(item -> game.item(HAZARD, item))
                .mapToObj(cell -> Collections.nCopies(game.itemValue(HAZARD, cell), point(cell)))
                .flatMap(List::stream)
                .toList();
        Map<String, ?> position = Map.of(
                "width", board.width(), "height", board.height(), "snakes", snakes, "food", food, "hazards", hazards);
        Map<String, ?> about = Map.of(
                "id", gameId, "ruleset", ruleset(variant), "map", map, "timeout", timeout.toMillis(), "source", "");
        return GSON.toJson(
                Map.of("game", about, "turn", game.ticks(), "board", position, "you", snake(player, latency)));
    }

    private Map<String, ?> ruleset(BattlesnakeVariant variant) {
        Map<String, ?> settings = Map.ofEntries(
                Map.entry("foodSpawnChance", variant.foodChance()),
                Map.entry("minimumFood", variant.minimumFood()),
                Map.entry("hazardDamagePerTurn", variant.hazardDamage()),
                Map.entry("hazardMap", ""),
                Map.entry("hazardMapAuthor", ""),
                Map.entry("royale", Map.of("shrinkEveryNTurns", variant.shrinkEvery())),
                Map.entry("squad", NO_SQUADS));
        return Map.of("name", name(variant), "version", "snakekit", "settings", settings);
    }

    private String name(BattlesnakeVariant variant) {
        if (game.rules().board().wraps()) {
            return variant.constrictor() ? "wrapped_constrictor" : "wrapped";
        }
        if (variant.constrictor() || variant.shrinkEvery() > 0) {
            return variant.constrictor() ? "constrictor" : "royale";
        }
        return game.players() == 1 ? "solo" : "standard";
    }

    private Map<String, ?> snake(int number, Duration latency) {
        Snake snake = game.snake(number);
        List<?> body = points(IntStream.range(0, snake.length() + snake.stacked())
                .map(segment -> snake.segment(Math.min(segment, snake.length() - 1))));
        return Map.ofEntries(
                Map.entry("id", "snake-" + (number + 1)),
                Map.entry("name", "Snake " + (number + 1)),
                Map.entry("latency", Long.toString(latency.toMillis())),
                Map.entry("health", game.gauge(HEALTH, number)),
                Map.entry("body", body),
                Map.entry("head", body.get(0)),
                Map.entry("length", body.size()),
                Map.entry("shout", ""),
                Map.entry("squad", ""),
                Map.entry("customizations", Map.of("color", "", "head", "", "tail", "")));
    }

    private List<?> points(IntStream cells) {
        return cells.mapToObj(this::point).toList();
    }

    private Map<String, Integer> point(int cell) {
        Board board = game.rules().board();
        return Map.of("x", board.x(cell), "y", board.height() - 1 - board.y(cell));
    }
}
