package dev.snakekit.play;

import static dev.snakekit.play.input.Input.Key.ENTER;
import static dev.snakekit.play.input.Input.Key.ESCAPE;
import static dev.snakekit.play.input.Input.Key.RIGHT;
import static dev.snakekit.play.input.Input.Key.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.store.Store;
import dev.snakekit.play.text.Display;
import dev.snakekit.play.text.TextView;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The first screen, and the ways from one game to the next. */
class FlowTest {
    private final Store store = Store.inMemory();

    private Arcade.Builder arcade() {
        return Arcade.builder().store(store);
    }

    private Arcade.Builder versus(int people, int bots) {
        return arcade().settings(settings -> settings.with(Option.MODE, Mode.VERSUS)
                .with(Option.PEOPLE, people)
                .with(Option.BOTS, bots));
    }

    private static List<String> tiles(Player player) {
        Menu menu = player.panel().menu();
        return menu.tiles().stream().map(i -> menu.items().get(i).label()).toList();
    }

    private static List<String> terminal(TextView view, int columns) {
        StringBuilder[] rows = Stream.generate(StringBuilder::new).limit(24).toArray(StringBuilder[]::new);
        view.resize(columns, rows.length);
        view.draw(Player.START, (column, row, glyph, width, pen) -> rows[row].append(glyph));
        return Stream.of(rows).map(String::valueOf).toList();
    }

    private static String terminal(Player player, int columns) {
        return String.join("\n", terminal(new TextView(player.arcade, Display.of(Map.of("LANG", "C.UTF-8"))), columns));
    }

    @Test
    void tilesStandBesideAStartByArrowKeyUnlessAGameWasAskedFor() {
        Player player = new Player(arcade());
        assertThat(tiles(player)).containsExactly("Campaign", "Daily", "Variants", "Versus");
        assertThat(player.press(UP).arcade.phase()).isEqualTo(Phase.PLAYING);
        assertThat(tiles(new Player(arcade().seed(1)))).isEmpty();
        assertThat(tiles(new Player(versus(1, 1)))).isEmpty();
        assertThat(tiles(new Player(arcade().menu(false)))).isEmpty();
    }

    @Test
    void eachTileHasAKeyUnlessThatSteers() {
        assertThat(new Player(arcade()).type("c").title()).isEqualTo("Campaign");
        assertThat(new Player(arcade()).type("y").title()).startsWith("Daily");
        assertThat(new Player(arcade()).type("V").title()).isEqualTo("Variants");
        store.changeSettings(Map.of("key-down", "x"));
        Player player = new Player(arcade());
        assertThat(player.item("Versus").value()).isEmpty();
        assertThat(player.type("x").arcade.phase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void versusLastsForOneRunAndVariantsAreNamedInTheNext() {
        assertThat(new Player(arcade()).pick("Versus", "Play").arcade.game().players())
                .isEqualTo(2);
        Player next = new Player(arcade()).pick("Variants", "○ walls").press(ESCAPE);
        assertThat(tiles(next)).hasSize(4);
        assertThat(next.arcade.game().players()).isEqualTo(1);
        assertThat(new Player(arcade()).scene().status().hint()).isEqualTo("walls, classic");
    }

    @Test
    void theRetryKeyPausesAndThenRestarts() {
        Player player = Player.of(Player.field(20)).press(RIGHT).tick().type("r");
        assertThat(player.title()).isEqualTo("Paused");
        assertThat(player.type("r").arcade.phase()).isEqualTo(Phase.COUNTDOWN);
        assertThat(player.arcade.game().ticks()).isZero();
    }

    @Test
    void theEndCardHasTheEarlierBestTheWholeTimeAndTheReplay() {
        Arcade.Builder feast = arcade().rules(
                        Player.field(40).foodCount(700).growth(0).build())
                .seed(1);
        Player first = new Player(feast).press(UP).untilPanel();
        String best = first.stat("Score");
        first.press(ENTER).pass(1200).pass(2000).arcade.close();

        Player later = new Player(feast).press(ENTER).untilPanel();
        assertThat(later.text()).contains("label=Earlier best, value=" + best + ",", "label=Time, value=0:03");
        assertThat(later.type("v").press(new Input.Seek(0.2)).stat("Tick")).isEqualTo("7/35");
        assertThat(later.press(ESCAPE).title()).isEqualTo("Game over");
    }

    @Test
    void aFilledBoardIsCelebratedAndTheAutopilotsIsNotYours() {
        Player player = new Player(
                arcade().rules(Rules.builder().board(Board.walled(4, 4)).build())
                        .seed(1));
        assertThat(player.type("t").untilPanel().title()).isEqualTo("The autopilot wins!");
        assertThat(player.pass(2000).scene().motion().effects()).hasSizeGreaterThan(5);
        assertThat(player.pass(5000).scene().motion().animating()).isFalse();
    }

    @Test
    void theArrowsKeepTheSameSnakeOnTheRightInEveryRound() {
        for (int round = 0; round < 30; round++) {
            Scene scene = new Player(versus(2, round % 3)).scene();
            assertThat(scene.names()).startsWith("Player 1: WASD", "Player 2: arrows");
            assertThat(scene.field().snakes().get(0).body().get(0).x()).isLessThan(10);
            assertThat(scene.field().snakes().get(1).body().get(0).x()).isGreaterThan(10);
        }
    }

    @Test
    void inATerminalNoCardCoversASnakeItsNameOrANotice() {
        store.changeSettings(Map.of("theme", "lihgt"));
        assertThat(terminal(new Player(arcade()), 80))
                .contains("You", "▆▆▆▆ :", "Campaign C", "Menu Esc", "╰─", "lihgt");
        assertThat(terminal(new Player(arcade()).press(ESCAPE), 80)).contains("Esc goes back", "╰─", "lihgt");
        assertThat(terminal(new Player(versus(2, 2).seed(1)), 80))
                .contains("Player 1: ", "Player 2: ", "Bot 1", "Bot 2", "▆▆▆▆", "oooo", "////", "====", "Play Enter");
    }

    @Test
    void winsAndPointsSurviveANarrowTerminal() {
        assertThat(terminal(new Player(versus(2, 2).seed(1)).press(ENTER), 30))
                .contains("Wins 0-0-0-0  Points 0-0-0-0");
    }

    @Test
    void aDragOnTheReplaysBarSeeksAndDoesNotPause() {
        Recorder game =
                new Recorder(Player.field(20).board(Board.walled(20, 16)).build(), 1);
        while (!game.game().isOver()) {
            game.step(Direction.RIGHT);
        }
        Player player = new Player(Arcade.builder().watch(game.replay()));
        TextView view = new TextView(player.arcade, Display.of(Map.of("LANG", "C.UTF-8")));
        List<String> rows = terminal(view, 80);
        int row = IntStream.range(0, rows.size())
                .filter(i -> rows.get(i).contains("┄"))
                .findFirst()
                .orElseThrow();
        int left = rows.get(row).indexOf("┄");
        view.press(left, row);
        view.release(Player.START, left + 25, row + 3);
        assertThat(player.stat("Tick")).isEqualTo("9/15");
        assertThat(player.arcade.phase()).isEqualTo(Phase.PLAYING);
    }
}
