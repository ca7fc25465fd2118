package dev.snakekit.core;

import static net.jqwik.api.Combinators.combine;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.testkit.Generators;
import dev.snakekit.core.testkit.Seeded;
import dev.snakekit.core.text.Mutations;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;

@AddLifecycleHook(Seeded.class)
class LevelProperties {
    record File(String name, String text) {
        Level read() {
            return Level.read(name, text);
        }
    }

    @Provide
    Arbitrary<Level> levels() {
        Arbitrary<String> names =
                Arbitraries.strings().withChars("aé蛇 #;:=\"'\n\033\u202E\u00A0").ofMaxLength(70);
        return combine(Generators.rules(), names, names)
                .as((rules, name, author) -> {
                    Level level = new Level(name, author, rules.board(), rules.starts());
                    Rules.builder().level(level).build();
                    return level;
                })
                .ignoreException(IllegalArgumentException.class)
                .filter(level -> !level.name().isEmpty());
    }

    @Provide
    Arbitrary<File> files() {
        return files(UnaryOperator.identity());
    }

    @Provide
    Arbitrary<File> damagedFiles() {
        return files(Mutations::damaged);
    }

    private Arbitrary<File> files(UnaryOperator<Arbitrary<String>> change) {
        return Arbitraries.oneOf(
                change.apply(levels().map(Level::toText)).map(text -> new File("a.level", text)),
                change.apply(Arbitraries.just(ForeignLevelTest.NSNAKE)).map(text -> new File("a.nsnake", text)),
                change.apply(Arbitraries.just(ForeignLevelTest.NIBBLES)).map(text -> new File("a.gnl", text)));
    }

    @Provide
    Arbitrary<UnaryOperator<String>> harmless() {
        return Mutations.harmless();
    }

    @Property
    void aLevelSurvivesBeingWrittenAndRead(@ForAll("levels") Level level) {
        assertThat(Level.read("a.level", level.toText())).isEqualTo(level);
    }

    @Property
    void lineEndsAndSpacesChangeNothing(@ForAll("files") File file, @ForAll("harmless") UnaryOperator<String> change) {
        assertThat(Level.read(file.name(), change.apply(file.text()))).isEqualTo(file.read());
    }

    @Property(tries = 3000)
    void aDamagedFileGivesAPlayableLevelOrSaysWhere(@ForAll("damagedFiles") File file) {
        Level level;
        try {
            level = file.read();
        } catch (FormatException fault) {
            assertThat(fault.getMessage()).matches("a\\.[a-z]+:[1-9][0-9]*:[1-9][0-9]*: \\P{Cc}+");
            return;
        }
        assertThat(Game.start(Rules.builder().level(level).build(), 1).isOver()).isFalse();
        assertThat(Level.read("b.level", level.toText())).isEqualTo(level);
    }
}
