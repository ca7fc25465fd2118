package dev.snakekit.core;

import dev.snakekit.core.variant.Entry;
import dev.snakekit.core.variant.Gauge;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.World;
import dev.snakekit.core.variant.WorldView;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/** A variant for tests of the seam: it has an item of each role, and does nothing until a test overrides a method. */
class Scripted implements Variant {
    static final ItemKind ROCK = new ItemKind("rock", Role.SOLID, Shape.BLOCK, Tone.NEUTRAL, 'X', "");
    static final ItemKind COIN = new ItemKind("coin", Role.FETCH, Shape.TOKEN, Tone.PRIZE, 'c', "");
    static final ItemKind MUD = new ItemKind("mud", Role.PASSABLE, Shape.STRIPES, Tone.DANGER, '~', "");
    static final Gauge FUEL = new Gauge("fuel", true);

    private final String id;

    Scripted() {
        this("scripted/1");
    }

    Scripted(String id) {
        this.id = id;
    }

    static Scripted onTick(Consumer<World> edits) {
        return new Scripted() {
            @Override
            public void ticked(World world) {
                edits.accept(world);
            }
        };
    }

    static Scripted answering(IntFunction<Entry> bySnake) {
        return new Scripted() {
            @Override
            public Entry entry(WorldView world, int snake, int cell, Direction way) {
                return bySnake.apply(snake);
            }
        };
    }

    Game play(String board) {
        return play(board, UnaryOperator.identity());
    }

    Game play(String board, UnaryOperator<Rules.Builder> changes) {
        Rules.Builder rules = Game.parse(board.replaceAll("[Xc~]", ".")).rules().toBuilder();
        return Game.parse(board, changes.apply(rules.variant(this)).build(), 0);
    }

    /** The position after those edits, with no tick played. */
    Game edit(String board, Consumer<World> edits) {
        Game game = play(board);
        game.edit(this, 0, edits);
        return game;
    }

    static int at(GameView game, int x, int y) {
        return game.rules().board().index(x, y);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String help() {
        return "Does what a test says";
    }

    @Override
    public List<ItemKind> items() {
        return List.of(ROCK, COIN, MUD);
    }

    @Override
    public List<Gauge> gauges() {
        return List.of(FUEL);
    }
}
