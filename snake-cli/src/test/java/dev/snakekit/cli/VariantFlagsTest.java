package dev.snakekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.variant.VariantProvider;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With a variant that is in a jar alone, and not on the tests' class path. */
class VariantFlagsTest {
    private static final String CURFEW = """
            import dev.snakekit.core.variant.*;
            import java.util.Map;

            public record Curfew(int at) implements Variant {
                public Curfew() { this(3); }
                public String id() { return "curfew/1"; }
                public String help() { return "Ends early"; }
                public Map<String, String> parameters() { return Map.of("at", "" + at); }
                public Variant create(Map<String, String> given) {
                    return new Curfew(Integer.parseInt(given.getOrDefault("at", "3")));
                }
                public void ticked(World world) {
                    if (world.ticks() % at == 0) { world.end("lights out"); }
                }
            }
            """;

    private static String plugins;

    @TempDir
    Path folder;

    private record Ran(int exitCode, String out, String err) {}

    @BeforeAll
    static void buildTheJar(@TempDir Path build) throws IOException {
        Path source = Files.writeString(build.resolve("Curfew.java"), CURFEW);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(build.resolve("curfew.jar")))) {
            jar.putNextEntry(new JarEntry("Curfew.class"));
            Files.copy(build.resolve("Curfew.class"), jar);
            jar.putNextEntry(new JarEntry("META-INF/services/" + VariantProvider.class.getName()));
            jar.write("Curfew".getBytes(UTF_8));
        }
        plugins = "--plugins=" + build.resolve("curfew.jar");
    }

    private static Ran run(String command, String... more) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = SnakeCommand.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.concat(Stream.of(command.split(" ")), Stream.of(more))
                        .toArray(String[]::new));
        return new Ran(exitCode, out.toString(), err.toString());
    }

    @Test
    void variantsAreListedByName() {
        assertThat(run("variants", plugins).out().lines().map(line -> line.replaceAll(" +", " ")))
                .contains("curfew Ends early (at=3)")
                .anyMatch(line -> line.startsWith("walls "))
                .noneMatch(line -> line.startsWith("battlesnake"));
    }

    @Test
    void aUsersVariantIsPlayedRecordedAndVerified() {
        assertThat(run("simulate --games 1 --format csv --variant curfew:at=2,walls", plugins, "--record=" + folder)
                        .out())
                .contains("autopilot,0,LIGHTS_OUT,0,3,2");

        String replay = folder.resolve("autopilot-0.replay").toString();
        assertThat(run("replay --verify", replay, plugins).out()).contains("ticks: 2", "ending: lights out");
        assertThat(run("replay --verify", replay).err())
                .contains("unknown variant 'curfew/1'", "--plugins JAR")
                .hasLineCount(1);
    }

    @Test
    void itsReplayIsOverwrittenOnlyByAProgramThatCanReadIt() {
        Path file = folder.resolve("autopilot-0.replay");
        String plain = "simulate --games 1 --max-ticks 5 --overwrite";
        run("simulate --games 1 --variant curfew", plugins, "--record=" + folder);

        assertThat(run(plain, "--record=" + folder).err())
                .contains("it exists and cannot be read here (unknown variant 'curfew/1')");
        assertThat(file).content().contains("curfew");
        assertThat(run(plain, plugins, "--record=" + folder).exitCode()).isZero();
        assertThat(file).content().doesNotContain("curfew");
    }

    @Test
    void aLevelCanNameIt() throws IOException {
        String level = Files.writeString(folder.resolve("night.level"), """
                snakekit level 2
                name: Night
                variant: curfew/1:at=1
                map:
                ......
                ..>...
                ......
                """).toString();

        assertThat(run("levels check", level, plugins).out()).contains("ok: Night");
        assertThat(run("simulate --games 1 --format csv --level", level, plugins)
                        .out())
                .contains("LIGHTS_OUT");
    }

    @Test
    void aVariantThatThrowsIsOneLineAndNoResult() {
        for (String command : new String[] {"simulate", "tournament --bot easy --bot hard"}) {
            Ran ran = run(command + " --variant curfew:at=0", plugins);

            assertThat(ran.exitCode()).isEqualTo(1);
            assertThat(ran.err()).contains("curfew", "ArithmeticException").hasLineCount(1);
            assertThat(ran.out()).isEmpty();
        }
    }

    @Test
    void goalsTimeLimitsAndGrowthAreReported() {
        assertThat(run("simulate --games 1 --format csv --goal 1 --growth 0").out())
                .contains(",GOAL,1,3,");
        assertThat(run("simulate --games 2 --time-limit 4").out().replaceAll(" +", " "))
                .contains("Won Died Ended", "autopilot 2 0 0 2 0 0 ");
    }

    @Test
    void aBattlesnakeGameVerifiesWithThePlainCommand() {
        run("tournament --battlesnake royale --bot hard --bot easy --games 1", "--record=" + folder);

        Ran ran = run("replay --verify", folder.resolve("game-1.replay").toString());
        assertThat(ran.exitCode()).as(ran.err()).isZero();
        assertThat(ran.out()).contains("winner: ");
    }
}
