package dev.snakekit.cli.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import com.tngtech.archunit.lang.syntax.elements.ClassesShould;
import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;

/** The rules that keep the modules to their jobs. Each has at least one fixture in {@link ViolationsTest}. */
enum Rule {
    CORE_USES_ONLY_JAVA_BASE(classes()
            .that()
            .resideInAPackage("dev.snakekit.core..")
            .should()
            .onlyDependOnClassesThat(
                    resideInAnyPackage("dev.snakekit.core..", "org.jspecify..").or(areInJavaBase()))),

    CORE_HAS_NO_CLOCK(coreAvoids(
            "java.time.(Clock|InstantSource)|java.util.(Date|.*Calendar)",
            "java.lang.System.(nanoTime|currentTimeMillis)|java.time..*.now")),

    CORE_HAS_NO_THREAD(
            coreAvoids("java.lang.Thread.*|java.util.Timer|java.util.concurrent..*", "java.*[.](parallel\\w*|wait)")),

    CORE_HAS_NO_AMBIENT_RANDOMNESS(coreAvoids(
            "java.*Random|java.util.random..*|java.util.UUID",
            "java.lang.(Strict)?Math.random|java.util.Collections.shuffle")),

    CORE_HAS_NO_FILE_ACCESS(coreAvoids(
            "java.io.(File.*|RandomAccessFile)|java.nio.(file|channels)..*|java.net..*",
            "java.lang.System.(in|out|err)")),

    /** These classes can also write to memory, so only the constructors that take a file's name are ruled out. */
    CORE_OPENS_NO_FILE_BY_NAME(noClasses()
            .that()
            .resideInAPackage("dev.snakekit.core..")
            .should()
            .accessTargetWhere(describe(
                    "the constructor takes a file's name",
                    access -> access.getTarget()
                            .getFullName()
                            .matches("java.(io.Print(Writer|Stream)|util.Formatter).<init>\\(java.lang.String.*")))),

    CORE_READS_NO_ENVIRONMENT(
            coreAvoids(
                    "java.lang.(Runtime|Process.*)",
                    "java.lang.System.(getenv|\\w+Propert\\w+|console)|java.lang.(Integer.getInteger|Long.getLong|Boolean.getBoolean)")),

    CORE_HAS_NO_MUTABLE_STATIC(fields().that()
            .areDeclaredInClassesThat()
            .resideInAPackage("dev.snakekit.core..")
            .and()
            .areStatic()
            .should()
            .beFinal()),

    /** A private array may be a lookup table; any other can be changed from outside its class. */
    CORE_SHARES_NO_STATIC_ARRAY(fields().that()
            .areDeclaredInClassesThat()
            .resideInAPackage("dev.snakekit.core..")
            .and()
            .areStatic()
            .and()
            .haveRawType(describe("an array", JavaClass::isArray))
            .and()
            .doNotHaveModifier(SYNTHETIC)
            .should()
            .bePrivate()),

    CORE_HAS_NO_MUTABLE_STATIC_COLLECTION(fields().that()
            .areDeclaredInClassesThat()
            .resideInAPackage("dev.snakekit.core..")
            .and()
            .areStatic()
            .should(ArchCondition.from(
                    describe("hold no collection that can change", Rule::holdsNoMutableCollection)))),

    /** They are told the time, and the daily game's date comes from the calendar that the host gives. */
    SCREENS_READ_NO_CLOCK(avoid(
            screens(),
            "java.util.(Date|.*Calendar)",
            "java.lang.System.(nanoTime|currentTimeMillis)|java.time..*.(now|system(UTC|DefaultZone)?)")),

    /** They may hand slow work to an {@code Executor} that they were given, which a test can run by hand. */
    SCREENS_START_NO_THREAD(avoid(
            screens(),
            "java.util.Timer|java.util.concurrent.(Executors|.*ExecutorService|.*PoolExecutor|ForkJoin.*)",
            "java.lang.Thread.(<init>|start.*|of.*|sleep)|java.*[.](parallel\\w*|\\w+Async)")),

    SWING_STAYS_IN_ITS_MODULE(onlyIn("dev.snakekit.swing..", "java.awt..", "javax.swing..", "javax.imageio..")),

    AUDIO_STAYS_IN_ITS_MODULE(onlyIn("dev.snakekit.sound..", "javax.sound..")),

    JAVAFX_STAYS_IN_ITS_MODULE(onlyIn("dev.snakekit.fx..", "javafx..", "com.sun.javafx..")),

    LANTERNA_STAYS_IN_ITS_MODULE(onlyIn("dev.snakekit.tui..", "com.googlecode.lanterna..")),

    TEAVM_STAYS_IN_ITS_MODULE(onlyIn("dev.snakekit.web..", "org.teavm..")),

    /** It is the proof that the variant seam needs no private door. */
    BATTLESNAKE_USES_ONLY_THE_PUBLIC_API_OF_CORE(noClasses()
            .that()
            .resideInAPackage("dev.snakekit.battlesnake..")
            .should()
            .dependOnClassesThat(resideInAPackage("dev.snakekit..")
                    .and(not(resideInAnyPackage(
                            "dev.snakekit.battlesnake",
                            "dev.snakekit.core",
                            "dev.snakekit.core.bot",
                            "dev.snakekit.core.variant"))))),

