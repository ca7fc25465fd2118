package dev.snakekit.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.store.Storage;
import dev.snakekit.play.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A store that is slow or broken holds up neither the host nor a key. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SlowStoreTest {
    private final CompletableFuture<String> settings = new CompletableFuture<>();

    /** Answers nothing until the test gives it its settings. */
    private final Storage stalled = new Storage() {
        @Override
        public Collection<String> keys(String prefix) {
            settings.join();
            return List.of();
        }

        @Override
        public Optional<String> read(String key) {
            return Optional.of(settings.join());
        }

        @Override
        public void write(String key, String text) {
            settings.join();
        }

        @Override
        public void delete(String key) {
            settings.join();
        }
    };

    private static void until(Player player, BooleanSupplier done) {
        while (!done.getAsBoolean() && !Thread.currentThread().isInterrupted()) {
            player.pass(25);
        }
    }

    private static int width(Player player) {
        return player.arcade.game().rules().board().width();
    }

    @Test
    void settingsThatComeLateSetUpTheWaitingGame() {
        try (Store store = Store.of(stalled)) {
            Player player = new Player(Arcade.builder().store(store)).pass(500);
            assertThat(width(player)).isEqualTo(20);
            settings.complete("size: 30x20\ntheme: light");
            until(player, () -> width(player) == 30);
            assertThat(player.arcade.scene().theme()).isEqualTo(Theme.LIGHT);
        }
    }

    @Test
    void aGameIsPlayedMeanwhileAndKeepsItsRules() {
        try (Store store = Store.of(stalled)) {
            Player player = new Player(Arcade.builder().store(store));
            player.arcade.start();
            player.pass(500).arcade.pause();
            player.press(Input.Key.ESCAPE, Input.Key.DOWN, Input.Key.DOWN, Input.Key.RIGHT);
            settings.complete("size: 30x20\ntheme: light");
            until(player, () -> player.arcade.scene().theme().equals(Theme.LIGHT));
            assertThat(player.arcade.phase()).isEqualTo(Phase.PAUSED);
            assertThat(width(player)).isEqualTo(20);
        }
    }

    @Test
    void aStorageThatThrowsGivesAMessage() {
        settings.completeExceptionally(new IllegalStateException("no database"));
        Player player = new Player(Arcade.builder().store(Store.withoutThreads(stalled)));
        assertThat(player.arcade.scene().notice()).contains("no database");
    }

    @Test
    void aUsersLevelFollowsTheFirstFrameUnlessTheHostNamesIt(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("settings.conf"), "level: yard");
        Files.writeString(
                Files.createDirectory(folder.resolve("levels")).resolve("yard.level"),
                "name: Yard\nmap:\n.......\n...>...\n.......\n");
        try (Store store = Store.open(folder)) {
            Player player = new Player(Arcade.builder().store(store));
            until(player, () -> width(player) == 7);
            assertThat(player.arcade.scene().notice()).isEmpty();
        }
        try (Store store = Store.open(folder)) {
            Player player = new Player(Arcade.builder().store(store).settings(s -> s.withText(Option.LEVEL, "yard")));
            assertThat(width(player)).isEqualTo(7);
        }
    }

    @Test
    void theHostsBestScoreShowsAtOnceAndUnderItsRulesAlone() {
        try (Store store = Store.of(stalled)) {
            Player player = new Player(Arcade.builder().store(store).bestScore(42));
            assertThat(player.arcade.scene().status().stats()).contains(new Status.Stat("Best", 42));
            settings.complete("size: 30x20");
            until(player, () -> width(player) == 30);
            assertThat(player.arcade.scene().status().stats()).doesNotContain(new Status.Stat("Best", 42));
        }
        assertThatIllegalArgumentException().isThrownBy(() -> Arcade.builder().bestScore(-1));
    }
}
