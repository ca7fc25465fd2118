package dev.snakekit.play.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Direction;
import dev.snakekit.play.input.Input;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PointerTest {
    @Test
    void oneDragTurnsSeveralCornersAndIsNoClick() {
        Pointer pointer = new Pointer(24);
        List<Input> inputs = new ArrayList<>();
        pointer.press(0, 0);
        for (int step = 0; step <= 40; step++) {
            pointer.drag(Math.min(step, 20) * 5, Math.max(0, step - 20) * -5).ifPresent(inputs::add);
        }

        assertThat(inputs).containsExactly(new Input.Swipe(Direction.RIGHT), new Input.Swipe(Direction.UP));
        assertThat(pointer.release()).isFalse();
    }

    @Test
    void aFineWheelAddsUpToNotches() {
        Pointer pointer = new Pointer(24);

        assertThat(pointer.turn(0.6)).isEmpty();
        assertThat(pointer.turn(0.6)).contains(new Input.Scroll(1));
        assertThat(pointer.turn(-2.5)).contains(new Input.Scroll(-2));
    }
}
