package dev.snakekit.play.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input.Key;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.testkit.Driver.Mouse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What every frontend must do, as JUnit tests that need no display and never sleep. Extend it:
 *
 * <pre>{@code
 * class MyFrontendTest extends FrontendContract {
 *     protected Driver show(Arcade arcade, LongSupplier nanoClock) {
 *         return new MyDriver(arcade, nanoClock);
 *     }
 * }
 * }</pre>
 */
public abstract class FrontendContract {
    private static final Duration TICK = Duration.ofMillis(100);
    private static final Cell START = new Cell(5, 8);
    private static final int MIDDLE_X = Driver.WIDTH / 2;
    private static final int MIDDLE_Y = Driver.HEIGHT / 2;

    /** Far from the real clock, so that a frontend which reads that one fails. */
    private volatile long now = Long.MIN_VALUE / 2;

    private final List<Phase> phases = new CopyOnWriteArrayList<>();
    private Arcade arcade;
    private Driver driver;

    /** Shows the arcade, focused and at the starting size, in a frontend that tells time by this clock alone. */
    protected abstract Driver show(Arcade arcade, LongSupplier nanoClock);

    @BeforeEach
    void open() {
        open(UnaryOperator.identity());
    }

    private void open(UnaryOperator<Arcade.Builder> changes) {
        Rules rules = Rules.builder()
                .board(Board.walled(20, 16))
                .start(START, Direction.RIGHT, 3)
                .speed(SpeedPolicy.constant(TICK))
                .build();
        arcade = changes.apply(
                        Arcade.builder().rules(rules).seed(1).canQuit(true).onPhase(phases::add))
                .build();
        driver = show(arcade, () -> now);
        driver.frame();
    }

    @AfterEach
    void close() {
        driver.close();
        arcade.close();
    }

    @Test
    void opensOnABoardThatWaits() {
        Object first = driver.picture();
        pass(20);
        assertEquals("Snake", title());
        assertEquals(START, head());
        assertEquals(first, driver.picture());
    }

    @Test
    void eachArrowSteersItsOwnWay() {
        for (Key arrow : List.of(Key.UP, Key.LEFT, Key.DOWN, Key.RIGHT)) {
            driver.press(arrow);
            pass(1);
            assertEquals(arrow.name(), snake().heading().name());
        }
    }

    @ParameterizedTest
    @CsvSource({"w, UP", "s, DOWN", "k, UP", "j, DOWN", "W, UP", "ц, UP", "ς, UP", "2, DOWN"})
    void lettersSteerInAnyCaseOrLayout(char letter, Direction direction) {
        driver.type(letter);
        pass(1);
        assertEquals(START.towards(direction), head());
    }

    @Test
    void twoTurnsInOneTickBothCount() {
        driver.press(Key.UP);
        driver.press(Key.LEFT);
        assertEquals(START, head(), "keys cause no tick");
        pass(2);
        assertEquals(new Cell(4, 7), head());
    }

    @ParameterizedTest
    @CsvSource({"1", "6", "24"})
    void thePaceDoesNotDependOnTheFrameRate(int framesATick) {
        driver.press(Key.RIGHT);
        for (int frame = 0; frame < 3 * framesATick; frame++) {
            now += TICK.toNanos() / framesATick + 1;
            driver.frame();
        }
        assertEquals(new Cell(8, 8), head());
    }

    @Test
    void aStallBringsNoBurstOfTicks() {
        driver.press(Key.RIGHT);
        now += Duration.ofMinutes(10).toNanos();
        driver.frame();
        driver.frame();
        assertEquals(new Cell(6, 8), head());
    }

    @Test
    void everyTickIsDrawn() {
        driver.press(Key.RIGHT);
        // A snake that glides has not left its cell yet when the first tick falls.
        pass(1);
        for (int tick = 0; tick < 4; tick++) {
            Object before = driver.picture();
            pass(1);
            assertNotEquals(before, driver.picture());
        }
    }

    @ParameterizedTest
    @CsvSource({"p", "' '"})
    void aKeyPausesOnceAndResumes(char key) {
        driver.press(Key.RIGHT);
        pass(1);
        driver.type(key);
        assertStandsPaused();
        driver.type(key);
        assertMovesOn();
    }

    @Test
    void aClickPausesAndResumes() {
        driver.press(Key.RIGHT);
        pass(1);
        click(MIDDLE_X, Driver.HEIGHT / 6);
        assertStandsPaused();
        click(5, MIDDLE_Y);
        assertMovesOn();
    }

    @Test
    void losingFocusPauses() {
        driver.press(Key.RIGHT);
        pass(1);
        driver.loseFocus();
        assertStandsPaused();
    }

    @ParameterizedTest
    @CsvSource({"-100, UP", "100, DOWN"})
    void aDragSteersAndDoesNotPause(int distance, Direction direction) {
        driver.press(Key.RIGHT);
        pass(1);
        driver.mouse(Mouse.PRESS, MIDDLE_X, MIDDLE_Y);
        driver.mouse(Mouse.DRAG, MIDDLE_X + 5, MIDDLE_Y + distance / 2);
        driver.mouse(Mouse.DRAG, MIDDLE_X + 10, MIDDLE_Y + distance);
        driver.mouse(Mouse.RELEASE, MIDDLE_X + 10, MIDDLE_Y + distance);
        pass(1);
        assertEquals(new Cell(6, 8).towards(direction), head());
    }

