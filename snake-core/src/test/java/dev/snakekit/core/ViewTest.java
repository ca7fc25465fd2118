package dev.snakekit.core;

import static dev.snakekit.core.Direction.DOWN;
import static dev.snakekit.core.Direction.LEFT;
import static dev.snakekit.core.Direction.RIGHT;
import static dev.snakekit.core.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.snakekit.core.replay.Playback;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ViewTest {
    @Test
    void anObservationUsesTheDocumentedCodes() {
        Game game = Game.parse("""
                *r>@
                $<l#
                ....
                portal: 3,0 > 0,2
                """);
        byte[] seen = new byte[26];
        game.observe(1, 2, seen);
        assertThat(seen)
                .containsExactly(1, 1, 1, 1, 1, 1, 2, 8, 16, 4, 1, 3, 17, 9, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 0);
    }

    @Test
    void observationsCanBeginWithinAnArrayAndMustEndInIt() {
        Game game = Game.parse("r>.\n..*");
        byte[] seen = new byte[8];
        game.observeBoard(0, seen, 2);
        assertThat(seen).containsExactly(0, 0, 8, 16, 0, 0, 0, 2);
        game.observeBoard(0, seen, 0);
        game.observe(0, 0, seen, 7);
        assertThat(seen).containsExactly(8, 16, 0, 0, 0, 2, 0, 16);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.observeBoard(0, seen, 3))
                .withMessageContaining("5 bytes");
        assertThatIllegalArgumentException().isThrownBy(() -> game.observeBoard(0, seen, -1));
        assertThatIllegalArgumentException().isThrownBy(() -> game.observeBoard(1, seen, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.observe(0, 0, seen, 8))
                .withMessageContaining("0 bytes");
        assertThatIllegalArgumentException().isThrownBy(() -> game.observe(0, 0, seen, -1));
    }

    @Test
    void anObservationMustFitItsArray() {
        Game game = Game.parse(">.\n.*");
        assertThatIllegalArgumentException().isThrownBy(() -> game.observe(0, 1, new byte[8]));
        assertThatIllegalArgumentException().isThrownBy(() -> game.observe(0, -1, new byte[9]));
        assertThatIllegalArgumentException().isThrownBy(() -> game.observe(0, Integer.MAX_VALUE, new byte[9]));
    }

    @Test
    void anotherTailIsNotSafeButOnesOwnIs() {
        Game game = Game.parse("""
                .rd*
                .<l.
                .r>.
                """);
        assertThat(Stream.of(UP, RIGHT, DOWN, LEFT).map(move -> game.isSafe(0, move)))
                .containsExactly(true, true, false, true);
    }

    @Test
    void aCopyFromAViewHasThePositionButNotTheFuture() {
        Game game = Game.parse(">*" + ".".repeat(200) + "\n" + ".".repeat(202));
        GameView wrapper = (GameView) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {GameView.class},
                (proxy, method, arguments) -> method.invoke(game, arguments));
        Game fresh = game.copy(7);
        Game reused = Game.start(game.rules(), 1);
        reused.copyFrom(game, 7);
        Game wrapped = Game.start(game.rules(), 1);
        wrapped.copyFrom(wrapper, 7);
        assertThat(fresh).hasToString(game.toString());

        Stream.of(game, fresh, reused, wrapped).forEach(each -> each.step(RIGHT));

        assertThat(fresh.food())
                .isEqualTo(reused.food())
                .isEqualTo(wrapped.food())
                .isNotEqualTo(game.food());
    }

    @Test
    void noViewCanBeCastToTheGame() {
        Recorder recorder = new Recorder(Preset.CLASSIC.rules(), 1);
        Game game = Game.start(Preset.CLASSIC.rules(), 1);
        Replay replay = recorder.replay();
        assertThat(List.of(
                        game.view(),
                        recorder.game(),
                        new Playback(replay).game(),
                        replay.verify().game()))
                .allSatisfy(view -> assertThat(view).isNotInstanceOf(Game.class).hasToString(game.toString()));
    }

    @Test
    void aGameCopiesItselfAndGamesOfEqualRulesButNoOthers() {
        Game game = Game.start(Preset.CLASSIC.rules(), 1);
        Game other = Game.start(Preset.CLASSIC.rules(), 2);
        other.step(UP);
        game.copyFrom(other);
        game.step(LEFT);
        game.copyFrom(game);
        other.step(LEFT);
        assertThat(game).hasToString(other.toString());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.copyFrom(Game.start(Preset.RETRO.rules(), 1)))
                .withMessageContaining("walled 30x30");
    }
}
