package dev.snakekit.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A level gives the board that was drawn, or an error. Here {@code _} stands for a space and {@code /} ends a line. */
class LevelAsTypedTest {
    private static final String MAP = "map:\n...>..\n......\n";

    private static Level read(String file, String sketch) {
        return Level.read(file, sketch.replace('_', ' ').replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource({
        "######/#__>_#/______/______/######, ######/#..>.#/....../....../######",
        "######/___>_#/#_____/######, ######/...>.#/#...../######",
        "______/#__>_#/______/, ....../#..>.#/......",
        "#__>_#_/_#____#, #..>.#./.#....#",
        "__######/__#__>_#/________/__######, ######/#..>.#/....../######",
        // Only layout:
        "__######/__#__>_#/__//__#____#/__######/________, ######/#..>.#/#....#/######",
        "######__/#__>_#__/#____#__/######__/________, ######/#..>.#/#....#/######",
        "#__>_#__/__/#____#_, #..>.#/#....#",
        "..>./___..../_...., ..>./..../....",
        "__..>.____/__________/__....____, ..>./...."
    })
    void spacesAreFloorOrLayoutAsTheOtherRowsShow(String typed, String meant) {
        assertThat(read("a.level", "map:/" + typed)).isEqualTo(read("a.level", "map:/" + meant));
    }

    @ParameterizedTest
    @CsvSource({
        "__________/__#__>_#__/__#____#__/__________, 2",
        "________/___>____/________, 2",
        "######_/#__>_#_/_______/######_, 4",
        "######/#__>_#/_____/######, 4",
        "#__>#/__#___#, 3",
        "_____#/___>__/___#__, 2",
        "...>../______/......, 3",
        "..>._/_...., 3"
    })
    void spacesThatCouldBeEitherAreRefusedWithTheirLine(String typed, int line) {
        assertThatThrownBy(() -> read("a.level", "map:/" + typed))
                .hasMessageStartingWith("a.level:" + line + ":1: these spaces may be floor");
    }

    @ParameterizedTest
    @ValueSource(strings = {"edges：wrap", "Edges ＝ wrap"})
    void aWideColonIsAColon(String line) {
        assertThat(Level.read("a.level", line + "\n" + MAP).board().wraps()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "- edges: wrap",
                "• length: 2",
                "1. edges: wrap",
                "**edges**: wrap",
                "\"edges\": \"wrap\",",
                "`edges: wrap`",
                "> name: Mine",
                "\u200Bedges: wrap",
                "--edges wrap",
                "--edges=wrap",
                "edges - wrap",
                "edges; wrap",
                "edge wrap",
                "- egdes: wrap",
                "egdes：wrap",
                "ｅｄｇｅｓ：ｗｒａｐ",
                "边界：wrap",
                "board edges: wrap",
                "start length: 2",
                "- lenght: 2",
                "* portal: 0,0 > 1,1",
                "start (3, 1) up 1",
                "name Mine",
                "time limit: 50",
                "Time limit 50 ticks",
                "- goal: 10 points",
                "growth 3",
                "- variant: poison",
                "variant poison, keys",
                "......",
                "#....#",
                "#    #",
                "######",
                "..>.",
                "name: Caf\u001A"
            })
    void aLineThatLooksLikeAKeyOrARowIsNamed(String line) {
        assertThatThrownBy(() -> Level.read("a.level", "A title\n" + line + "\n" + MAP))
                .hasMessageStartingWith("a.level:2:");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Level 1: walls",
                "第一关：迷宫",
                "== Maze: the return ==",
                "Start small, end big",
                "Name of the game",
                "== Goal: eat it all ==",
                "Stars 2",
                "Variant of an old maze",
                "# edges: wrap",
                "// edges: wrap",
                "; ......",
                "# ...>..",
                "------",
                "v1.2.3",
                "2027-01-04",
                "...",
                "####################",
                "######\n# Me #\n######",
                "Best score: 120",
                "# caf\u001A",
                "Caf\u001A",
                "edges: walls # caf\u001A"
            })
    void titlesAndCommentsAreFree(String line) {
        assertThat(Level.read("a.level", line + "\n" + MAP)).isEqualTo(Level.read("a.level", MAP));
    }

    @Test
    void anNsnakeGridWithDoorsInItsRingStaysInLine() {
        assertThat(read("a.nsnake", "start/######/___@_#/______/#_#__#/######/end"))
                .isEqualTo(read("a.nsnake", "start/######/#__@_#/#____#/#_#__#/######/end"));
    }

    @ParameterizedTest
    @CsvSource({
        "a.nsnake, start/#####/#__@_##/#____#/######/end, 3:1: this row is 7 cells wide",
        "a.nsnake, start/######/#\t@_#/#____#/######/end, 3:2: a tab",
        "a.nsnake, start/######/#__@_#/#____#/#____#/end/#_#__#, 7:1: this looks like a row",
        "a.nsnake, edges=wrap/start/######/#__@_#/#____#/######/end, 1:1: an nSnake level cannot set 'edges'",
        "a.nsnake, -_name=Mine/start/######/#__@_#/#____#/######/end, 1:1: this looks like a key",
        "a.gnl, p......./________/........, 2:1: these spaces",
        "a.gnl, p......./...\u001A...., 2:4: this character is not UTF-8"
    })
    void otherGamesLevelsLoseNothingInSilence(String file, String typed, String message) {
        assertThatThrownBy(() -> read(file, typed)).hasMessageStartingWith(file + ":" + message);
    }
}
