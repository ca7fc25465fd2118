package dev.snakekit.play.pixel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.bot.Rival;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.store.Store;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveOfferPictureTest {
    private static final int PUPIL = 0xff101826;

    @ParameterizedTest
    @CsvSource({"390, 664, true", "667, 375, true", "420, 340, false"})
    void theCardLeavesTheSavedSnakesHeadInSight(int width, int height, boolean touch) {
        for (int seconds = 8; seconds < 20; seconds++) {
            Store store = Store.inMemory();
            try (Arcade first = Arcade.builder()
                    .store(store)
                    .pilot(Rival.MEDIUM::create)
                    .seed(1)
                    .build()) {
                first.input(0, new Input.Typed('t'));
                for (long now = 0; now < seconds * 1_000_000_000L; now += 100_000_000) {
                    first.advance(now);
                }
            }
            Phone phone = new Phone(Arcade.builder().store(store), width, height);
            phone.view.setTouch(touch);
            assertThat(phone.pass(300).items()).contains("Continue");
            assertThat(Arrays.stream(phone.painter.pixels).anyMatch(pixel -> pixel == PUPIL))
                    .as("its eyes, after %d seconds", seconds)
                    .isTrue();
        }
    }
}
