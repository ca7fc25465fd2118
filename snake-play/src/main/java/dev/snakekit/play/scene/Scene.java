package dev.snakekit.play.scene;

import java.util.List;
import java.util.Optional;

/**
 * Everything on show at one moment. Its text is plain, never markup, and free of control characters; it may hold any
 * other character, as a level's name can.
 *
 * @param theme the colours
 * @param field the board and what is on it
 * @param status the line beside the board
 * @param panel what lies over the board, if anything
 * @param banner a word or digit to show large over the board, such as a countdown; usually empty
 * @param notice a sentence to show without covering play, such as a file that could not be written; usually empty
 * @param motion where animations stand
 * @param names what to write beside each player's snake while the game waits, or none. A panel or a banner keeps clear
 *     of named snakes
 */
public record Scene(
        Theme theme,
        Field field,
        Status status,
        Optional<Panel> panel,
        String banner,
        String notice,
        Motion motion,
        List<String> names) {
    /** A scene that names no snake. */
    public Scene(
            Theme theme,
            Field field,
            Status status,
            Optional<Panel> panel,
            String banner,
            String notice,
            Motion motion) {
        this(theme, field, status, panel, banner, notice, motion, List.of());
    }
}
