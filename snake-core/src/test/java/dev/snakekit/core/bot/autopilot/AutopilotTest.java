package dev.snakekit.core.bot.autopilot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Level;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Autopilot;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.Games;
import dev.snakekit.core.bot.Rival;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AutopilotTest {
    private static final Rules TEN_BY_TEN = open(10);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void winsFromEveryCellAndHeadingOfTheSmallestBoards(boolean wraps) {
        for (int size = 0; size < 16; size++) {
            Board board = Board.walled(2 + size % 4, 2 + size / 4).withWrap(wraps);
            for (int cell = 0; cell < board.width() * board.height(); cell++) {
                for (Direction heading : Direction.values()) {
                    Cell head = new Cell(cell % board.width(), cell / board.width());
                    assertWins(Game.start(
                            Rules.builder().board(board).start(head, heading, 1).build(), cell));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"10, 200, 950", "30, 8, 40000"})
    void fillsABoardInFewMoves(int side, int games, double most) {
        double mean = LongStream.range(0, games)
                .map(seed -> assertWins(Game.start(open(side), seed)).ticks())
                .average()
                .orElseThrow();

        assertThat(mean).isLessThan(most);
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "POCKET", "MOBILE", "RETRO", "MAZES"})
    void winsThePresets(Preset preset) {
        assertWins(Game.start(preset.rules(), 1));
    }

    @Test
    void winsARoomThatLiesAskewToTheBoard() {
        String wall = "#".repeat(10) + "\n";
        String floor = "#.........\n";
        Level room = Level.read("room", "map:\n" + wall + floor + "#...>.....\n" + floor + floor);
        for (int seed = 0; seed < 20; seed++) {
            assertWins(Game.start(Rules.builder().level(room).build(), seed));
        }
    }

    @Test
    void picksUpMostBonuses() {
        Game game = Game.start(Preset.CLASSIC.rules(), 1);
        Bot autopilot = new Autopilot();
        int eaten = 0;

        while (game.ticks() < 20 * 120 + 70) {
            eaten += game.step(autopilot.choose(game, 0)) == Outcome.ATE_BONUS ? 1 : 0;
        }

        assertThat(eaten).isGreaterThanOrEqualTo(18);
    }

    @Test
    void winsAMazeThatStreetsCover() {
        assertWins(Game.start(Rules.builder().level(Level.builtIn().get(2)).build(), 1));
    }

    @Test
    void nearlyFillsABoardWhoseHalvesOnlyPortalsJoin() {
        List<Cell> wall =
                LongStream.range(0, 8).mapToObj(y -> new Cell(6, (int) y)).toList();
        Board board = Board.walled(13, 8)
                .withWalls(wall)
                .withPortals(Map.of(new Cell(2, 2), new Cell(10, 5), new Cell(10, 5), new Cell(2, 2)));
        Rules rules = Rules.builder().board(board).build();
        assertThat(OneWayStreets.of(rules, false)).isEmpty();

        for (int seed = 0; seed < 10; seed++) {
            Game game = Games.play(Game.start(rules, seed), 100_000, new Autopilot());

            assertTrue(game.isOver(), game::toString);
            assertThat(game.snake().length()).as(game::toString).isGreaterThan(rules.playableCount() * 2 / 3);
        }
    }

    /** The snake grows longer than an aisle, so it must mark time in one until its body has left the door. */
    @Test
    void nearlyFillsAWindingHall() {
        List<Cell> walls = new ArrayList<>();
        for (int aisle = 1; aisle < 6; aisle++) {
            for (int y = 0; y < 8; y++) {
                walls.add(new Cell(6 * aisle - 1, aisle % 2 * 3 + y));
            }
        }
        walls.addAll(List.of(new Cell(33, 3), new Cell(32, 7)));
        Rules rules = Rules.builder()
                .board(Board.walled(35, 11).withWalls(walls))
                .start(new Cell(2, 0), Direction.RIGHT, 3)
                .build();
        assertThat(OneWayStreets.of(rules, false)).isEmpty();

        for (int seed = 0; seed < 10; seed++) {
            Game game = Games.finish(Game.start(rules, seed), new Autopilot());

            assertThat(game.snake().length()).as(game::toString).isGreaterThan(rules.playableCount() * 2 / 3);
        }
    }

    /** A snake longer than the smaller room cannot turn round in it, and food is sure to fall there. */
    @Test
    void getsThroughADoorUntilItFillsTheRoomBehind() {
        Level rooms = Level.read("rooms", """
                map:
                ........#......
                ........#......
                ...>...........
                ........#......
                ........#......
                ........#......
                """);
        Rules rules = Rules.builder().level(rooms).build();

        double mean = LongStream.range(0, 10)
                .map(seed -> Games.finish(Game.start(rules, seed), new Autopilot())
                        .snake()
                        .length())
                .average()
                .orElseThrow();

        assertThat(mean).isGreaterThan(0.9 * 36);
    }

    @Test
    void passesOverFoodThatWouldTrapIt() {
        Game game = Game.parse("""
                *dlllll.
                .d....u.
                <l....u.
                ......u.
                """);

        assertThat(new Autopilot().choose(game, 0)).isEqualTo(Direction.DOWN);
    }

    @Test
    void winsAfterTakingOverFromAPersonWhoLeftTheStreets() {
        for (int seed = 0; seed < 20; seed++) {
            Game game = Game.start(Preset.CLASSIC.rules(), seed);
            Bot autopilot = new Autopilot();
            Games.play(game, 100, autopilot);
            Games.play(game, 200, Rival.MEDIUM.create());

            assertThat(Games.finish(game, autopilot).winner())
                    .as(game::toString)
                    .isPresent();
        }
    }

    @Test
    void aUsedAutopilotPlaysLikeANewOne() {
        long ticks = assertWins(Game.start(TEN_BY_TEN, 7)).ticks();
        Bot used = new Autopilot();
        Games.play(Game.start(Preset.CLASSIC.rules(), 1), 500, used);
        Game game = Games.play(Game.start(TEN_BY_TEN, 3), 300, used);

        assertThat(Games.finish(Game.start(TEN_BY_TEN, 7), used).ticks()).isEqualTo(ticks);
        Games.play(game, 10, used).restart(7);
        assertThat(Games.finish(game, used).ticks()).isEqualTo(ticks);
    }

    @Test
    void oneAutopilotCanPlayTwoGamesInTurn() {
        List<Game> games = List.of(Game.start(TEN_BY_TEN, 1), Game.start(TEN_BY_TEN, 2));
        Bot shared = new Autopilot();

        for (int tick = 0; tick < 2000; tick++) {
            games.forEach(game -> Games.play(game, 1, shared));
        }

        assertThat(games).allMatch(game -> game.winner().isPresent());
    }

    @Test
    void findsFoodOnABoardTooLargeToImproveItsPlans() {
        Game game = Games.play(Game.start(open(301), 1), 3000, new Autopilot());

        assertThat(game.snake().length()).isGreaterThan(10);
    }

    private static Game assertWins(Game game) {
        assertThat(Games.finish(game, new Autopilot()).winner())
                .as(game::toString)
                .isPresent();
        return game;
    }

    private static Rules open(int side) {
        return Rules.builder().board(Board.walled(side, side)).randomStart(1).build();
    }
}