    @Test
    void aGameEndsAndOneKeyStartsAnother() {
        driver.press(Key.UP);
        pass(12);
        assertEquals("Game over", title());
        Object ended = driver.picture();
        driver.press(Key.ENTER);
        driver.frame();
        assertEquals(START, head());
        assertNotEquals(ended, driver.picture());
    }

    @Test
    void escapeOpensAndClosesTheMenuAndLeavesNoTrace() {
        Object before = driver.picture();
        driver.press(Key.ESCAPE);
        pass(3);
        assertEquals("Menu", title());
        assertNotEquals(before, driver.picture());
        driver.press(Key.ESCAPE);
        pass(3);
        assertFalse(arcade.isFinished());
        assertEquals(before, driver.picture());
    }

    @Test
    void keysWorkTheMenu() {
        driver.press(Key.ESCAPE);
        int last = menu().items().size() - 1;
        for (Key key : List.of(Key.END, Key.HOME, Key.PAGE_DOWN, Key.PAGE_UP)) {
            driver.press(key);
            assertEquals(key == Key.END || key == Key.PAGE_DOWN ? last : 0, menu().selected(), key.name());
        }
        driver.press(Key.DOWN);
        assertEquals("Theme", selected());
        pass(3);
        Object dark = driver.picture();
        driver.press(Key.RIGHT);
        pass(3);
        assertEquals(Theme.LIGHT, arcade.scene().theme());
        assertNotEquals(dark, driver.picture());
    }

    @Test
    void theMouseWorksTheMenu() {
        driver.press(Key.ESCAPE);
        pass(3);
        for (int x = MIDDLE_X; x > 0; x -= Driver.WIDTH / 8) {
            for (int y = 0; y < Driver.HEIGHT; y += 10) {
                driver.mouse(Mouse.MOVE, x, y);
                if (selected().equals("Help")) {
                    click(x, y);
                    assertTrue(title().startsWith("Help"), title());
                    return;
                }
            }
        }
        throw new AssertionError("the mouse never selected Help");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "800, 0", "0, 480", "10, 20", "170, 90", "120, 700", "1300, 700"})
    void anySizeIsSurvivedAndTheOldOneLooksAsItDid(int width, int height) {
        Object before = driver.picture();
        driver.resize(width, height);
        pass(1);
        driver.press(Key.ESCAPE);
        pass(3);
        driver.press(Key.ESCAPE);
        driver.resize(Driver.WIDTH, Driver.HEIGHT);
        pass(3);
        assertEquals(before, driver.picture());
    }

    @Test
    void theQuitKeyPausesARunningGameAndThenFinishes() {
        driver.press(Key.RIGHT);
        driver.type('q');
        assertEquals("Paused", title());
        driver.type('q');
        assertTrue(arcade.isFinished());
    }

    @Test
    void theHostsInputIsDrawnAtOnce() {
        assertWakes(() -> arcade.input(now, Key.ESCAPE));
        assertEquals("Menu", title());
    }

    @Test
    void theHostsCallsAreDrawnAtOnceAndItsListenerHearsOfThem() {
        assertWakes(arcade::start);
        pass(1);
        arcade.pause();
        driver.awaitWake();
        assertStandsPaused();
        assertWakes(arcade::resume);
        assertMovesOn();
        driver.type('p');
        pass(3);
        assertWakes(arcade::restart);
        assertEquals(START, head());
        assertEquals(
                List.of(Phase.PLAYING, Phase.PAUSED, Phase.COUNTDOWN, Phase.PLAYING, Phase.PAUSED, Phase.READY),
                phases);
    }

    @Test
    void theHostsPauseButtonPausesThoughItTakesTheFocus() {
        driver.press(Key.RIGHT);
        pass(1);
        driver.loseFocus();
        arcade.pause();
        assertStandsPaused();
    }

    @Test
    void aBareBoardLooksTheSameBeforeAndAfterItsStart() {
        close();
        open(builder -> builder.statusLine(false).panels(false));
        Object waiting = driver.picture();
        driver.press(Key.RIGHT);
        driver.frame();
        assertEquals(waiting, driver.picture());
        pass(2);
        assertEquals(new Cell(7, 8), head());
        assertNotEquals(waiting, driver.picture());
    }

    private void assertWakes(Runnable hostsCall) {
        driver.awaitWake();
        Object before = driver.picture();
        hostsCall.run();
        driver.awaitWake();
        assertNotEquals(before, driver.picture());
    }

    private void assertStandsPaused() {
        Cell stopped = head();
        pass(3);
        Object still = driver.picture();
        driver.press(Key.UP);
        pass(5);
        assertEquals("Paused", title());
        assertEquals(stopped, head());
        assertEquals(still, driver.picture());
    }

    private void assertMovesOn() {
        Cell stopped = head();
        for (int tick = 0; tick < 50 && head().equals(stopped); tick++) {
            pass(1);
        }
        assertEquals(stopped.towards(Direction.RIGHT), head());
    }

    private void pass(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            now += TICK.toNanos();
            driver.frame();
        }
    }

    private void click(int x, int y) {
        driver.mouse(Mouse.PRESS, x, y);
        driver.mouse(Mouse.RELEASE, x, y);
    }

    private Figure snake() {
        return arcade.scene().field().snakes().get(0);
    }

    private Cell head() {
        return snake().body().get(0);
    }

    private String title() {
        return arcade.scene().panel().map(Panel::title).orElse("no panel");
    }

    private Menu menu() {
        return arcade.scene().panel().orElseThrow().menu();
    }

    private String selected() {
        return menu().items().get(menu().selected()).label();
    }
}
