package dev.snakekit.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snakekit.core.Cell;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Panel;
import java.awt.EventQueue;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.accessibility.AccessibleContext;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnakePanelTest {
    private final Arcade arcade = Arcade.builder().seed(1).build();
    private volatile long now;

    private SwingDriver show(Arcade shown) {
        return new SwingDriver(shown, () -> now, 1);
    }

    private void pass(int millis, SwingDriver... drivers) {
        for (int passed = 0; passed < millis; passed += 50) {
            now += 50_000_000;
            List.of(drivers).forEach(SwingDriver::frame);
        }
    }

    private static Cell head(Arcade arcade) {
        return arcade.scene().field().snakes().get(0).body().get(0);
    }

    @Test
    void aScreenReaderHearsThePanelTheChosenItemAndTheScore() {
        try (SwingDriver driver = show(arcade)) {
            AccessibleContext reader = SwingDriver.onEdt(driver.panel::getAccessibleContext);
            List<Object> heard = new CopyOnWriteArrayList<>();
            reader.addPropertyChangeListener(change -> heard.add(change.getNewValue()));
            assertThat(reader.getAccessibleName()).isEqualTo("Snake, Play");
            assertThat(reader.getAccessibleDescription()).contains("Press an arrow key", "Score 0");
            driver.press(Input.Key.ESCAPE);
            driver.press(Input.Key.DOWN);
            driver.press(Input.Key.ESCAPE);
            driver.press(Input.Key.UP);
            assertThat(heard).containsSubsequence("Snake, Menu, New game", "Snake, Menu, Campaign", "Snake, Score 0");
            SwingDriver.run(() -> reader.setAccessibleName("Mine"));
            assertThat(reader.getAccessibleName()).isEqualTo("Mine");
        }
    }

    @Test
    void twoPlaySideBySide() {
        Arcade other = Arcade.builder().seed(1).build();
        Cell start = head(arcade);
        try (SwingDriver left = show(arcade);
                SwingDriver right = show(other)) {
            left.press(Input.Key.UP);
            right.press(Input.Key.DOWN);
            pass(300, left, right);

            assertThat(head(arcade).y()).isLessThan(start.y());
            assertThat(head(other).y()).isGreaterThan(start.y());
            assertThat(left.picture()).isNotEqualTo(right.picture());
        }
    }

    @Test
    void aHeldKeyActsOnceAndCountsByItsPlace() {
        try (SwingDriver driver = show(arcade)) {
            driver.press(Input.Key.UP);
            for (int repeat = 0; repeat < 4; repeat++) {
                driver.key(KeyEvent.KEY_PRESSED, 0, KeyEvent.VK_P, 'պ');
                driver.key(KeyEvent.KEY_TYPED, 0, 0, 'պ');
                assertThat(arcade.scene().panel().map(Panel::title)).contains("Paused");
            }
            driver.key(KeyEvent.KEY_RELEASED, 0, KeyEvent.VK_P, 'պ');
            driver.key(KeyEvent.KEY_PRESSED, 0, KeyEvent.VK_P, 'պ');
            driver.key(KeyEvent.KEY_TYPED, 0, 0, 'պ');
            assertThat(arcade.scene().panel()).isEmpty();
        }
    }

    @Test
    void inputMethodsAreOffOnTheBoard() {
        try (SwingDriver driver = show(arcade)) {
            JPanel ordinary = SwingDriver.onEdt(JPanel::new);
            SwingDriver.run(() -> {
                ordinary.addKeyListener(new KeyAdapter() {});
                driver.host.add(ordinary);
            });

            assertThat(driver.isHeardByInputMethod(ordinary)).isTrue();
            assertThat(driver.isHeardByInputMethod(driver.panel)).isFalse();
        }
    }

    @Test
    void itRunsOnlyWhileShowing() {
        Arcade demo = Arcade.builder().demo(true).seed(1).build();
        try (SwingDriver driver = show(demo)) {
            SwingDriver.run(() -> driver.host.setVisible(false));
            Cell hidden = head(demo);
            pass(1000, driver);
            assertThat(head(demo)).isEqualTo(hidden);

            SwingDriver.run(() -> driver.host.setVisible(true));
            pass(500, driver);
            assertThat(head(demo)).isNotEqualTo(hidden);
        }
    }

    @Test
    void removedInMidGameItLeavesNothingBehind() {
        SwingDriver driver = show(arcade);
        driver.press(Input.Key.UP);
        pass(200, driver);
        WeakReference<SnakePanel> panel = new WeakReference<>(driver.panel);

        driver.close();
        driver = null;

        for (int tries = 0; tries < 20 && panel.get() != null; tries++) {
            SwingDriver.run(System::gc);
        }
        assertThat(panel.get()).isNull();
        assertThat(arcade.scene().panel().map(Panel::title)).contains("Paused");
    }

    @Test
    void theHostHearsOfTheEndOnTheEventThread() {
        List<Boolean> heard = new ArrayList<>();
        try (SwingDriver driver = show(Arcade.builder()
                .onGameOver(replay -> heard.add(EventQueue.isDispatchThread()))
                .build())) {
            driver.press(Input.Key.UP);
            pass(2500, driver);
        }
        assertThat(heard).containsExactly(true);
    }

    @Test
    void shortcutsAndTabStayWithTheHost() {
        try (SwingDriver driver = show(arcade)) {
            assertThat(driver.key(KeyEvent.KEY_TYPED, KeyEvent.ALT_DOWN_MASK, 0, 'w'))
                    .isFalse();
            assertThat(driver.key(KeyEvent.KEY_PRESSED, KeyEvent.CTRL_DOWN_MASK, KeyEvent.VK_UP, ' '))
                    .isFalse();
            assertThat(driver.key(KeyEvent.KEY_TYPED, 0, 0, '\t')).isFalse();
            assertThat(arcade.scene().panel()).isPresent();

            assertThat(driver.key(KeyEvent.KEY_PRESSED, 0, KeyEvent.VK_KP_UP, ' '))
                    .isTrue();
            assertThat(arcade.scene().panel()).isEmpty();
        }
    }

    @Test
    void theWheelMovesThroughTheMenu() {
        try (SwingDriver driver = show(arcade)) {
            driver.press(Input.Key.ESCAPE);
            driver.wheel(2);

            assertThat(arcade.scene().panel().orElseThrow().menu().selected()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.25, 1.5, 2})
    void partialRepaintsLeaveNoTraceAtAnyDensity(double scale) {
        try (SwingDriver driver =
                new SwingDriver(Arcade.builder().demo(true).seed(1).build(), () -> now, scale)) {
            driver.resize(403, 331);
            pass(6000, driver);
            Object patched = driver.picture();

            driver.expose();

            assertThat(patched).isEqualTo(driver.picture());
        }
    }

    @Test
    void withNoDisplayTheFrontendSaysWhatToDo() {
        assertThatThrownBy(() -> new SwingFrontend().run(arcade))
                .isInstanceOf(Frontend.Unavailable.class)
                .hasMessageContaining("--ui tui");
        assertThat(arcade.isFinished()).isFalse();
    }
}
