package dev.snakekit.core;

import static dev.snakekit.core.format.PositionText.CONTENTS;
import static dev.snakekit.core.format.PositionText.HEADS;
import static dev.snakekit.core.format.PositionText.SEGMENTS;

import dev.snakekit.core.engine.GameState;
import dev.snakekit.core.engine.Outcomes;
import dev.snakekit.core.engine.SnakeState;
import dev.snakekit.core.format.Point;
import dev.snakekit.core.format.PositionText;
import dev.snakekit.core.text.Require;
import dev.snakekit.core.variant.ItemKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Turns a game into a {@link PositionText}, and back. Every fault is an {@link IllegalArgumentException}. */
final class Positions {
    private static final String ARROWS = HEADS + SEGMENTS;

    private final PositionText text;
    private final Board board;

    /** One for each player; empty for the dead. */
    private final List<Optional<Cell>> heads;

    private final List<Cell> food;
    private final List<Cell> bonuses;

    Positions(String position, List<ItemKind> kinds) {
        text = PositionText.read(
                position,
                kinds.stream().map(kind -> String.valueOf(kind.glyph())).collect(Collectors.joining()));
        board = readBoard();
        heads = readHeads();
        food = cellsOf("*");
        bonuses = cellsOf("$");
        Require.between("number of bonuses", bonuses.size(), 0, 1);
    }

