package dev.snakekit.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Cell;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.testkit.Driver.Mouse;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.AccessibleAttribute;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.transform.Transform;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnakePaneTest {
    private final Arcade arcade = Arcade.builder().seed(1).build();
    private volatile long now;

    private FxDriver show(Arcade shown) {
        return new FxDriver(shown, () -> now);
    }

    private void pass(int millis, SnakePane... panes) {
        for (int passed = 0; passed < millis; passed += 50) {
            now += 50_000_000;
            FxDriver.run(() -> List.of(panes).forEach(pane -> pane.view.frame()));
        }
    }

    @Test
    void aGameThatTheHostStartsTakesTheKeyboard() {
        try (FxDriver driver = show(arcade)) {
            driver.loseFocus();
            arcade.start();
            driver.awaitWake();
            assertThat(FxDriver.onFx(() -> driver.stage.getScene().getFocusOwner()))
                    .isSameAs(driver.pane);
        }
    }

    @Test
    void aScreenReaderHearsThePanelTheChosenItemAndTheScore() {
        try (FxDriver driver = show(arcade)) {
            pass(50, driver.pane);
            assertThat(heard(driver, AccessibleAttribute.TEXT)).isEqualTo("Snake, Play");
            assertThat(heard(driver, AccessibleAttribute.HELP)).contains("Press an arrow key", "Score 0");
            driver.press(Input.Key.UP);
            assertThat(heard(driver, AccessibleAttribute.TEXT)).isEqualTo("Snake, Score 0");
            FxDriver.run(() -> driver.pane.setAccessibleText("Mine"));
            assertThat(heard(driver, AccessibleAttribute.TEXT)).isEqualTo("Mine");
        }
    }

    private static String heard(FxDriver driver, AccessibleAttribute attribute) {
        return (String) FxDriver.onFx(() -> driver.pane.queryAccessibleAttribute(attribute));
    }

    @Test
    void anotherArcadeTakesTheKeysAndTheFirstPauses() {
        Arcade other = Arcade.builder().seed(1).build();
        Cell start = head(other);
        try (FxDriver driver = show(arcade)) {
            driver.press(Input.Key.UP);
            FxDriver.run(() -> driver.pane.setArcade(other));
            driver.press(Input.Key.DOWN);
            pass(300, driver.pane);
            assertThat(arcade.phase()).isEqualTo(Phase.PAUSED);
            assertThat(head(other).y()).isGreaterThan(start.y());
            FxDriver.run(() -> driver.pane.setArcade(null));
            assertThat(heard(driver, AccessibleAttribute.TEXT)).isEqualTo("Snake, Play");
        }
    }

    private static Cell head(Arcade arcade) {
        return arcade.scene().field().snakes().get(0).body().get(0);
    }

    @Test
    void ofTwoSideBySideAClickChoosesWhichGetsTheKeys() {
        Arcade other = Arcade.builder().seed(1).build();
        Cell start = head(arcade);
        try (FxDriver driver = show(arcade)) {
            SnakePane beside = FxDriver.onFx(() -> new SnakePane(other, () -> now));
            FxDriver.run(() -> {
                driver.host.getChildren().add(beside);
                beside.relocate(FxDriver.WIDTH, 0);
                driver.host.layout();
                beside.requestFocus();
            });
            driver.press(Input.Key.DOWN);
            pass(300, driver.pane, beside);
            assertThat(head(other).y()).isGreaterThan(start.y());
            assertThat(head(arcade)).isEqualTo(start);

            driver.mouse(Mouse.PRESS, 5, 5);
            driver.mouse(Mouse.RELEASE, 5, 5);
            driver.press(Input.Key.UP);
            pass(300, driver.pane, beside);

            assertThat(head(arcade).y()).isLessThan(start.y());
            assertThat(other.scene().panel().map(Panel::title)).contains("Paused");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"invisible parent", "minimised", "closed"})
    void itRunsOnlyWhileShowing(String how) {
        Arcade demo = Arcade.builder().demo(true).seed(1).build();
        try (FxDriver driver = show(demo)) {
            Cell start = head(demo);
            pass(500, driver.pane);
            FxDriver.run(
                    switch (how) {
                        case "minimised" -> () -> driver.stage.setIconified(true);
                        case "closed" -> driver.stage::hide;
                        default -> () -> driver.host.setVisible(false);
                    });
            Cell hidden = head(demo);

            pass(1000, driver.pane);

            assertThat(head(demo)).isEqualTo(hidden).isNotEqualTo(start);
            assertThat(demo.nextWake()).isEmpty();
        }
    }

    @Test
    void removedInMidGameFromAWindowThatStaysItIsCollected() throws InterruptedException {
        try (FxDriver driver = show(Arcade.builder().build())) {
            WeakReference<SnakePane> pane = FxDriver.onFx(() -> {
                SnakePane added = new SnakePane(arcade, () -> now);
                driver.host.getChildren().add(added);
                driver.host.layout();
                added.view.input(Input.Key.UP);
                assertThat(arcade.nextWake()).isPresent();
                driver.host.getChildren().remove(added);
                return new WeakReference<>(added);
            });

            for (int tries = 0; tries < 50 && pane.get() != null; tries++) {
                // The scene lets go of a removed node when it next draws.
                FxDriver.run(() -> driver.stage.getScene().snapshot(null));
                System.gc();
            }

            assertThat(pane.get()).isNull();
            assertThat(arcade.scene().panel().map(Panel::title)).contains("Paused");
        }
    }

    @Test
    void aHeldKeyActsOnceAndCountsByItsPlace() {
        try (FxDriver driver = show(arcade)) {
            driver.press(Input.Key.UP);
            for (int repeat = 0; repeat < 4; repeat++) {
                driver.key(KeyEvent.KEY_PRESSED, "", KeyCode.P, false);
                driver.key(KeyEvent.KEY_TYPED, "պ", KeyCode.UNDEFINED, false);
                assertThat(arcade.scene().panel().map(Panel::title)).contains("Paused");
            }
            driver.key(KeyEvent.KEY_RELEASED, "", KeyCode.P, false);
            driver.key(KeyEvent.KEY_PRESSED, "", KeyCode.P, false);
            driver.key(KeyEvent.KEY_TYPED, "պ", KeyCode.UNDEFINED, false);
            assertThat(arcade.scene().panel()).isEmpty();
        }
    }

    /** JavaFX turns them on for a focused node that has both of these. */
    @Test
    void inputMethodsAreOffOnTheBoard() {
        try (FxDriver driver = show(arcade)) {
            assertThat(driver.pane.getScene().getFocusOwner()).isSameAs(driver.pane);
            assertThat(driver.pane.getInputMethodRequests()).isNull();
            assertThat(driver.pane.getOnInputMethodTextChanged()).isNull();
        }
    }

    @Test
    void shortcutsStayWithTheHostAndArrowsDoNot() {
        List<KeyCode> reached = new ArrayList<>();
        try (FxDriver driver = show(arcade)) {
            driver.host.setOnKeyPressed(event -> reached.add(event.getCode()));
            driver.key(KeyEvent.KEY_PRESSED, "", KeyCode.DOWN, true);
            driver.key(KeyEvent.KEY_TYPED, "s", KeyCode.UNDEFINED, true);
            assertThat(arcade.scene().panel()).isPresent();

            driver.press(Input.Key.UP);

            assertThat(reached).containsExactly(KeyCode.DOWN);
            assertThat(arcade.scene().panel()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.25, 1.5, 2})
    void onADenseScreenTheTilesLeaveNoSeam(double scale) {
        try (FxDriver driver = show(arcade)) {
            int[] row = FxDriver.onFx(() -> {
                driver.stage.setRenderScaleX(scale);
                driver.stage.setRenderScaleY(scale);
                driver.host.layout();
                SnapshotParameters dense = new SnapshotParameters();
                dense.setTransform(Transform.scale(scale, scale));
                PixelReader pixels = driver.pane.snapshot(dense, null).getPixelReader();
                return IntStream.range(0, (int) (FxDriver.WIDTH * scale))
                        .map(x -> pixels.getArgb(x, (int) (430 * scale)))
                        .toArray();
            });

            // The window, the wall and the two floors, and no blend of them.
            assertThat(IntStream.of(row).distinct()).hasSize(4);
        }
    }

    @Test
    void anInterruptQuitsAndClosesTheWindow() throws Frontend.Unavailable {
        FxDriver.startFx();
        Thread.currentThread().interrupt();

        new FxFrontend().run(arcade);

        assertThat(arcade.isFinished()).isTrue();
        assertThat(FxDriver.onFx(() -> List.copyOf(Window.getWindows()))).isEmpty();
    }

    @Test
    void theFrontendOpensAWindowAndReturnsWhenThatIsClosed() throws Frontend.Unavailable {
        FxDriver.startFx();
        List<String> titles = new ArrayList<>();
        ListChangeListener<Window> closer = change -> Platform.runLater(() -> {
            for (Window window : List.copyOf(Window.getWindows())) {
                titles.add(((Stage) window).getTitle());
                window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST));
            }
        });
        FxDriver.run(() -> Window.getWindows().addListener(closer));

        new FxFrontend().run(arcade);

        FxDriver.run(() -> Window.getWindows().removeListener(closer));
        assertThat(titles).containsExactly("Snake");
        assertThat(arcade.isFinished()).isTrue();
        assertThat(FxDriver.onFx(() -> List.copyOf(Window.getWindows()))).isEmpty();
    }
}
