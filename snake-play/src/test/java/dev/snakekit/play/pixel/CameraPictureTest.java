package dev.snakekit.play.pixel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.pixel.board.PixelPalette;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Theme;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CameraPictureTest {
    private static final PixelPalette PALETTE = new PixelPalette(Theme.DARK);

    private static int[] picture(Field field) {
        return Scenes.renderer(720, 600, 1).render(Scenes.scene(field, 0.5)).pixels();
    }

    @ParameterizedTest
    @CsvSource({"151, 61, 70, 30, false", "1024, 1024, 900, 500, false", "151, 61, 148, 0, true"})
    void theSnakeIsLargeAndInTheMiddleAndNoWallIsInView(int width, int height, int x, int y, boolean wraps) {
        Board board = Board.walled(width, height).withWrap(wraps);
        int[] pixels = picture(Scenes.field(board, Scenes.snake(board, x, y, "RRRRR")));

        assertThat(IntStream.range(250, 400).filter(row -> Scenes.brightness(pixels[row * 720 + 355]) > 120))
                .hasSizeGreaterThan(11);
        assertThat(Arrays.stream(pixels).anyMatch(pixel -> pixel == PALETTE.board.wall()))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"140, 600, 700", "5, 20, 120"})
    void foodOutOfViewHasASignOnItsSide(int foodX, int from, int to) {
        Board board = Board.walled(151, 61);
        Field bare = Scenes.field(board, Scenes.snake(board, 70, 30, "RRR"));
        int[] without = picture(bare);
        int[] with = picture(
                new Field(board, bare.snakes(), List.of(new Cell(foodX, 30)), Optional.empty(), 1, bare.focus()));

        assertThat(IntStream.range(0, with.length)
                        .filter(i -> with[i] != without[i])
                        .map(i -> i % 720))
                .isNotEmpty()
                .allMatch(column -> column >= from && column <= to);
    }

    @Test
    void aGhostIsFaintAndLiesUnderTheRealSnake() {
        Board board = Board.walled(12, 9);
        Field own = Scenes.field(board, Scenes.snake(board, 1, 1, "RRRRRRRR"));
        int[] alone = picture(own);
        int[] raced = picture(own.withGhosts(Scenes.field(board, Scenes.snake(board, 4, 0, "DDDDDD"))));

        assertThat(IntStream.range(0, alone.length).filter(i -> alone[i] != raced[i]))
                .isNotEmpty()
                .allMatch(i -> Math.abs(Scenes.brightness(raced[i]) - Scenes.brightness(alone[i])) < 70);
    }
}