    static String print(StateView game) {
        GameState state = game.state;
        Board board = game.rules().board();
        PositionText text = new PositionText();
        for (int y = 0; y < board.height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < board.width(); x++) {
                int code = state.grid.get(x, y);
                row.append(CONTENTS.charAt(code < CONTENTS.length() ? code : 0));
            }
            text.rows.add(row);
        }
        drawItems(state, game.rules().itemKinds(), text.rows);
        List<Cell> shown = new ArrayList<>();
        for (int number = 0; number < state.snakeCount(); number++) {
            SnakeState snake = state.snakes[number];
            text.players.add(snake.isOnGrid() ? Optional.of(point(board.cell(snake.head()))) : Optional.empty());
            if (snake.isOnGrid()) {
                shown.add(board.cell(snake.head()));
                draw(board, snake, text.rows);
            }
        }
        if (shown.size() == text.players.size()
                && shown.equals(shown.stream().sorted().toList())) {
            text.players.clear();
        }
        text.wraps = board.wraps();
        board.portals().forEach((portal, exit) -> text.exits.put(point(portal), point(exit)));
        return text.toString();
    }

    /** Of several in a cell, the one that the rules see. */
    private static void drawItems(GameState state, List<ItemKind> kinds, List<StringBuilder> rows) {
        for (int kind = 0; kind < kinds.size(); kind++) {
            for (int item = 0; item < state.grid.items.count(kind); item++) {
                int cell = state.grid.items.cell(kind, item);
                if (state.grid.get(cell) == VariantSet.code(kinds.get(kind))) {
                    rows.get(state.terrain.y(cell))
                            .setCharAt(state.terrain.x(cell), kinds.get(kind).glyph());
                }
            }
        }
    }

    private static void draw(Board board, SnakeState snake, List<StringBuilder> rows) {
        int direction = snake.heading();
        for (int segment = 0; segment < snake.size(); segment++) {
            int cell = snake.get(segment);
            // Where two ways lead to the next segment, as on a narrow wrapping board, one that does not turn back.
            for (int turn : new int[] {0, 1, 3, 2}) {
                if (segment > 0 && board.terrain.next(cell, (direction + turn) % 4) == snake.get(segment - 1)) {
                    direction = (direction + turn) % 4;
                    break;
                }
            }
            char symbol = (segment == 0 ? HEADS : SEGMENTS).charAt(direction);
            rows.get(board.terrain.y(cell)).setCharAt(board.terrain.x(cell), symbol);
        }
    }

    private Board readBoard() {
        Board open = Board.walled(text.rows.isEmpty() ? 0 : text.rows.get(0).length(), text.rows.size());
        Map<Cell, Cell> exits = new HashMap<>();
        text.exits.forEach((portal, exit) -> exits.put(cell(portal), cell(exit)));
        Set<Cell> drawn = new TreeSet<>(cellsOf("@"));
        drawn.forEach(cell -> require(exits.containsKey(cell), "portal", cell, "needs a line 'portal: X,Y > X,Y'"));
        exits.keySet().forEach(cell -> require(drawn.contains(cell), "portal", cell, "is not drawn as '@'"));
        return open.withWrap(text.wraps).withWalls(cellsOf("#")).withPortals(exits);
    }

    private List<Optional<Cell>> readHeads() {
        List<Cell> drawn = cellsOf(HEADS);
        if (text.players.isEmpty()) {
            Require.between("number of heads (^ > v <)", drawn.size(), 1, Rules.MAX_PLAYERS);
            return drawn.stream().map(Optional::of).toList();
        }
        List<Optional<Cell>> seated =
                text.players.stream().map(head -> head.map(Positions::cell)).toList();
        List<Cell> listed = seated.stream().flatMap(Optional::stream).toList();
        if (!listed.stream().sorted().toList().equals(drawn)) {
            throw new IllegalArgumentException("'players:' must list the heads " + drawn + ", not " + listed);
        }
        return seated;
    }

    /** The default rules on this board, with as much food as is drawn. Starts are the heads; the dead get any cell. */
    Rules rules() {
        Rules.Builder rules = Rules.builder().board(board).foodCount(Math.max(1, food.size()));
        Deque<Cell> spare = new ArrayDeque<>(cellsOf(SEGMENTS + ".*$"));
        for (int player = 0; player < heads.size(); player++) {
            Cell head = heads.get(player)
                    .or(() -> Optional.ofNullable(spare.poll()))
                    .orElse(new Cell(0, 0));
            Direction heading = heads.get(player).map(this::direction).orElse(Direction.UP);
            rules = player == 0 ? rules.start(head, heading, 1) : rules.addStart(head, heading, 1);
        }
        return (bonuses.isEmpty() ? rules : rules.bonus(BonusRules.STANDARD)).build();
    }

    /** Puts everything on an empty board. */
    void layOut(Rules rules, GameState state) {
        if (!board.equals(rules.board())) {
            throw new IllegalArgumentException("the text shows a " + board + " board whose size, edges, walls or"
                    + " portals differ from the rules' " + rules.board() + " board");
        }
        Require.between("number of heads under these rules", heads.size(), rules.players(), rules.players());
        Require.between("number of foods under these rules", food.size(), 0, rules.foodCount());
        layDead(rules, state);
        layLiving(state);
        for (int kind = 0; kind < rules.itemKinds().size(); kind++) {
            for (Cell cell : cellsOf(String.valueOf(rules.itemKinds().get(kind).glyph()))) {
                state.grid.putItem(kind, board.index(cell), 0);
            }
        }
        for (Cell cell : food) {
            state.food.add(playable(rules, cell, "food"));
        }
        for (Cell cell : bonuses) {
            require(rules.bonus().isPresent(), "bonus", cell, "needs rules with bonus food");
            state.bonus.add(playable(rules, cell, "bonus"), 0, 0);
        }
    }

    /** The text does not say where or how they died, so each is a head on its start. */
    private void layDead(Rules rules, GameState state) {
        for (int player = 0; player < heads.size(); player++) {
            if (heads.get(player).isEmpty()) {
                Require.between("number of players, if one is '-',", heads.size(), 2, Rules.MAX_PLAYERS);
                Start start = rules.starts().get(player);
                state.place(
                        state.snakes[player],
                        board.index(start.head()),
                        start.heading().ordinal());
                state.kill(state.snakes[player], Outcomes.HIT_SNAKE, "");
            }
        }
    }

    private void layLiving(GameState state) {
        Map<Cell, Cell> behind = new HashMap<>();
        for (Cell segment : cellsOf(SEGMENTS)) {
            Cell next = board.next(segment, direction(segment))
                    .filter(cell -> ARROWS.indexOf(symbol(cell)) >= 0)
                    .orElseThrow(() -> fault("segment", segment, "does not lead to a segment or a head"));
            require(behind.put(next, segment) == null, "snake", next, "has two segments leading to it");
        }
        for (int player = 0; player < heads.size(); player++) {
            SnakeState snake = state.snakes[player];
            heads.get(player).ifPresent(head -> lay(state, snake, head, behind));
        }
        if (!behind.isEmpty()) {
            throw fault("segment", new TreeSet<>(behind.keySet()).first(), "is in a loop with no head");
        }
    }

    /** Takes the snake's segments out of {@code behind}, which maps each to the one that follows it. */
    private void lay(GameState state, SnakeState snake, Cell head, Map<Cell, Cell> behind) {
        Cell neck = behind.get(head);
        require(neck == null || direction(neck) != direction(head).opposite(), "head", head, "faces its own neck");
        state.place(snake, board.index(head), direction(head).ordinal());
        for (Cell cell = behind.remove(head); cell != null; cell = behind.remove(cell)) {
            snake.extend(board.index(cell));
        }
    }

    private int playable(Rules rules, Cell cell, String what) {
        require(rules.isPlayable(cell.x(), cell.y()), what, cell, "lies in a dead end or out of reach");
        return board.index(cell);
    }

    /** The way that a head faces or a segment leads. */
    private Direction direction(Cell cell) {
        return Direction.of(ARROWS.indexOf(symbol(cell)) % 4);
    }

    private char symbol(Cell cell) {
        return text.rows.get(cell.y()).charAt(cell.x());
    }

    private List<Cell> cellsOf(String symbols) {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < text.rows.size(); y++) {
            for (int x = 0; x < text.rows.get(y).length(); x++) {
                if (symbols.indexOf(text.rows.get(y).charAt(x)) >= 0) {
                    cells.add(new Cell(x, y));
                }
            }
        }
        return cells;
    }

    private static Point point(Cell cell) {
        return new Point(cell.x(), cell.y());
    }

    private static Cell cell(Point point) {
        return new Cell(point.x(), point.y());
    }

    private static void require(boolean holds, String what, Cell cell, String why) {
        if (!holds) {
            throw fault(what, cell, why);
        }
    }

    private static IllegalArgumentException fault(String what, Cell cell, String why) {
        return new IllegalArgumentException("the " + what + " at " + cell + " " + why);
    }
}
