package dev.snakekit.play.pixel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snakekit.core.Direction;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.raster.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PixelViewTest implements PixelView.Window {
    private final FakePainter painter = new FakePainter();
    private final List<Object> told = new ArrayList<>();
    private final List<String> titles = new ArrayList<>();
    private Arcade arcade;
    private PixelView view;
    private long now;

    private void show(Arcade.Builder builder, double scale) {
        arcade = builder.seed(1).build();
        view = new PixelView(arcade, painter, () -> now);
        view.resize(500, 400, scale);
        view.setShowing(true);
    }

    private void pass(int millis) {
        for (int i = 0; i < millis; i += 50) {
            now += 50_000_000;
            view.frame();
        }
    }

    @AfterEach
    void hide() {
        if (view != null) {
            view.setShowing(false);
        }
    }

    @Override
    public void fullScreen(boolean on) {
        told.add(on);
    }

    @Override
    public void end(Throwable failure) {
        told.add(failure == null ? "ended" : failure.getMessage());
    }

    @Override
    public void title(String title) {
        titles.add(title);
    }

    @Test
    void theWindowsTitleFollowsTheLanguage() {
        show(Arcade.builder().locale(Locale.UK), 1);
        view.fill(this);
        view.input(Input.Key.ESCAPE);
        for (String label : List.of("Settings", "Language")) {
            List<String> labels = arcade.scene().panel().orElseThrow().menu().items().stream()
                    .map(item -> item.label())
                    .toList();
            view.input(new Input.Pick(labels.indexOf(label), 1));
        }
        pass(200);
        assertThat(titles).containsExactly("Snake", "贪吃蛇");
    }

    @Test
    void itAnimatesInPlayAndAsksForNothingWhilePaused() {
        show(Arcade.builder(), 1);
        assertThat(painter.animating).isFalse();
        view.input(Input.Key.RIGHT);
        pass(300);
        assertThat(painter.animating).isTrue();

        view.type('p');
        pass(1000);

        assertThat(painter.words()).contains("Paused");
        assertThat(painter.animating).isFalse();
        assertThat(arcade.nextWake()).isEmpty();
    }

    @Test
    void itWakesForATickWithoutFrames() throws InterruptedException {
        show(Arcade.builder(), 1);
        view.input(Input.Key.RIGHT);
        Object before = arcade.scene().field();
        painter.tasks.clear();
        now = arcade.nextWake().orElseThrow();

        painter.tasks.poll(30, TimeUnit.SECONDS).run();

        assertThat(arcade.scene().field()).isNotSameAs(before);
    }

    @Test
    void whileHiddenEvenADemoDrawsNothing() {
        show(Arcade.builder().demo(true), 1);
        pass(500);
        view.setShowing(false);
        painter.changes.clear();

        pass(600_000);

        assertThat(painter.changes).isEmpty();
        assertThat(painter.animating).isFalse();
        view.setShowing(true);
        pass(500);
        assertThat(painter.changes).isNotEmpty();
    }

    @Test
    void aClickFindsItsButtonOnADenseScreen() {
        show(Arcade.builder(), 1.5);
        Rect menu = painter.boundsOf("Menu");

        view.press(menu.centreX() / 1.5, menu.centreY() / 1.5);
        view.release(menu.centreX() / 1.5 + 3, menu.centreY() / 1.5);

        assertThat(painter.words()).contains("New game");
    }

    @Test
    void itsWindowHearsOfFullScreenAndOnceOfTheEnd() {
        show(Arcade.builder(), 1);
        view.fill(this);

        List.of(Input.Key.F11, Input.Key.F11, Input.Signal.QUIT, Input.Signal.QUIT)
                .forEach(view::input);

        assertThat(told).containsExactly(true, false, "ended");
    }

    @ParameterizedTest
    @CsvSource({"true, false", "false, true"})
    void goingFullScreenPausesOnlyIfTheFocusStaysAway(boolean focusReturns, boolean paused) {
        show(Arcade.builder(), 1);
        view.fill(this);
        view.input(Input.Key.RIGHT);
        view.input(Input.Key.F11);
        view.setShowing(false);
        view.setFocused(false);
        pass(100);
        view.setShowing(true);
        view.setFocused(focusReturns);
        pass(1200);

        assertThat(painter.words().contains("Paused")).isEqualTo(paused);
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {"ς, σ", "ц, ы", "Ц, і", "', ד", "ص, س", "წ, ს", "ไ, ห", "ै, े"})
    void withNoKeyCodeWAndSAreKnownByWhatTheyType(char w, char s) {
        show(Arcade.builder(), 1);
        view.type(w);
        pass(300);
        assertThat(arcade.scene().field().snakes().get(0).heading()).isEqualTo(Direction.UP);

        view.input(Input.Key.RIGHT);
        view.type(s);
        pass(500);
        assertThat(arcade.scene().field().snakes().get(0).heading()).isEqualTo(Direction.DOWN);
    }

    @Test
    void aMinimisedWindowEndsWhenTheHostClosesTheArcade() {
        show(Arcade.builder(), 1);
        view.fill(this);
        view.setShowing(false);
        painter.tasks.clear();

        arcade.close();
        painter.tasks.remove().run();

        assertThat(told).containsExactly("ended");
    }

    @Test
    void aFailureEndsItsWindow() {
        show(failing(), 1);
        view.fill(this);
        view.input(Input.Key.UP);

        pass(3000);

        assertThat(told).containsExactly("broken");
        assertThat(painter.animating).isFalse();
    }

    @Test
    void withoutAWindowAFailureReachesTheToolkit() {
        show(failing(), 1);
        view.input(Input.Key.UP);

        assertThatThrownBy(() -> pass(3000)).hasMessage("broken");
        assertThat(painter.animating).isFalse();
    }

    private static Arcade.Builder failing() {
        AtomicBoolean failed = new AtomicBoolean();
        return Arcade.builder().onGameOver(replay -> {
            if (!failed.getAndSet(true)) {
                throw new IllegalStateException("broken");
            }
        });
    }
}
