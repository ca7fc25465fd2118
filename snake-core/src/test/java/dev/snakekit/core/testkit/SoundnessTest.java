package dev.snakekit.core.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.GameView;
import java.lang.reflect.Proxy;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No variant can make the engine unsound, so these faults are planted in a view of it. */
class SoundnessTest {
    private final Game before = Game.parse("""
            r>*.
            ....
            """);
    private final Game after = before.copy();

    SoundnessTest() {
        after.step(Direction.RIGHT);
    }

    @Test
    void aCellThatDoesNotShowItsSegment() {
        Soundness.assertCellsAgreeWithLists(after);
        assertThatThrownBy(() -> Soundness.assertCellsAgreeWithLists(answering("contentAt", Content.EMPTY)))
                .hasMessageContaining("the content of (0, 0)");
    }

    @Test
    void aMealWithoutAnEvent() {
        Soundness.assertEventsTellTheChanges(before, after);
        assertThatThrownBy(() -> Soundness.assertEventsTellTheChanges(before, answering("events", List.of())))
                .hasMessageContaining("what is left after the events");
    }

    @Test
    void aHashThatStaysBehind() {
        Soundness.assertHashFollowsThePosition(before, after);
        GameView stale = answering("positionHash", before.positionHash());
        assertThatThrownBy(() -> Soundness.assertHashFollowsThePosition(before, stale))
                .hasMessageContaining("the hash of a copy");
    }

    private GameView answering(String name, Object answer) {
        return (GameView) Proxy.newProxyInstance(
                GameView.class.getClassLoader(),
                new Class<?>[] {GameView.class},
                (proxy, method, arguments) -> method.getName().equals(name) ? answer : method.invoke(after, arguments));
    }
}
