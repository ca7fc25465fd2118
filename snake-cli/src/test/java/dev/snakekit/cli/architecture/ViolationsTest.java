package dev.snakekit.cli.architecture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Shows that each rule can fail, on classes that are named like the real ones but kept off the class path. */
class ViolationsTest {
    /** The one member of a class, named from {@code dev.snakekit} on, that breaks a rule. */
    record Fixture(Rule rule, String name, String member) {
        String simpleName() {
            return name.substring(name.lastIndexOf('.') + 1);
        }

        String source() {
            String place = name.substring(0, name.lastIndexOf('.'));
            return "package dev.snakekit.%s; public class %s { %s }".formatted(place, simpleName(), member);
        }
    }

    static final List<Fixture> FIXTURES = """
            CORE_USES_ONLY_JAVA_BASE               | core.Logs            | java.util.logging.Logger log;
            CORE_USES_ONLY_JAVA_BASE               | core.bot.Plays       | dev.snakekit.play.Frontend frontend;
            CORE_HAS_NO_CLOCK                      | core.Times           | long now = System.nanoTime();
            CORE_HAS_NO_CLOCK                      | core.Dates           | Object today = java.time.LocalDate.now();
            CORE_HAS_NO_CLOCK                      | core.Defers          | Runnable read = System::nanoTime;
            CORE_HAS_NO_CLOCK                      | core.Clocked         | java.time.Clock clock;
            CORE_HAS_NO_THREAD                     | core.Threaded        | Thread thread;
            CORE_HAS_NO_THREAD                     | core.Parallel        | Object all = java.util.List.of().parallelStream();
            CORE_HAS_NO_AMBIENT_RANDOMNESS         | core.Rolls           | double roll = Math.random();
            CORE_HAS_NO_AMBIENT_RANDOMNESS         | core.Dice            | Object dice = new java.util.Random();
            CORE_HAS_NO_FILE_ACCESS                | core.Reads           | java.nio.file.Path path;
            CORE_HAS_NO_FILE_ACCESS                | core.Prints          | Object out = System.out;
            CORE_HAS_NO_MUTABLE_STATIC             | core.Counts          | static int best;
            CORE_SHARES_NO_STATIC_ARRAY            | core.Shares          | static final int[] BEST = {0};
            CORE_HAS_NO_MUTABLE_STATIC_COLLECTION  | core.Lists           | public static final java.util.List<Long> BEST = java.util.Arrays.asList(0L);
            CORE_HAS_NO_MUTABLE_STATIC_COLLECTION  | core.Caches          | private static final Object SEEN = new java.util.HashMap<>();
            CORE_OPENS_NO_FILE_BY_NAME             | core.Writes          | void log() throws Exception { new java.io.PrintWriter("f"); }
            CORE_READS_NO_ENVIRONMENT              | core.Asks            | String home = System.getenv("HOME");
            CORE_READS_NO_ENVIRONMENT              | core.Configured      | boolean fast = Boolean.getBoolean("fast");
            SCREENS_READ_NO_CLOCK                  | play.screen.Watches  | long now = System.nanoTime();
            SCREENS_READ_NO_CLOCK                  | play.session.Dated   | Object clock = java.time.Clock.systemUTC();
            SCREENS_START_NO_THREAD                | play.session.Pools   | Object pool = java.util.concurrent.Executors.newCachedThreadPool();
            SCREENS_START_NO_THREAD                | play.screen.Spawns   | void load() { new Thread(() -> {}).start(); }
            SCREENS_START_NO_THREAD                | play.match.Forks     | Object later = java.util.concurrent.CompletableFuture.runAsync(() -> {});
            SWING_STAYS_IN_ITS_MODULE              | play.screen.Coloured | java.awt.Color colour;
            SWING_STAYS_IN_ITS_MODULE              | fx.Timed             | javax.swing.Timer timer;
            AUDIO_STAYS_IN_ITS_MODULE              | play.sound.Lined     | javax.sound.sampled.Line line;
            JAVAFX_STAYS_IN_ITS_MODULE             | play.Noded           | javafx.scene.Node node;
            LANTERNA_STAYS_IN_ITS_MODULE           | cli.Tinted           | com.googlecode.lanterna.TextColor colour;
            TEAVM_STAYS_IN_ITS_MODULE              | play.Scripted        | org.teavm.jso.JSObject object;
            BATTLESNAKE_USES_ONLY_THE_PUBLIC_API_OF_CORE | battlesnake.Digs | dev.snakekit.core.engine.Grid grid;
            HTTP_STAYS_IN_ITS_MODULE               | play.Phones          | java.net.http.HttpClient client;
            CORE_AND_PLAY_AVOID_TEAVM_FAULTS       | core.Copies          | Object copy = java.util.Map.copyOf(java.util.Map.of());
            CORE_AND_PLAY_AVOID_TEAVM_FAULTS       | play.Dedupes         | Object few = java.util.stream.Stream.of(1).distinct();
            FRONTENDS_ARE_UNKNOWN_TO_OTHER_MODULES | tui.Borrows          | dev.snakekit.swing.SnakePanel panel;
            FRONTENDS_USE_ONLY_LISTED_CORE_TYPES   | swing.Starts         | Runnable play = () -> dev.snakekit.core.Game.start(null, 1);
            FRONTENDS_USE_ONLY_LISTED_CORE_TYPES   | tui.Records          | dev.snakekit.core.replay.Recorder recorder;
            FRONTENDS_USE_ONLY_LISTED_CORE_TYPES   | fx.Steers            | dev.snakekit.core.bot.Bot bot;
            FRONTENDS_REACH_ONLY_THE_SEAM_OF_PLAY  | fx.Pries             | dev.snakekit.play.screen.Coloured screen;
            PACKAGES_HAVE_NO_CYCLE                 | core.egg.Egg         | dev.snakekit.core.hen.Hen hen;
            PACKAGES_HAVE_NO_CYCLE                 | core.hen.Hen         | dev.snakekit.core.egg.Egg egg;
            ONLY_THE_LAUNCHER_EXITS                | cli.Quits            | void quit() { System.exit(0); }
            ONLY_THE_LAUNCHER_EXITS                | swing.Halts          | void quit() { Runtime.getRuntime().halt(0); }
            """.lines()
            .map(line -> line.split(" *\\| "))
            .map(row -> new Fixture(Rule.valueOf(row[0]), row[1], row[2]))
            .toList();

    private static JavaClasses spoiled;
    private static URLClassLoader loader;

    @BeforeAll
    static void compileFixtures(@TempDir Path folder) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
        for (Fixture fixture : FIXTURES) {
            Path source = folder.resolve(fixture.simpleName() + ".java");
            arguments.add(Files.writeString(source, fixture.source()).toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        spoiled = new ClassFileImporter().importPath(folder);
        // ArchUnit loads a class through this loader when a rule looks at a field's value.
        loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, ViolationsTest.class.getClassLoader());
        Thread.currentThread().setContextClassLoader(loader);
    }

    @AfterAll
    static void unloadFixtures() throws IOException {
        Thread.currentThread().setContextClassLoader(loader.getParent());
        loader.close();
    }

    @ParameterizedTest
    @FieldSource("FIXTURES")
    void theRuleNamesTheClassThatBreaksIt(Fixture fixture) {
        assertThatThrownBy(() -> fixture.rule().check(spoiled))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("<dev.snakekit." + fixture.name() + ".");
    }

    @Test
    void everyRuleHasAFixture() {
        assertThat(FIXTURES).extracting(Fixture::rule).contains(Rule.values());
    }
}
