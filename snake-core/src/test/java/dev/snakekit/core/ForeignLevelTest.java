package dev.snakekit.core;

import static dev.snakekit.core.Direction.DOWN;
import static dev.snakekit.core.Direction.LEFT;
import static dev.snakekit.core.Direction.RIGHT;
import static dev.snakekit.core.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.Rival;
import dev.snakekit.core.text.LevelFileName;
import dev.snakekit.core.variant.Variants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ForeignLevelTest {
    static final String NSNAKE = """
            ; a comment
            name = Yard
            start
            ### ####
            #@     #
            #  # @ #
            #  ?
            ########
            end
            author=Someone
            """;

    static final String NIBBLES = """
            ┏━━━━━━━━━━━━┓
            ┃▶...........┃
            ┃......++....┃
            ┃......+R..++┃
            ┃..++......+S┃
            ┃..+R........┃
            ..........s...
            ┃aaaaaaaaaaan┃
            ┗bcdefghijkl━┛
            """;

    private static void assertRefused(String file, String text, String message) {
        assertThatThrownBy(() -> Level.read(file, text))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    @Test
    void nsnakesRingIsLeftOutAndTheLastHeadStartsAsLongAsFits() {
        assertThat(Level.read("a.nsnake", NSNAKE).toText()).isEqualTo("""
                name: Yard
                author: Someone
                edges: walls
                length: 2
                map:
                ......
                ..#.>.
                ......
                """);
    }

    @Test
    void anNsnakeLevelWithNoHeadStartsInTheCorner() {
        assertThat(Level.read("a.nsnake", NSNAKE.replace('@', ' ')).starts())
                .containsExactly(new Start(new Cell(0, 0), RIGHT, 1));
    }

    @Test
    void aCutOffNsnakeLevelIsRefused() {
        assertRefused("a.nsnake", NSNAKE.substring(0, NSNAKE.indexOf("end")), "a.nsnake:8:9: there is no line 'end'");
        assertRefused("a.nsnake", "name=x", "there is no line 'start'");
    }

    @Test
    void nibblesMarksTheTailAndItsEdgesWrap() {
        Level level = Level.read("level001.gnl", NIBBLES);
        assertThat(level.name()).isEqualTo("level001");
        assertThat(level.starts())
                .containsExactly(new Start(new Cell(5, 1), RIGHT, 5), new Start(new Cell(8, 7), LEFT, 5));
        assertThat(level.board().next(new Cell(0, 6), LEFT)).contains(new Cell(13, 6));
        assertThat(level.board().next(new Cell(1, 7), DOWN)).isEmpty();
    }

    @Test
    void aTwoWayWarpKeepsTheLane() {
        Board board = Level.read("a.gnl", NIBBLES).board();
        assertThat(board.next(new Cell(6, 2), RIGHT)).contains(new Cell(5, 4));
        assertThat(board.next(new Cell(6, 3), RIGHT)).contains(new Cell(5, 5));
        assertThat(board.next(new Cell(4, 6), UP)).contains(new Cell(8, 1));
        assertThat(board.next(new Cell(5, 4), LEFT)).contains(new Cell(6, 2));
    }

    @Test
    void aOneWayWarpEndsOnItsSmallLetter() {
        Board board = Level.read("a.gnl", NIBBLES).board();
        assertThat(board.next(new Cell(10, 3), RIGHT)).contains(new Cell(10, 6));
        assertThat(board.next(new Cell(12, 5), UP)).contains(new Cell(10, 6));
        assertThat(board.next(new Cell(9, 6), RIGHT)).contains(new Cell(10, 6));
    }

    @Test
    void aWarpWithNoOtherEndLeadsToARandomCell() {
        Level level = Level.read("a.gnl", NIBBLES.replace('S', 'Q').replace('s', '.'));
        assertThat(level.modifiers().variants())
                .containsExactly(
                        Variants.warp(List.of(new Cell(11, 3), new Cell(12, 3), new Cell(11, 4), new Cell(12, 4))));
        assertThat(Level.read("copy.level", level.toText())).isEqualTo(level);
        assertRefused("a.gnl", NIBBLES.replace('S', '.'), "a.gnl:7:11: exit s has no warp");
    }

    @Test
    void debiansNsnakeLevelsLoadAndPlay() throws IOException {
        assertInstalledLevelsPlay(Path.of("/usr/share/games/nsnake/levels"), 31);
    }

    @Test
    void debiansNibblesLevelsLoadAndPlay() throws IOException {
        assertInstalledLevelsPlay(Path.of(System.getProperty("nibbles.levels", "/usr/share/gnome-nibbles/levels")), 26);
    }

    private static void assertInstalledLevelsPlay(Path folder, int count) throws IOException {
        assumeTrue(Files.isDirectory(folder), "not installed: " + folder);
        List<Path> files;
        try (Stream<Path> all = Files.list(folder)) {
            files = all.filter(file -> LevelFileName.isLevel(file.toString()))
                    .sorted()
                    .toList();
        }
        assertThat(files).hasSizeGreaterThanOrEqualTo(count);
        for (Path file : files) {
            String text = Files.readString(file);
            Level level = Level.read(file.toString(), text);
            assertThat(Level.read("copy.level", level.toText())).isEqualTo(level);
            Game game = Game.start(Rules.builder().level(level).foodCount(20).build(), 1);
            Bot bot = Rival.HARD.create();
            while (!game.isOver() && game.foodEaten() < 3 && game.ticks() < 2000) {
                game.step(bot.choose(game, 0));
            }
            assertThat(game.foodEaten()).as("%s%n%s", file, game).isEqualTo(3);
        }
    }
}
