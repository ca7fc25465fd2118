package dev.snakekit.core.testkit;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.GameView;
import dev.snakekit.core.variant.Gauge;
import dev.snakekit.core.variant.ItemKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A scenario with variants, played once with no other game going on, for other games to be compared with. */
final class Playthrough {
    private final List<Direction[]> moves = new ArrayList<>();

    /** All that the game showed, at the start and after each tick. */
    private final List<Map<String, Object>> facts = new ArrayList<>();

    /** The game after its last tick. */
    final Game end;

    Playthrough(Scenario scenario) {
        end = start(scenario);
        facts.add(factsOf(end));
        Scenario.play(end, scenario.ticks(), scenario::moves, (before, played, after) -> {
            VariantGuard.assertNoFault(after);
            moves.add(played);
            facts.add(factsOf(after));
        });
    }

    /** Plays a scenario of guarded rules, and fails on a variant's fault as well as on the check. */
    static void play(Scenario scenario, Scenario.Check check) {
        Scenario.play(start(scenario), scenario.ticks(), scenario::moves, (before, moves, after) -> {
            VariantGuard.assertNoFault(after);
            check.tick(before, moves, after);
        });
    }

    private static Game start(Scenario scenario) {
        Game game = scenario.start();
        try {
            VariantGuard.assertNoFault(game);
        } catch (AssertionError fault) {
            throw new AssertionError(fault.getMessage() + "\nWhile setting up\n" + game, fault.getCause());
        }
        return game;
    }

    int ticks() {
        return moves.size();
    }

    /** The moves that were made from that game's tick. */
    Direction[] moves(GameView game) {
        return moves.get((int) game.ticks());
    }

    /** Gives a game the remaining moves, and fails with that complaint where it first differs. */
    void assertFollowedBy(Game game, String complaint) {
        assertMatches(game, complaint);
        while (game.ticks() < ticks()) {
            Scenario.step(game, moves(game));
            assertMatches(game, complaint);
        }
    }

    /** Fails with that complaint unless a game shows all that this one did at the same tick. */
    void assertMatches(GameView game, String complaint) {
        int tick = (int) game.ticks();
        Map<String, Object> actual = factsOf(game);
        facts.get(tick).forEach((name, expected) -> {
            if (!expected.equals(actual.get(name))) {
                String when = tick == 0
                        ? "At the start"
                        : "On tick " + tick + ", after the moves " + List.of(moves.get(tick - 1)) + " from\n"
                                + facts.get(tick - 1).get("board");
                throw new AssertionError(complaint + "\n" + when.strip() + "\nthe " + name + " should be\n"
                        + expected.toString().strip() + "\nand not\n" + actual.get(name));
            }
        });
    }

    /** The most telling come first. */
    private static Map<String, Object> factsOf(GameView game) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("board", game.toString());
        facts.put("game", Snapshot.of(game));
        facts.put(
                "doubles",
                IntStream.range(game.players(), game.snakes())
                        .mapToObj(snake -> Snapshot.Player.of(game.snake(snake)))
                        .toList());
        facts.put("sight", game.sight());
        for (ItemKind kind : game.rules().itemKinds()) {
            facts.put(
                    "cells and values of " + kind.name(),
                    IntStream.range(0, game.itemCount(kind))
                            .map(item -> game.item(kind, item))
                            .mapToObj(cell -> Map.entry(game.rules().board().cell(cell), game.itemValue(kind, cell)))
                            .toList());
        }
        for (Gauge gauge : game.rules().gauges()) {
            facts.put(
                    "gauge " + gauge.name(),
                    IntStream.range(0, game.players())
                            .mapToObj(player -> game.gauge(gauge, player))
                            .toList());
        }
        facts.put("position's hash, which covers the numbers of setState,", game.positionHash());
        return facts;
    }
}
