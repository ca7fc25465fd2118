package dev.snakekit.core;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Prints a game as text; {@link Game#toString()} gives the symbols. */
final class TextBoard {
    /** By {@link Content}, up to the snakes. */
    static final String CONTENTS = ".#*$@";

    /** By {@link Direction}. */
    static final String HEADS = "^>v<";

    /** By {@link Direction}. */
    static final String SEGMENTS = "urdl";

    private TextBoard() {}

    static String print(GameView game) {
        Board board = game.rules().board();
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                int content = game.contentAt(x, y).ordinal();
                text.append(content < CONTENTS.length() ? CONTENTS.charAt(content) : '?');
            }
            text.append('\n');
        }
        List<Cell> heads = new ArrayList<>();
        for (int player = 0; player < game.players(); player++) {
            Snake snake = game.snake(player);
            if (!snake.erased) {
                heads.add(snake.head());
                draw(snake, text, board.width() + 1);
            }
        }
        if (board.wraps()) {
            text.append("edges: wrap\n");
        }
        board.portals().forEach((portal, exit) -> text.append("portal: " + name(portal) + " > " + name(exit) + "\n"));
        if (!heads.equals(heads.stream().sorted().toList())) {
            text.append(heads.stream().map(TextBoard::name).collect(Collectors.joining(" ", "players: ", "\n")));
        }
        return text.toString();
    }

    private static void draw(Snake snake, StringBuilder text, int lineLength) {
        List<Cell> body = snake.body();
        for (int i = 0; i < body.size(); i++) {
            char symbol = i == 0
                    ? HEADS.charAt(snake.heading().ordinal())
                    : SEGMENTS.charAt(snake.link(i).ordinal());
            text.setCharAt(body.get(i).y() * lineLength + body.get(i).x(), symbol);
        }
    }

    private static String name(Cell cell) {
        return cell.x() + "," + cell.y();
    }
}
