package dev.snakekit.play;

import static dev.snakekit.play.Player.field;
import static dev.snakekit.play.input.Input.Key.DOWN;
import static dev.snakekit.play.input.Input.Key.ESCAPE;
import static dev.snakekit.play.input.Input.Key.LEFT;
import static dev.snakekit.play.input.Input.Key.RIGHT;
import static dev.snakekit.play.input.Input.Key.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.input.Input.Signal;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SteeringTest {
    private final Player player = Player.of(field(20));

    @Test
    void theGameWaitsUnderItsOverlayForADirection() {
        assertThat(player.pass(5000).title()).isEqualTo("Snake");
        assertThat(player.head()).isEqualTo(new Cell(5, 10));
        assertThat(player.press(UP).title()).isEmpty();
        assertThat(player.tick().head()).isEqualTo(new Cell(5, 9));
    }

    @Test
    void twoQuickTurnsMakeAUTurn() {
        player.press(RIGHT).tick().press(UP, LEFT);
        assertThat(player.tick().head()).isEqualTo(new Cell(6, 9));
        assertThat(player.tick().head()).isEqualTo(new Cell(5, 9));
        assertThat(player.snake().crash()).isEmpty();
    }

    @Test
    void twoQuickTurnsMakeASidestep() {
        player.press(RIGHT).tick().press(UP, RIGHT);
        assertThat(player.tick().tick().head()).isEqualTo(new Cell(7, 9));
    }

    @Test
    void aTurnIsCheckedAgainstTheLastQueuedOne() {
        player.press(RIGHT).tick().press(DOWN, LEFT, RIGHT, DOWN);
        assertThat(player.tick().tick().tick().head()).isEqualTo(new Cell(5, 12));
    }

    @Test
    void aHeldKeyTakesNoRoomInTheQueue() {
        player.press(RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, UP);
        assertThat(player.tick().head()).isEqualTo(new Cell(5, 9));
    }

    @Test
    void theQueueHoldsThreeAndKeysCauseNoTicks() {
        player.press(UP, RIGHT, UP, RIGHT, UP, RIGHT, UP, RIGHT, UP, RIGHT);
        assertThat(player.head()).isEqualTo(new Cell(5, 10));
        assertThat(player.pass(500).head()).isEqualTo(new Cell(6, 6));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wasd", "WASD", "цфыв", "ЦФЫВ", "цфів", "khjl", "8426", "'שדג", "ςασδ", "صشسي", "صشسی", "ไฟหก", "წასდ",
                "ㅈㅁㄴㅇ", "ＷＡＳＤ", "ליחך"
            })
    void lettersSteerInAnyCaseOrLayout(String upLeftDownRight) {
        List<Direction> headings = new ArrayList<>();
        for (char key : upLeftDownRight.toCharArray()) {
            headings.add(player.type("" + key).tick().tick().snake().heading());
        }
        assertThat(headings).containsExactly(Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT);
    }

    @Test
    void aSwipeSteersAndAClickPausesAndResumes() {
        assertThat(player.press(new Input.Swipe(Direction.DOWN)).tick().head()).isEqualTo(new Cell(5, 11));
        assertThat(player.press(Signal.CLICK).title()).isEqualTo("Paused");
        assertThat(player.press(Signal.CLICK).tick().head()).isEqualTo(new Cell(5, 12));
    }

    @Test
    void aReboundKeySteersAndTheActionItDisplacedKeepsAKey() {
        Player french = new Player(Arcade.builder().rules(field(20).build()).canQuit(true));
        french.press(ESCAPE).pick("Keys").pick("Up").type("Z").pick("Left").type("q");
        assertThat(french.item("Quit").value()).isEqualTo("A");
        french.press(ESCAPE, ESCAPE).type("zq").tick().tick();
        assertThat(french.head()).isEqualTo(new Cell(4, 9));
        assertThat(french.type("aa").arcade.isFinished()).isTrue();
    }

    @Test
    void aTurnJustAfterTheFatalTickWasDueStillCounts() {
        Player late = Player.of(field(7)).press(RIGHT).pass(100 + 100 + 60);
        assertThat(late.head()).isEqualTo(new Cell(6, 10));
        assertThat(late.press(UP).pass(1).head()).isEqualTo(new Cell(6, 9));
        assertThat(late.pass(98).head()).isEqualTo(new Cell(6, 9));
    }

    @Test
    void theGraceIsOnlyAMoment() {
        assertThat(Player.of(field(7)).press(RIGHT).pass(100 + 100 + 90).title())
                .isEqualTo("Game over");
    }

    @Test
    void aSnakeThatFacesAWallWaitsForATurn() {
        Player blocked = Player.of(field(6)).press(Input.Key.ENTER).pass(5000);
        assertThat(blocked.scene().notice()).contains("Turn to start");
        assertThat(blocked.arcade.nextWake()).isEmpty();
        assertThat(blocked.press(LEFT, RIGHT).pass(5000).snake().crash()).isEmpty();
        assertThat(blocked.press(UP).pass(100).head()).isEqualTo(new Cell(5, 9));
    }

    @Test
    void aSnakePausedInFrontOfAWallWaitsForATurn() {
        Player blocked = Player.of(field(7)).press(RIGHT).tick().type("pp").pass(5000);
        assertThat(blocked.press(DOWN).tick().head()).isEqualTo(new Cell(6, 11));
    }

    @Test
    void theQuitKeyPausesARunningGameAndThenQuits() {
        Player whole = new Player(Arcade.builder().canQuit(true)).press(UP).tick();
        assertThat(whole.type("q").title()).isEqualTo("Paused");
        assertThat(whole.type("pq").title()).as("in the countdown").isEqualTo("Paused");
        assertThat(whole.arcade.isFinished()).isFalse();
        assertThat(whole.type("q").arcade.isFinished()).isTrue();
    }

    @Test
    void theAutopilotsKeyAsksBeforeItCostsAScore() {
        player.eatUntil(1).type("tt").pass(5000);
        assertThat(player.title()).isEqualTo("Use the autopilot?");
        assertThat(player.press(ESCAPE).untilPanel().text()).contains("New best");
    }

    @Test
    void aGameThatTheAutopilotMovedInStaysMarkedAsUnranked() {
        assertThat(player.press(RIGHT).tick().scene().status().toString()).doesNotContain("unranked");
        assertThat(player.type("t").press(Input.Key.ENTER).tick().stat("Game")).isEqualTo("unranked");
        assertThat(player.type("t").tick().stat("Game")).isEqualTo("unranked");
        assertThat(player.type("t").title()).as("nothing is left to ask").isEmpty();
        assertThat(player.type("tp").stat("Game")).isEqualTo("unranked");
    }
}
