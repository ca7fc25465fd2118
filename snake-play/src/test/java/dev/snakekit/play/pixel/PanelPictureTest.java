package dev.snakekit.play.pixel;

import static dev.snakekit.play.pixel.Scenes.field;
import static dev.snakekit.play.pixel.Scenes.scene;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PanelPictureTest {
    private static final Board BOARD = Board.walled(20, 16);
    private static final Panel PAUSED =
            new Panel("Paused", List.of(new Block.Text("Take your time")), Menu.NONE, Optional.empty(), "");

    @Test
    void aSmallPanelLeavesTheFocusInSight() {
        for (int i = 0; i < 20 * 16; i += 7) {
            Cell focus = new Cell(i % 20, i / 20);
            Field field = new Field(BOARD, List.of(), List.of(focus), Optional.empty(), 1, focus);
            int[] bare = Scenes.renderer(390, 350, 0.5).render(scene(field, 1)).pixels();
            int[] covered =
                    Scenes.renderer(390, 350, 0.5).render(scene(field, PAUSED)).pixels();

            assertThat(covered).isNotEqualTo(bare);
            assertThat(IntStream.range(0, bare.length).filter(at -> (bare[at] >> 16 & 0xff) > 200))
                    .as("the apple at %s", focus)
                    .isNotEmpty()
                    .allMatch(at -> covered[at] == bare[at]);
        }
    }

    @ParameterizedTest
    @CsvSource({"780, 700, 0", "780, 700, 39", "320, 240, 0", "320, 240, 21", "240, 900, 39", "1500, 200, 39"})
    void theSelectedItemOfALongListIsInSightAndCanBeClicked(int width, int height, int selected) {
        PixelRenderer renderer = Scenes.renderer(width, height, 1);

        Picture picture = renderer.render(scene(field(BOARD), list(40, selected, "A value")));

        Rect item = boundsOf(picture, "Item " + selected);
        assertThat(renderer.clickAt(item.centreX(), item.centreY())).contains(new Input.Pick(selected, 0));
        assertThat(picture.labels())
                .allMatch(label -> label.bounds()
                        .intersection(new Box(0, 0, width, height))
                        .equals(label.bounds()));
    }

    @Test
    void arrowsStayUnderThePointerWhenTheValueAndTheListChange() {
        PixelRenderer renderer = Scenes.renderer(780, 700, 1);
        double y = boundsOf(renderer.render(scene(field(BOARD), list(6, 1, "On"))), "Item 1")
                .centreY();
        List<Optional<Input>> row =
                IntStream.range(0, 780).mapToObj(x -> renderer.clickAt(x, y)).toList();
        assertThat(row)
                .containsSubsequence(List.of(
                        Optional.of(Input.Signal.CLICK),
                        Optional.empty(),
                        Optional.of(new Input.Pick(1, 0)),
                        Optional.of(new Input.Pick(1, -1)),
                        Optional.of(new Input.Pick(1, 1))));

        Picture changed = renderer.render(scene(field(BOARD), list(9, 1, "A level with a very long name indeed")));

        assertThat(IntStream.range(0, 780).mapToObj(x -> renderer.clickAt(x, y)))
                .isEqualTo(row);
        assertThat(changed.labels()).anyMatch(label -> label.text().matches("A level.*…"));
    }

    private static Panel list(int items, int selected, String value) {
        List<Menu.Item> all = IntStream.range(0, items)
                .mapToObj(i -> new Menu.Item("Item " + i, value, true))
                .toList();
        return new Panel(
                "Menu", List.of(), new Menu(Menu.Layout.LIST, all, selected), Optional.of(field(BOARD)), "A hint");
    }

    private static Rect boundsOf(Picture picture, String text) {
        return picture.labels().stream()
                .filter(label -> label.text().equals(text))
                .findFirst()
                .orElseThrow()
                .bounds()
                .toRect();
    }
}
