package dev.snakekit.core.text;

import static net.jqwik.api.Combinators.combine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomDistribution;

/** Changes to a file's text: those that damage it, and those that must not matter. */
public final class Mutations {
    private static final List<String> PIECES = List.of(
            "",
            "\n",
            "\r",
            " ",
            ":",
            "=",
            ",",
            "#",
            ">",
            "@",
            "-",
            ".",
            "0",
            "1",
            "9",
            "1025",
            "2147483647",
            "2147483648",
            "99999999999999999999",
            "\0",
            "\033[2J",
            "\u202E",
            "\uD800",
            "😀",
            "İ",
            "▲",
            "R",
            "Q",
            "r",
            "\nend\n",
            "\nstart\n",
            "\nmap:\n",
            "\nportal: 0,0 > 1,1\n",
            "\nstart: 1,1 up 2\n",
            "\nversion: 2\n");

    private Mutations() {}

    /** Those texts, each after one to four random edits. */
    public static Arbitrary<String> damaged(Arbitrary<String> texts) {
        Arbitrary<Integer> places =
                Arbitraries.integers().between(0, 9999).withDistribution(RandomDistribution.uniform());
        Arbitrary<Edit> edits = combine(Arbitraries.integers().between(0, 5), places, places, Arbitraries.of(PIECES))
                .as(Edit::new);
        return combine(texts, edits.list().ofMinSize(1).ofMaxSize(4)).as((text, all) -> {
            String edited = text;
            for (Edit edit : all) {
                edited = edit.apply(edited);
            }
            return edited;
        });
    }

    /** What editors, other systems and mail do to a file. */
    public static Arbitrary<UnaryOperator<String>> harmless() {
        return Arbitraries.of(
                text -> text.replace("\n", "\r\n"),
                text -> text.replace("\n", "\r"),
                text -> "\uFEFF" + text,
                text -> "\n \n" + text.replace("\n", "\n\n"),
                text -> text.replace("\n", " \t\n"),
                text -> "  " + text.replace("\n", "\n\t\u00A0"),
                String::stripTrailing);
    }

    private record Edit(int kind, int place, int other, String piece) {
        String apply(String text) {
            int at = place % (text.length() + 1);
            List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
            int line = place % lines.size();
            switch (kind) {
                case 0 -> lines.remove(line);
                case 1 -> lines.add(other % lines.size(), lines.get(line));
                case 2 -> lines.set(line, lines.get(line).replaceFirst("[0-9]+", piece));
                default -> {
                    int cut = kind == 3 ? 0 : kind == 4 ? 1 : other % 40;
                    return text.substring(0, at) + piece + text.substring(Math.min(at + cut, text.length()));
                }
            }
            return String.join("\n", lines);
        }
    }
}