    HTTP_STAYS_IN_ITS_MODULE(onlyIn("dev.snakekit.battlesnake..", "java.net.http..", "com.sun.net.httpserver..")),

    /** In TeaVM, {@code distinct} can keep duplicates, and {@code get} on an empty {@code Map.copyOf} fails. */
    CORE_AND_PLAY_AVOID_TEAVM_FAULTS(noClasses()
            .that()
            .resideInAnyPackage("dev.snakekit.core..", "dev.snakekit.play..")
            .should()
            .accessTargetWhere(memberMatching("java.util.stream.\\w+.distinct|java.util.Map.copyOf"))),

    /** Not even the command names a frontend: it finds them as services. */
    FRONTENDS_ARE_UNKNOWN_TO_OTHER_MODULES(CompositeArchRule.of(Arrays.stream(frontends())
            .map(frontend -> onlyIn(frontend, frontend))
            .toList())),

    /** With these a frontend can look at a game, but not play one. */
    FRONTENDS_USE_ONLY_LISTED_CORE_TYPES(noFrontendShould()
            .dependOnClassesThat(resideInAPackage("dev.snakekit.core..")
                    .and(not(belongToAnyOf(Board.class, Cell.class, Direction.class, GameView.class, Snake.class))))),

    FRONTENDS_REACH_ONLY_THE_SEAM_OF_PLAY(noFrontendShould()
            .dependOnClassesThat(resideInAPackage("dev.snakekit.play..")
                    .and(not(resideInAnyPackage(
                            "dev.snakekit.play",
                            "dev.snakekit.play.input",
                            "dev.snakekit.play.scene",
                            "dev.snakekit.play.sound",
                            "dev.snakekit.play.store",
                            "dev.snakekit.play.pixel",
                            "dev.snakekit.play.text"))))),

    /** Rules name their variants, and a variant reads the game, so those two packages count as one. */
    PACKAGES_HAVE_NO_CYCLE(slices().matching("dev.snakekit.(**)")
            .should()
            .beFreeOfCycles()
            .ignoreDependency(resideInAPackage("dev.snakekit.core"), resideInAPackage("dev.snakekit.core.variant"))),

    ONLY_THE_LAUNCHER_EXITS(noClasses()
            .that()
            .doNotHaveFullyQualifiedName("dev.snakekit.cli.Main")
            .should()
            .accessTargetWhere(memberMatching("java.lang.(System|Runtime).(exit|halt)")));

    private final ArchRule rule;

    Rule(ArchRule rule) {
        this.rule = rule;
    }

    /** Throws an {@link AssertionError} that lists the violations, or says that the rule found nothing to check. */
    void check(JavaClasses classes) {
        rule.check(classes);
    }

    private static String[] frontends() {
        return new String[] {"dev.snakekit.swing..", "dev.snakekit.fx..", "dev.snakekit.tui..", "dev.snakekit.web.."};
    }

    private static ClassesShould noFrontendShould() {
        return noClasses().that().resideInAnyPackage(frontends()).should();
    }

    private static ArchRule onlyIn(String home, String... used) {
        return noClasses()
                .that()
                .resideOutsideOfPackage(home)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used);
    }

    private static String[] screens() {
        return new String[] {"dev.snakekit.play.screen..", "dev.snakekit.play.session..", "dev.snakekit.play.match.."};
    }

    /** A field's type does not tell whether a collection can change, so this looks at its value. */
    private static boolean holdsNoMutableCollection(JavaField declared) {
        try {
            Field field = declared.reflect();
            field.setAccessible(true);
            Object value = field.get(null);
            return !(value instanceof Collection || value instanceof Map)
                    || value.getClass().getName().matches("java.util..*(Immutable|Unmodifiable).*");
        } catch (IllegalAccessException refused) {
            throw new AssertionError(refused);
        }
    }

    private static ArchRule coreAvoids(String classPattern, String memberPattern) {
        return avoid(new String[] {"dev.snakekit.core.."}, classPattern, memberPattern);
    }

    private static ArchRule avoid(String[] packages, String classPattern, String memberPattern) {
        return noClasses()
                .that()
                .resideInAnyPackage(packages)
                .should()
                .dependOnClassesThat(nameMatching(classPattern))
                .orShould()
                .accessTargetWhere(memberMatching(memberPattern));
    }

    private static DescribedPredicate<JavaAccess<?>> memberMatching(String pattern) {
        return describe(
                "the member matches " + pattern,
                access -> (access.getTargetOwner().getName() + "." + access.getName()).matches(pattern));
    }

    private static DescribedPredicate<JavaClass> areInJavaBase() {
        Module javaBase = Object.class.getModule();
        return describe(
                "are in java.base",
                type -> type.getBaseComponentType().isPrimitive()
                        || javaBase.getPackages().contains(type.getPackageName()));
    }
}
