package dev.snakekit.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.scene.Theme.Part;
import dev.snakekit.play.store.Store;
import org.junit.jupiter.api.Test;

class ThemeTest {
    private static final Theme ACME =
            Theme.LIGHT.with(Part.SNAKE, 0xe8590c).withFont("Serif").named("acme");

    @Test
    void themesAreEqualByValue() {
        assertThat(Theme.LIGHT.withFont("Serif").with(Part.SNAKE, 0xffe8590c).named("acme"))
                .isEqualTo(ACME)
                .hasSameHashCodeAs(ACME)
                .isNotEqualTo(ACME.with(Part.SNAKE, 0).named("acme"));
    }

    @Test
    void aHostsThemeStaysInTheMenuAndOutOfTheStore() {
        Store store = Store.inMemory();
        Player player = new Player(Arcade.builder().store(store).theme(ACME));
        assertThat(player.scene().theme()).isEqualTo(ACME);

        player.press(Input.Key.ESCAPE).pick("Settings").set("Theme", "lcd");
        assertThat(player.scene().theme()).isEqualTo(Theme.LCD);
        assertThat(store.settings()).containsEntry("theme", "lcd");

        player.set("Theme", "acme");
        assertThat(player.scene().theme()).isEqualTo(ACME);
        Scene next = Arcade.builder().store(store).build().scene();
        assertThat(next.theme()).isEqualTo(Theme.DARK);
        assertThat(next.notice()).isEmpty();
    }
}
