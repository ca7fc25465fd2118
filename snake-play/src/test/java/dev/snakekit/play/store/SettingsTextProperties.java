package dev.snakekit.play.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.testkit.Seeded;
import dev.snakekit.core.text.PlainText;
import java.util.HashMap;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;

@AddLifecycleHook(Seeded.class)
class SettingsTextProperties {
    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "\n",
                        "\r",
                        "\na:",
                        "\nB =",
                        "\nc: ",
                        "\nversion:",
                        "1",
                        "2",
                        " ",
                        "#",
                        " ;",
                        "\"",
                        "'",
                        "é",
                        "\uFEFF",
                        "\1",
                        "\u00A0")
                .list()
                .ofMaxSize(20)
                .map(pieces -> String.join("", pieces));
    }

    @Provide
    Arbitrary<Map<String, String>> changes() {
        Arbitrary<String> values =
                Arbitraries.strings().withChars("x #;:=\"'ц").ofMaxLength(6).map(value -> PlainText.of(value, 9));
        return Arbitraries.maps(Arbitraries.of("a", "b", "d"), values).ofMaxSize(3);
    }

    @Property(tries = 5000)
    void inAnyFileAChangeReadsBackAndLeavesTheRest(
            @ForAll("texts") String text, @ForAll("changes") Map<String, String> changes) {
        SettingsText before;
        try {
            before = new SettingsText(text.getBytes(UTF_8));
        } catch (FormatException fault) {
            assertThat(text).contains("version");
            return;
        }
        Map<String, String> expected = new HashMap<>(before.values());
        expected.putAll(changes);
        changes.keySet().forEach(key -> expected.remove(key, ""));
        assertThat(new SettingsText(before.with(changes)).values()).isEqualTo(expected);
    }
}
