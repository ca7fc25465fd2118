package dev.snakekit.play;

import static dev.snakekit.play.sound.Sound.COUNT;
import static dev.snakekit.play.sound.Sound.DEATH;
import static dev.snakekit.play.sound.Sound.EAT;
import static dev.snakekit.play.sound.Sound.GO;
import static dev.snakekit.play.sound.Sound.RECORD;
import static dev.snakekit.play.sound.Sound.WIN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Level;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.data.StoreAccess;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.sound.Sound;
import dev.snakekit.play.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoundCuesTest {
    private final List<Sound> heard = new ArrayList<>();

    private Arcade.Builder arcade(Rules.Builder rules) {
        return Arcade.builder().rules(rules.build()).seed(1).sound(heard::add);
    }

    private static Rules.Builder small(int millis) {
        return Rules.builder().board(Board.walled(8, 8)).speed(SpeedPolicy.constant(Duration.ofMillis(millis)));
    }

    @Test
    void mealsAndDeathAreHeardAndThenTheRecord() {
        Player player = new Player(arcade(Player.field(20))).eatUntil(2).untilPanel();
        assertThat(heard).containsExactly(EAT, EAT, DEATH);
        player.pass(5000);
        assertThat(heard).containsExactly(EAT, EAT, DEATH, RECORD);
        assertThat(player.arcade.nextWake()).isEmpty();
    }

    @Test
    void aScoreBelowTheBestIsNoRecord() {
        new Player(arcade(Player.field(20)).bestScore(9))
                .eatUntil(1)
                .untilPanel()
                .pass(5000);
        assertThat(heard).containsExactly(EAT, DEATH);
    }

    @Test
    void theCountdownIsCountedUnlessItIsBrokenOff() {
        Player player =
                new Player(arcade(Player.field(40))).press(Input.Key.RIGHT).tick();
        player.type("pp").pass(100).type("p");
        assertThat(heard).containsExactly(COUNT);
        player.type("p").pass(1250);
        assertThat(heard).containsExactly(COUNT, COUNT, COUNT, COUNT, GO);
    }

    @Test
    void aPortalIsHeard() {
        Level level = Level.read("a.level", "length: 1\nmap:\n..........\n...>1...1.\n..........\n..........\n");
        new Player(arcade(Rules.builder().level(level)))
                .press(new Input.Swipe(Direction.RIGHT))
                .untilPanel();
        assertThat(heard).startsWith(Sound.PORTAL);
    }

    @Test
    void theMuteKeyWorksInPlayAndDoesNotPause() {
        Player player =
                new Player(arcade(Player.field(20))).press(Input.Key.RIGHT).type("m");
        assertThat(player.scene().notice()).isEqualTo("Sound off");
        assertThat(player.arcade.phase()).isEqualTo(Phase.PLAYING);
        assertThat(player.eatUntil(1).type("m").scene().notice()).isEqualTo("Sound on");
        assertThat(heard).containsExactly(EAT);
    }

    @Test
    void aStoredUseOfMWinsAndMuteGetsTheKeyThatItFreed(@TempDir Path home) throws IOException {
        Files.writeString(home.resolve("settings.conf"), "version: 1\nkey-up: m\n");
        try (Store store = Store.open(home)) {
            StoreAccess.contents(store).preload();
            Player player =
                    new Player(arcade(Player.field(20)).store(store)).type("m").tick();
            assertThat(player.snake().heading()).isEqualTo(Direction.UP);
            assertThat(player.type("w").scene().notice()).isEqualTo("Sound off");
        }
    }

    @Test
    void withNoSpeakerThereIsNothingToMute() {
        Player player = Player.of(Player.field(20)).type("m");
        assertThat(player.scene().notice()).isEmpty();
        assertThat(player.press(Input.Key.ESCAPE).labels()).contains("Theme").doesNotContain("Sound");
    }

    @Test
    void aDemoIsSparingAndAFastOneIsHeardOnlyAtItsEnd() {
        new Player(arcade(small(50).foodCount(20)).demo(true)).pass(2000);
        assertThat(heard).containsOnly(EAT).hasSizeLessThanOrEqualTo(3);
        heard.clear();
        new Player(arcade(small(10)).demo(true)).untilPanel();
        assertThat(heard).containsExactly(WIN);
    }

    @Test
    void aReplayIsHeardUnlessItIsFastOrSeeks() {
        List<Replay> games = new ArrayList<>();
        new Player(arcade(small(100)).demo(true).onGameOver(games::add)).untilPanel();
        heard.clear();
        Player viewer = new Player(Arcade.builder().watch(games.get(0)).sound(heard::add)).pass(5000);
        assertThat(heard).contains(EAT);
        heard.clear();
        viewer.type("5").press(Input.Key.UP, Input.Key.UP).untilPanel();
        assertThat(heard).containsExactly(WIN);
    }
}
