package dev.snakekit.play.pixel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.store.Store;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GesturesTest {
    private final Store store = Store.inMemory();

    private Phone feast() {
        Rules rules = Rules.builder().board(Board.walled(20, 20)).foodCount(300).build();
        return new Phone(Arcade.builder().rules(rules).store(store).seed(1), 390, 844).pass(200);
    }

    private static Phone menu() {
        return new Phone(Arcade.builder().seed(1), 320, 568).tap("Menu");
    }

    @Test
    void aSwipeThatStartsOnAButtonSteers() {
        Phone phone = feast().swipe(Direction.RIGHT);
        double[] place = phone.press("Menu");
        phone.view.release(place[0], place[1] - 40);
        assertThat(phone.pass(400).arcade.game().snake().heading()).isEqualTo(Direction.UP);
        assertThat(phone.arcade.phase()).isEqualTo(Phase.PLAYING);
    }

    @ParameterizedTest
    @CsvSource({"390, 844", "844, 390"})
    void tappingThePadsArrowsSteersAndTappingTheBoardPauses(int width, int height) {
        Rules rules = Rules.builder().board(Board.walled(20, 20).withWrap(true)).build();
        Phone phone = new Phone(Arcade.builder().rules(rules).seed(1), width, height).pass(200);
        phone.swipe(Direction.RIGHT).pass(200);
        Box hint = phone.painter.labels.stream()
                .filter(label -> label.text().contains("anywhere"))
                .findFirst()
                .orElseThrow()
                .bounds();
        for (Direction way : List.of(Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT)) {
            double x = (hint.left() + hint.right()) / 2.0 / phone.density + 60 * way.dx();
            double y = (hint.top() + hint.bottom()) / 2.0 / phone.density + 60 * way.dy();
            phone.view.press(x, y);
            phone.view.release(x, y);
            assertThat(phone.pass(200).arcade.game().snake().heading()).isEqualTo(way);
        }
        phone.view.press(width / 2.0, height / 3.0);
        phone.view.release(width / 2.0, height / 3.0);
        assertThat(phone.arcade.phase()).isEqualTo(Phase.PAUSED);
    }

    @Test
    void aListFollowsTheFingerAndChoosesNothing() {
        Phone phone = menu();
        Object before = phone.arcade.scene().panel();
        int top = phone.painter.boundsOf("Versus").top();
        phone.scroll(20);
        assertThat(phone.painter.boundsOf("Versus").top()).isEqualTo(top - (int) (20 * phone.density));
        assertThat(phone.arcade.scene().panel()).isEqualTo(before);
        assertThat(phone.painter.animating).isFalse();
    }

    @Test
    void aFlickCoastsAndComesToRest() {
        Phone phone = menu().tap("Custom game").swipe(Direction.UP);
        assertThat(phone.painter.words()).doesNotContain("Back");
        assertThat(phone.painter.animating).isTrue();
        assertThat(phone.pass(3000).painter.words()).contains("Back");
        assertThat(phone.painter.animating).isFalse();
    }

    @Test
    void aListStaysWhereItIsWhenAValueChanges() {
        Phone phone = menu().tap("Custom game").tap("Growth");
        Object place = phone.painter.boundsOf("Growth");
        assertThat(phone.tap("Growth").painter.boundsOf("Growth")).isEqualTo(place);
    }

    @Test
    void whatNeedsAKeyboardComesBackWithOne() {
        Phone phone = menu().tap("Settings");
        assertThat(phone.items()).doesNotContain("Keys");
        phone.view.setTouch(false);
        assertThat(phone.items()).contains("Keys");
    }

    @Test
    void holdingASavedGameAsksToDeleteIt() {
        feast().swipe(Direction.UP).pass(600).arcade.close();
        Phone phone = feast().tap("Menu").tap("Saved games");
        String save = phone.items().get(0);
        for (String answer : List.of("Keep", "Delete")) {
            assertThat(phone.items()).contains(save);
            double[] place = phone.press(phone.painter.words().get(0));
            phone.pass(700).view.release(place[0], place[1]);
            phone.tap(answer);
        }
        assertThat(phone.items()).containsExactly("Back");
    }
}
