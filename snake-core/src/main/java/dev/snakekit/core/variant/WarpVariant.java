package dev.snakekit.core.variant;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Rules;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Sends a head that enters one of its cells to a random one. As {@link #aim} may draw nothing, each snake's exit is
 * drawn beforehand, and kept in the slot of its number.
 */
record WarpVariant(List<Cell> cells) implements Variant {
    private static final ItemKind WARP =
            new ItemKind("warp", Role.PASSABLE, Shape.RING, Tone.MAGIC, '?', "Leads to a random cell");
    private static final String CELLS = "cells";
    private static final Pattern CELL = Pattern.compile("([0-9]{1,4})x([0-9]{1,4})");

    @Override
    public String id() {
        return "warp/1";
    }

    @Override
    public String help() {
        return "A warp leads to a random cell";
    }

    @Override
    public List<ItemKind> items() {
        return List.of(WARP);
    }

    @Override
    public Map<String, String> parameters() {
        return Map.of(
                CELLS, cells.stream().map(cell -> cell.x() + "x" + cell.y()).collect(Collectors.joining("+")));
    }

    @Override
    public Variant create(Map<String, String> parameters) {
        Parameter.refuseUnknown(this, parameters);
        return Variants.warp(Stream.of(parameters.getOrDefault(CELLS, "").split("\\+", -1))
                .map(WarpVariant::cell)
                .toList());
    }

    private static Cell cell(String text) {
        Matcher match = CELL.matcher(text.strip());
        if (!match.matches()) {
            throw new IllegalArgumentException(
                    "'cells' of warp must be such as 3x4+10x2, not " + PlainText.quote(text));
        }
        return new Cell(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
    }

    @Override
    public void check(Rules rules) {
        Board board = rules.board();
        if (cells.isEmpty()) {
            throw new IllegalArgumentException("warp needs at least one cell");
        }
        for (Cell cell : cells) {
            if (!board.contains(cell.x(), cell.y())
                    || board.isWall(cell.x(), cell.y())
                    || board.isPortal(cell.x(), cell.y())) {
                throw new IllegalArgumentException("the warp at " + cell + " is not on the floor of the board");
            }
        }
    }

    @Override
    public void setUp(World world) {
        for (int warp = 0; warp < cells.size(); warp++) {
            world.put(
                    WARP,
                    world.rules()
                            .board()
                            .index(cells.get(warp).x(), cells.get(warp).y()),
                    0);
        }
        ticked(world);
    }

    /** With no exit to be had, a warp is plain floor. */
    @Override
    public int aim(WorldView world, int snake, int cell) {
        int exit = world.state(snake);
        boolean warps = world.hasItem(WARP, cell) && exit != World.NONE;
        return warps && world.contentAt(cell) == Content.EMPTY && world.contentAt(exit) != Content.WALL ? exit : cell;
    }

    @Override
    public void ticked(World world) {
        for (int snake = 0; snake < world.snakes(); snake++) {
            if (!world.isEmpty(world.state(snake))) {
                world.setState(snake, Placement.forArrival(world));
            }
        }
    }
}
