package dev.snakekit.play.settings;

import dev.snakekit.core.Preset;
import dev.snakekit.core.Providers;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.bot.Rival;
import dev.snakekit.core.text.Names;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Theme;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One thing that a player can choose. It has the same name and values as a flag and in the settings file.
 *
 * @param <T> the type of its values
 */
public final class Option<T> {
    /** Solo, daily or versus. */
    public static final Option<Mode> MODE = ofEnum("mode", Mode.SOLO);

    /** The rules that the {@linkplain #TWEAKS tweaks} change. */
    public static final Option<Preset> PRESET = ofEnum("preset", Preset.CLASSIC);

    /** The obstacles and starts. */
    public static final Option<LevelChoice> LEVEL = new Option<>(
            "level",
            settings -> settings.presetRules().level().map(LevelChoice::of).orElse(LevelChoice.NONE),
            (settings, current) -> settings.levels(),
            (settings, text) -> find("level", text, settings.levels(), LevelChoice::name),
            LevelChoice::name);

    /** The size of an open board. */
    public static final Option<Size> SIZE = ofScale(
            "size",
            settings -> Size.of(settings.baseBoard()),
            List.of(
                    new Size(10, 10),
                    new Size(15, 12),
                    new Size(20, 16),
                    new Size(28, 16),
                    new Size(30, 20),
                    new Size(30, 30),
                    new Size(40, 30),
                    new Size(60, 40)),
            Size::parse);

    /** The first interval between ticks. */
    public static final Option<Speed> SPEED = ofScale(
            "speed", settings -> new Speed((int) settings.presetCurve().start().toMillis()), Speed.NAMED, Speed::parse);

    /** Whether food shortens the interval. */
    public static final Option<Boolean> SPEED_UP =
            ofSwitch("speed-up", "off", "on", settings -> settings.presetCurve().shape() != SpeedCurve.Shape.CONSTANT);

    /** Whether the edges wrap. */
    public static final Option<Boolean> EDGES =
            ofSwitch("edges", "walls", "wrap", settings -> settings.baseBoard().wraps());

    /** How much food is on the board. */
    public static final Option<Integer> FOODS =
            ofScale("foods", settings -> 1, List.of(1, 3, 5, 10), text -> number("foods", text, 1, Rules.MAX_FOOD));

    /** The variants, beside any that the level has. */
    public static final Option<List<Variant>> VARIANT = new Option<>(
            "variant",
            settings -> List.of(),
            (settings, current) -> Stream.concat(
                            Stream.of(List.<Variant>of()),
                            settings.providers().variants().stream().map(List::of))
                    .toList(),
            (settings, text) -> isNone(text) ? List.of() : settings.providers().variants(text),
            Option::textOf);

    /** The segments that one food adds. */
    public static final Option<Integer> GROWTH = ofScale(
            "growth",
            settings -> settings.modifiers().growth(),
            List.of(0, 1, 2, 3, 5),
            text -> number("growth", text, 0, 1000));

    /** The moves after which the game ends; 0 for no limit. */
    public static final Option<Integer> TIME_LIMIT = ofLimit(
            "time-limit",
            settings -> (int) Math.min(settings.modifiers().timeLimit(), Option.LARGEST),
            List.of(0, 200, 500, 1000, 2000));

    /** The score that wins; 0 for none. */
    public static final Option<Integer> GOAL =
            ofLimit("goal", settings -> settings.modifiers().goal(), List.of(0, 10, 25, 50, 100));

    /** How many people play versus. */
    public static final Option<Integer> PEOPLE =
            ofScale("people", settings -> 1, List.of(1, 2), text -> number("people", text, 1, 2));

    /** How many bots join them, to make two to four snakes. */
    public static final Option<Integer> BOTS = new Option<>(
            "bots",
            settings -> 2 - settings.get(PEOPLE),
            (settings, current) -> IntStream.rangeClosed(2 - settings.get(PEOPLE), 4 - settings.get(PEOPLE))
                    .boxed()
                    .toList(),
            (settings, text) -> number(
                    settings.get(PEOPLE) == 1 ? "bots beside one person" : "bots beside two people",
                    text,
                    2 - settings.get(PEOPLE),
                    4 - settings.get(PEOPLE)),
            String::valueOf);

    /** How well they play. */
    public static final Option<Rival> STRENGTH = ofEnum("strength", Rival.MEDIUM);

    /** The rounds that win a match. */
    public static final Option<Integer> ROUNDS =
            ofScale("rounds", settings -> 3, List.of(1, 2, 3, 5, 10), text -> number("rounds", text, 1, 99));

    /** The look: a built-in theme, or one derived from it. */
    public static final Option<Theme> THEME = new Option<>(
            "theme",
            settings -> Theme.DARK,
            (settings, current) -> settings.themes(),
            (settings, text) -> find("theme", text, settings.themes(), Theme::name),
            Theme::name);

    /** Whether snakes glide and effects play. */
    public static final Option<Boolean> MOTION = ofSwitch("motion", "reduced", "full", settings -> true);

    /** Whether sounds are played, in an arcade that has a speaker. */
    public static final Option<Boolean> SOUND = ofSwitch("sound", "off", "on", settings -> true);

