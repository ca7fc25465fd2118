package dev.snakekit.core;

import java.util.List;

/** A game as text; {@link Game#toString()} gives the symbols. */
final class TextBoard {
    private static final String CONTENTS = ".#*$@??";
    private static final String HEADS = "^>v<";
    private static final String SEGMENTS = "urdl";

    private TextBoard() {}

    static String print(GameView game) {
        Board board = game.rules().board();
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                text.append(CONTENTS.charAt(game.contentAt(x, y).ordinal()));
            }
            text.append('\n');
        }
        for (int player = 0; player < game.players(); player++) {
            Snake snake = game.snake(player);
            if (snake.isAlive() || game.players() == 1) {
                List<Cell> body = snake.body();
                for (int i = 0; i < body.size(); i++) {
                    char symbol = i == 0
                            ? HEADS.charAt(snake.heading().ordinal())
                            : SEGMENTS.charAt(snake.link(body.size() - 1 - i).ordinal());
                    text.setCharAt(
                            body.get(i).y() * (board.width() + 1) + body.get(i).x(), symbol);
                }
            }
        }
        return text.toString();
    }
}
