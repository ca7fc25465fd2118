package dev.snakekit.core;

import static dev.snakekit.core.Direction.DOWN;
import static dev.snakekit.core.Direction.LEFT;
import static dev.snakekit.core.Direction.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class LevelTest {
    private static final String TUNNEL = """
            name: Tunnel
            edges: wrap
            length: 3
            map:
            ##########
            ..>....1..
            ....##....
            1......<..
            """;

    private static Level read(String text) {
        return Level.read("a.level", text);
    }

    private static void assertRefused(String text, String message) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(FormatException.class).hasMessageStartingWith(message);
    }

    @Test
    void aMapGivesWallsStartsAndPortals() {
        Level level = read(TUNNEL);
        assertThat(level.name()).isEqualTo("Tunnel");
        assertThat(level.board()).hasToString("wrapping 10x4");
        assertThat(level.board().isWall(4, 2)).isTrue();
        assertThat(level.board().isWall(3, 2)).isFalse();
        assertThat(level.starts())
                .containsExactly(new Start(new Cell(2, 1), RIGHT, 3), new Start(new Cell(7, 3), LEFT, 3));
        assertThat(level.board().portals())
                .containsExactly(entry(new Cell(7, 1), new Cell(0, 3)), entry(new Cell(0, 3), new Cell(7, 1)));
        assertThat(level.toText()).isEqualTo(TUNNEL);
    }

    @Test
    void aLevelAsPeopleTypeItReadsTheSame() {
        assertThat(read("""
                My first level: draft two
                # size: ten by four
                ; made on the train

                  NAME = "Tunnel" ; or "Tube"
                Edges : WRAP   # no walls
                length=3
                Map:
                    ##########
                    . >    1 .

                    .   ##   .
                    1      < .
                """)).isEqualTo(read(TUNNEL));
    }

    @Test
    void keysAreOptionalAndTheFileNamesTheLevel() {
        Level level = Level.read("C:\\levels/My maze.LEVEL", "map:\n..>.\n....");
        assertThat(level)
                .isEqualTo(new Level("My maze", "", Board.walled(4, 2), List.of(new Start(new Cell(2, 0), RIGHT, 3))));
    }

    @Test
    void aNameKeepsItsNumberButNotItsComment() {
        assertThat(read("```\nname: Maze #2  # a draft\nmap:\n..>.\n....\n```").name())
                .isEqualTo("Maze #2");
    }

    @Test
    void aPortalKeyIsOneWay() {
        for (String portal : List.of("3,1 > 0,1", "3,1>0,1", "(3, 1) -> (0, 1)")) {
            assertThat(read("portal: " + portal + "\nmap:\n..>..\n.....\n.....")
                            .board()
                            .portals())
                    .containsExactly(entry(new Cell(3, 1), new Cell(0, 1)));
        }
    }

    @Test
    void startKeysComeFirstAndMayRepeatADrawnHead() {
        Level level = read("start: 3,1 down 2\nmap:\n..>..\n...v.\n.....");
        assertThat(level.starts())
                .containsExactly(new Start(new Cell(3, 1), DOWN, 2), new Start(new Cell(2, 0), RIGHT, 3));
    }

    @Test
    void errorsGiveFileLineAndColumn() {
        assertRefused("map:\n..>.\n  ...", "a.level:3:6: this row is 3 cells wide, but the first is 4");
        assertRefused("map:\n..>.\n.....", "a.level:3:5: this row is 5 cells wide");
        assertRefused("map:\r\n..>.\r\n\r\n.x..", "a.level:4:2: unknown symbol 'x'");
        assertRefused("map:\n..>.\n.\t..", "a.level:3:2: unknown symbol U+0009");
        assertRefused("map:\n..>.\n..7.", "a.level:3:3: portal 7 has no partner");
        assertRefused("map:\n..>.\n.777", "a.level:3:4: portal 7 already has two ends");
        assertRefused("map:\n....\n....", "a.level:2:1: the map has no start");
        assertRefused("map:\n.>..\n....", "a.level:2:2: the start at (1, 0) has no room behind it");
        assertRefused("map:\n..>.\n####", "a.level:2:3: no cell is left for food");
        assertRefused("map:\n..>.", "a.level:2:1: board height must be from 2");
        assertRefused("nmae: x\nmap:", "a.level:1:1: unknown key 'nmae'");
        assertRefused("edges: round\nmap:", "a.level:1:8: expected walls or wrap, not 'round'");
        assertRefused("length: 0\nmap:", "a.level:1:9: the length must be from 1 to 1024, not '0'");
        assertRefused("length: 2.5\nmap:", "a.level:1:9: expected the length as a whole number");
        assertRefused("length: 1,000\nmap:", "a.level:1:11: expected the end of the line");
        assertRefused("length: 2\nlength: 3\nmap:", "a.level:2:1: 'length' has another value on line 1");
        assertRefused("portal: 1,1 2,2\nmap:", "a.level:1:13: expected '>' and the exit");
        assertRefused("portal: 1,1 > 9,1\nmap:\n..>.\n....", "a.level:1:9: (9, 1) is off the 4x2 board");
        assertRefused("portal: 1,1 > 0,1\nmap:\n..>.\n.#..", "a.level:1:9: the portal at (1, 1) is on a wall");
        assertRefused("..>.\n....", "a.level:2:5: there is no line 'map:'");
        assertRefused("", "a.level:1:1: there is no line 'map:'");
    }

    @Test
    void aNewerVersionIsNamedBeforeItsUnknownKeys() {
        assertThatThrownBy(() -> read("lava: 3,4\nversion: 3\nmap:"))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        fault -> assertThat(fault.isNewerVersion()).isTrue())
                .hasMessageContaining("newer version");
        assertThat(read("version: 1\n" + TUNNEL)).isEqualTo(read(TUNNEL));
    }

    @Test
    void theLargestBoardIsReadAndALargerOneRefused() {
        String row = ".".repeat(1024) + "\n";
        String first = "map:\n..>" + row.substring(3);
        assertThat(read(first + row.repeat(1023)).board()).hasToString("walled 1024x1024");
        assertRefused(first + row.repeat(1024), "a.level:1026:1: the board is too large");
        assertRefused("map:\n." + row, "a.level:2:1: the board is too large");
        assertRefused(" ".repeat(Level.MAX_TEXT + 1), "a.level: too large");
    }

    @Test
    void aNameCannotSteerATerminalOrTurnTheTextAround() {
        Level level = read("name: \033[2Ja\u202Eb\u009B\tc\nauthor: " + "x".repeat(500) + "\nmap:\n..>.\n....");
        assertThat(level.name()).isEqualTo("[2Jab c");
        assertThat(level.author()).hasSize(60);
        assertThatThrownBy(() -> Level.read("\033]0;.level", "edges: \033[2J"))
                .message()
                .doesNotContain("\033");
    }

    @Test
    void theFiveMazesAreBuiltInAndThePresetPlaysTheFirst() {
        assertThat(Level.builtIn())
                .extracting(Level::name)
                .containsExactly("Meadow", "Pillars", "Cross", "Slalom", "Fortress");
        for (Level maze : Level.builtIn()) {
            assertThat(Rules.builder().level(maze).players(4).build().board()).hasToString("walled 40x30");
        }
        Rules rules = Preset.MAZES.rules();
        assertThat(rules.level()).contains(Level.builtIn().get(0));
        assertThat(rules.speed()).isEqualTo(SpeedPolicy.constant(Duration.ofMillis(120)));
        assertThat(rules.bonus()).contains(BonusRules.STANDARD);
    }

    @Test
    void aKeyThatLacksItsColonOrIsBelowTheMapIsNamed() {
        String map = "map:\n..>..\n.....\n";
        for (String line : new String[] {"edges wrap", "Length 2 # short", "portal 0,1 > 4,1"}) {
            assertThatThrownBy(() -> Level.read("a.level", line + "\n" + map))
                    .hasMessageContainingAll(":1:1:", "colon");
        }
        assertThat(Level.read("a.level", "Portal 2, the sequel\n" + map)).isEqualTo(Level.read("a.level", map));
        assertThatThrownBy(() -> Level.read("a.level", map + "edges: wrap")).hasMessageContainingAll(":4:1:", "above");
    }
}