    /** Whether the ghost of one's best game is shown, in an arcade that has ghosts. */
    public static final Option<Boolean> GHOST = ofSwitch("ghost", "off", "on", settings -> true);

    /** The language of the texts. */
    public static final Option<Language> LANGUAGE = ofEnum("language", Language.EN);

    /** What a player changes on top of a preset. */
    public static final List<Option<?>> TWEAKS =
            List.of(LEVEL, SIZE, SPEED, SPEED_UP, EDGES, FOODS, VARIANT, GROWTH, TIME_LIMIT, GOAL);

    /** What matters in versus alone. */
    public static final List<Option<?>> VERSUS = List.of(PEOPLE, BOTS, STRENGTH, ROUNDS);

    static final List<Option<Integer>> KEYS =
            Arrays.stream(Action.values()).map(Option::ofKey).toList();

    /** Every option. Stored values are applied in this order, so that none resets one applied before it. */
    static final List<Option<?>> ALL = Stream.<List<? extends Option<?>>>of(
                    List.of(PRESET), TWEAKS, VERSUS, List.of(MODE, THEME, MOTION, SOUND, GHOST, LANGUAGE), KEYS)
            .<Option<?>>flatMap(List::stream)
            .toList();

    private static final String NONE = "none";
    private static final int LARGEST = 999_999_999;

    private final String name;
    final Function<Settings, T> usual;
    final BiFunction<Settings, T, List<T>> choices;
    final BiFunction<Settings, String, T> parser;
    final Function<T, String> printer;

    private Option(
            String name,
            Function<Settings, T> usual,
            BiFunction<Settings, T, List<T>> choices,
            BiFunction<Settings, String, T> parser,
            Function<T, String> printer) {
        this.name = name;
        this.usual = usual;
        this.choices = choices;
        this.parser = parser;
        this.printer = printer;
    }

    /** Its name as a flag and in the settings file. */
    public String name() {
        return name;
    }

    /** The key of that action, as a code point in lower case. */
    public static Option<Integer> key(Action action) {
        return KEYS.get(action.ordinal());
    }

    private static <E extends Enum<E>> Option<E> ofEnum(String name, E usual) {
        return ofNames(
                name, settings -> usual, List.of(usual.getDeclaringClass().getEnumConstants()), Names::of);
    }

    private static Option<Boolean> ofSwitch(String name, String off, String on, Function<Settings, Boolean> usual) {
        return ofNames(name, usual, List.of(false, true), value -> value ? on : off);
    }

    private static <T> Option<T> ofNames(
            String name, Function<Settings, T> usual, List<T> values, Function<T, String> printer) {
        return new Option<>(
                name,
                usual,
                (settings, current) -> values,
                (settings, text) -> find(name, text, values, printer),
                printer);
    }

    /** Any value can be typed; the menu steps through a few, with the usual and the current one in their places. */
    private static <T extends Comparable<T>> Option<T> ofScale(
            String name, Function<Settings, T> usual, List<T> marks, Function<String, T> parser) {
        return new Option<>(
                name,
                usual,
                (settings, current) ->
                        List.copyOf(Stream.concat(marks.stream(), Stream.of(usual.apply(settings), current))
                                .collect(Collectors.toCollection(TreeSet::new))),
                (settings, text) -> parser.apply(text.strip()),
                String::valueOf);
    }

    /** A scale whose 0 is written "none". */
    private static Option<Integer> ofLimit(String name, Function<Settings, Integer> usual, List<Integer> marks) {
        Option<Integer> scale = ofScale(name, usual, marks, text -> isNone(text) ? 0 : number(name, text, 0, LARGEST));
        return new Option<>(name, usual, scale.choices, scale.parser, value -> value == 0 ? NONE : value.toString());
    }

    private static boolean isNone(String text) {
        return text.strip().equalsIgnoreCase(NONE);
    }

    /** With no versions, as a player wants the latest. */
    private static String textOf(List<Variant> variants) {
        return variants.isEmpty()
                ? NONE
                : variants.stream()
                        .map(variant -> variant.name()
                                + Providers.textOf(variant)
                                        .substring(variant.id().length()))
                        .collect(Collectors.joining(","));
    }

    private static Option<Integer> ofKey(Action action) {
        String name = "key-" + Names.of(action);
        return new Option<>(
                name,
                settings -> action.usualKey,
                (settings, current) -> List.of(),
                (settings, text) -> {
                    if (text.codePoints().count() != 1 || !Action.canBind(text.codePointAt(0))) {
                        throw new IllegalArgumentException(name + " must be one character, not '" + text + "'");
                    }
                    return new Input.Typed(text.codePointAt(0)).key();
                },
                key -> String.valueOf(Character.toChars(key)));
    }

    private static <T> T find(String what, String text, List<T> values, Function<T, String> printer) {
        return values.get(Names.find(what, text, values.stream().map(printer).toList()));
    }

    static int number(String what, String text, int min, int max) {
        int number = text.strip().matches("[0-9]{1,9}") ? Integer.parseInt(text.strip()) : min - 1;
        if (number < min || number > max) {
            throw new IllegalArgumentException(what + " must be from " + min + " to " + max + ", not '" + text + "'");
        }
        return number;
    }
}
