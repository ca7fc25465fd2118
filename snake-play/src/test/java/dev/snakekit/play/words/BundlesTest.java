package dev.snakekit.play.words;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Level;
import dev.snakekit.core.Preset;
import dev.snakekit.core.text.Names;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.Variants;
import dev.snakekit.play.campaign.Campaign;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.settings.Action;
import dev.snakekit.play.settings.Language;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BundlesTest {
    private static final Map<String, String> ENGLISH = Texts.read("texts.properties");
    private static final Pattern STRING = Pattern.compile("\"([a-z][-a-z .]*)\"");

    @Test
    void everyBundleHasTheSameKeysAndArguments() {
        for (Language language : List.of(Language.values()).subList(1, Language.values().length)) {
            Map<String, String> other = Texts.read("texts_" + Names.of(language) + ".properties");
            Set<String> wanted = keysOfVariants();
            wanted.addAll(ENGLISH.keySet());
            assertKeys(Names.of(language), other.keySet(), wanted);
            ENGLISH.forEach((key, english) -> {
                assertThat(Template.arguments(other.get(key))).as(key).isEqualTo(Template.arguments(english));
                assertThat(Template.isMalformed(english + other.get(key)))
                        .as(key)
                        .isFalse();
            });
        }
    }

    @Test
    void noKeyIsUnusedOrMissing() throws Exception {
        Set<String> used = keysOfNamedThings();
        for (String string : stringsIn("src/main/java")) {
            String group = string.substring(0, string.indexOf('.') + 1);
            boolean isKey = !group.isEmpty()
                    && !string.endsWith(".")
                    && ENGLISH.keySet().stream().anyMatch(key -> key.startsWith(group));
            if (isKey) {
                used.add(string);
            }
            // These are optional: a twin in the second person, and the translation of a reason.
            Stream.of(string + ".you", Message.reason(string).key())
                    .filter(ENGLISH::containsKey)
                    .forEach(used::add);
        }
        Stream.concat(
                        stringsIn("../snake-core/src/main/java").stream(),
                        stringsIn("../snake-web/src/main/java").stream())
                .map(cause -> Message.reason(cause).key())
                .filter(ENGLISH::containsKey)
                .forEach(used::add);
        List.copyOf(used).stream()
                .map(key -> key + ".touch")
                .filter(ENGLISH::containsKey)
                .forEach(used::add);
        assertKeys("texts.properties", ENGLISH.keySet(), used);
    }

    private static void assertKeys(String bundle, Set<String> keys, Set<String> wanted) {
        assertThat(wanted.stream().filter(key -> !keys.contains(key)))
                .as("missing in " + bundle)
                .isEmpty();
        assertThat(keys.stream().filter(key -> !wanted.contains(key)))
                .as("unused in " + bundle)
                .isEmpty();
    }

    /** English has no such keys: it is in the variants' classes. */
    private static Set<String> keysOfVariants() {
        Set<String> keys = new TreeSet<>(Set.of("reason.stuck"));
        for (Variant variant : Variants.all()) {
            keys.add("variant." + variant.name() + ".help");
            variant.gauges().forEach(gauge -> keys.add("gauge." + gauge.name().toLowerCase(Locale.ROOT)));
            for (ItemKind kind : variant.items()) {
                String name = kind.name().replace(' ', '-');
                keys.addAll(List.of("item." + name, "item." + name + ".help"));
                if (kind.role() == ItemKind.Role.SOLID) {
                    keys.add("reason." + name);
                }
            }
        }
        return keys;
    }

    /** The keys that screens put together from a name. */
    private static Set<String> keysOfNamedThings() throws IllegalAccessException {
        Set<String> keys = new TreeSet<>(Set.of("value.theme.custom"));
        Stream.of(Action.values()).forEach(action -> keys.add("action." + Names.of(action)));
        Stream.of(Icon.values()).filter(icon -> icon != Icon.CRASH).forEach(icon -> keys.add("icon." + Names.of(icon)));
        for (Field constant : Option.class.getFields()) {
            if (constant.get(null) instanceof Option<?> option && !option.equals(Option.MODE)) {
                keys.addAll(List.of("option." + option.name(), "hint." + option.name()));
                Settings.defaults(List::of).choices(option.name()).stream()
                        .map(value -> value.split(":")[0])
                        .filter(value -> !Character.isDigit(value.charAt(0)))
                        .forEach(value ->
                                keys.add(Message.value(option.name(), value).key()));
            }
        }
        for (Level level : Campaign.BUILT_IN.levels().get()) {
            keys.addAll(List.of("value.level." + level.name(), "value.intro." + level.name()));
            if (!level.briefing().chapter().isEmpty()) {
                keys.add("value.chapter." + level.briefing().chapter());
            }
        }
        keys.remove("hint.preset");
        Stream.of(Preset.values()).forEach(preset -> keys.add("preset." + Names.of(preset)));
        return keys;
    }

    private static Set<String> stringsIn(String sources) throws IOException {
        Set<String> strings = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of(sources))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                STRING.matcher(Files.readString(file)).results().forEach(found -> strings.add(found.group(1)));
            }
        }
        return strings;
    }

    @Test
    void aNumberChoosesItsForm() {
        assertThat(Stream.of(0, 1, 2, 11).map(points -> Texts.ENGLISH.get("common.points", points)))
                .containsExactly("0 points", "1 point", "2 points", "11 points");
        Texts french = Texts.ENGLISH.with(Map.of("common.points", "{0} {0|0:pomme|1:pomme|pommes}"));
        assertThat(Stream.of(0, 1, 10).map(points -> french.get("common.points", points)))
                .containsExactly("0 pomme", "1 pomme", "10 pommes");
    }

    @Test
    void anArgumentOrAFallbackIsShownAsItIs() {
        Texts chinese = Texts.of("zh");
        assertThat(chinese.get("end.wins", "{0}'$1")).isEqualTo("{0}'$1赢了！");
        assertThat(chinese.get(Message.orElse("variant.yours.help", "Eat {0}"))).isEqualTo("Eat {0}");
        assertThat(chinese.get(Message.value("level", "Cross"))).isEqualTo("十字");
    }
}
