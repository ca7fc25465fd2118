package dev.snakekit.core;

import dev.snakekit.core.text.Lines;
import dev.snakekit.core.text.PlainText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A position read from what {@link TextBoard} prints. Every fault is an {@link IllegalArgumentException}. */
final class TextPosition {
    private static final String ARROWS = TextBoard.HEADS + TextBoard.SEGMENTS;
    private static final String CELL = "(\\d{1,4}) *, *(\\d{1,4})";
    private static final Pattern EDGES = Pattern.compile("edges: *(wrap|walls)");
    private static final Pattern PORTAL = Pattern.compile("portal: *" + CELL + " *> *" + CELL);
    private static final Pattern PLAYERS = Pattern.compile("players:( *" + CELL + "){1," + Rules.MAX_PLAYERS + "}");

    private final List<String> rows = new ArrayList<>();
    private final Board board;
    private final List<Cell> heads;
    private final List<Cell> food;
    private final List<Cell> bonuses;

    private final Map<Cell, Cell> exits = new HashMap<>();
    private final List<Cell> players = new ArrayList<>();
    private boolean wraps;

    TextPosition(String text) {
        new Lines(text).forEachRemaining(line -> readLine(line.text()));
        board = readBoard();
        heads = readHeads();
        food = cellsOf("*");
        bonuses = cellsOf("$");
        Require.between("number of bonuses", bonuses.size(), 0, 1);
    }

    private void readLine(String line) {
        if (!line.contains(":")) {
            rows.add(line);
            return;
        }
        List<Cell> cells = Pattern.compile(CELL)
                .matcher(line)
                .results()
                .map(cell -> new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2))))
                .toList();
        Matcher edges = EDGES.matcher(line);
        if (edges.matches()) {
            wraps = edges.group(1).equals("wrap");
        } else if (PORTAL.matcher(line).matches()) {
            require(exits.put(cells.get(0), cells.get(1)) == null, "portal", cells.get(0), "has two exits");
        } else if (PLAYERS.matcher(line).matches()) {
            players.addAll(cells);
        } else {
            throw new IllegalArgumentException(
                    "expected 'edges: wrap', 'portal: X,Y > X,Y' or 'players: X,Y X,Y', not " + PlainText.quote(line));
        }
    }

    private Board readBoard() {
        Board open = Board.walled(rows.isEmpty() ? 0 : rows.get(0).length(), rows.size());
        String symbols = TextBoard.CONTENTS + ARROWS;
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            for (int x = 0; x < row.length(); x++) {
                if (symbols.indexOf(row.charAt(x)) < 0) {
                    String symbol = PlainText.quote(Character.toString(row.codePointAt(x)));
                    throw fault("symbol " + symbol, new Cell(x, y), "is not one of " + symbols);
                }
            }
            if (row.length() != open.width()) {
                throw new IllegalArgumentException(
                        "the row at y = " + y + " has " + row.length() + " cells, but the first has " + open.width());
            }
        }
        Set<Cell> drawn = new TreeSet<>(cellsOf("@"));
        drawn.forEach(cell -> require(exits.containsKey(cell), "portal", cell, "needs a line 'portal: X,Y > X,Y'"));
        exits.keySet().forEach(cell -> require(drawn.contains(cell), "portal", cell, "is not drawn as '@'"));
        return open.withWrap(wraps).withWalls(cellsOf("#")).withPortals(exits);
    }

    private List<Cell> readHeads() {
        List<Cell> drawn = cellsOf(TextBoard.HEADS);
        Require.between("number of heads (^ > v <)", drawn.size(), 1, Rules.MAX_PLAYERS);
        if (!players.isEmpty() && !players.stream().sorted().toList().equals(drawn)) {
            throw new IllegalArgumentException("'players:' must list the heads " + drawn + ", not " + players);
        }
        return players.isEmpty() ? drawn : players;
    }

    /** The default rules on this board, with a start on each head and as much food as is drawn. */
    Rules rules() {
        Rules.Builder rules = Rules.builder().board(board).foodCount(Math.max(1, food.size()));
        rules.start(heads.get(0), direction(heads.get(0)), 1);
        heads.stream().skip(1).forEach(head -> rules.addStart(head, direction(head), 1));
        return (bonuses.isEmpty() ? rules : rules.bonus(BonusRules.STANDARD)).build();
    }

    /** Puts everything on an empty board. */
    void layOut(Rules rules, Snakes snakes, Pantry pantry) {
        if (!board.equals(rules.board())) {
            throw new IllegalArgumentException("the text shows a " + board + " board whose size, edges, walls or"
                    + " portals differ from the rules' " + rules.board() + " board");
        }
        Require.between("number of heads under these rules", heads.size(), snakes.count(), snakes.count());
        Require.between("number of foods under these rules", food.size(), 0, rules.foodCount());
        laySnakes(snakes);
        for (Cell cell : food) {
            pantry.addFood(playable(rules, cell, "food"));
        }
        for (Cell cell : bonuses) {
            BonusRules bonus = rules.bonus().orElseThrow(() -> fault("bonus", cell, "needs rules with bonus food"));
            pantry.addBonus(playable(rules, cell, "bonus"), 0, bonus.lifetime());
        }
    }

    private void laySnakes(Snakes snakes) {
        Map<Cell, Cell> behind = new HashMap<>();
        for (Cell segment : cellsOf(TextBoard.SEGMENTS)) {
            Cell next = board.next(segment, direction(segment))
                    .filter(this::isSnake)
                    .orElseThrow(() -> fault("segment", segment, "does not lead to a segment or a head"));
            require(behind.put(next, segment) == null, "snake", next, "has two segments leading to it");
        }
        for (int player = 0; player < snakes.count(); player++) {
            Cell head = heads.get(player);
            Cell tail = head;
            Cell neck = behind.get(head);
            require(neck == null || direction(neck) != direction(head).opposite(), "head", head, "faces its own neck");
            int length = 1;
            for (; behind.containsKey(tail); length++) {
                tail = behind.remove(tail);
            }
            Snake snake = snakes.get(player);
            snake.hatch(board.index(tail), direction(tail).ordinal(), length);
            while (snake.length() < length) {
                snake.grow();
                snake.heading = direction(snake.head()).ordinal();
            }
        }
        if (!behind.isEmpty()) {
            throw fault("segment", new TreeSet<>(behind.keySet()).first(), "is in a loop with no head");
        }
    }

    private int playable(Rules rules, Cell cell, String what) {
        require(rules.isPlayable(cell.x(), cell.y()), what, cell, "lies in a dead end or out of reach");
        return board.index(cell);
    }

    private boolean isSnake(Cell cell) {
        return ARROWS.indexOf(symbol(cell)) >= 0;
    }

    /** The way that a head faces or a segment leads. */
    private Direction direction(Cell cell) {
        return Direction.of(ARROWS.indexOf(symbol(cell)) % 4);
    }

    private char symbol(Cell cell) {
        return rows.get(cell.y()).charAt(cell.x());
    }

    private List<Cell> cellsOf(String symbols) {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                if (symbols.indexOf(rows.get(y).charAt(x)) >= 0) {
                    cells.add(new Cell(x, y));
                }
            }
        }
        return cells;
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
