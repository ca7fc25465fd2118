package dev.snakekit.core.variant;

import static dev.snakekit.core.variant.Pictures.game;
import static dev.snakekit.core.variant.Pictures.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VariantsTest {
    @Test
    void eachHasItsNameAndALineOfHelp() {
        assertThat(Variants.all().stream().map(Variant::name).collect(Collectors.joining(" ")))
                .isEqualTo(
                        "walls peaceful teleport poison keys boxes twin mirror runaway mines skin dark trail shrink");
        assertThat(Variants.all())
                .extracting(Variant::help)
                .doesNotHaveDuplicates()
                .noneMatch(String::isBlank);
        assertThat(Variants.providers())
                .containsAll(Variants.all())
                .extracting(VariantProvider::id)
                .hasSize(15)
                .contains("warp/1");
    }

    @Test
    void noTwoItemsShareAGlyphOrAName() {
        List<ItemKind> kinds = Variants.providers().stream()
                .flatMap(each -> ((Variant) each).items().stream())
                .toList();
        assertThat(kinds).extracting(ItemKind::glyph).doesNotHaveDuplicates();
        assertThat(kinds).extracting(ItemKind::name).doesNotHaveDuplicates();
    }

    @Test
    void eachIsMadeAgainFromItsParameters() {
        for (Variant usual : Variants.all()) {
            assertThat(usual.create(usual.parameters())).isEqualTo(usual);
            for (String key : usual.parameters().keySet()) {
                assertThat(with(usual, key, 77).parameters()).containsEntry(key, "77");
                assertThat(with(usual, key, 77).create(Map.of())).isEqualTo(usual);
            }
        }
    }

    @Test
    void aParameterIsAWholeNumberInItsRange() {
        assertThat(with(Variants.dark(), "radius", 2).parameters()).containsEntry("radius", "2");
        assertThat(Variants.dark().create(Map.of("radius", " 100 ")).parameters())
                .containsEntry("radius", "100");
        for (String bad : List.of("1", "101", "", "2.5", "far", "9999999999", "99999999999999999999")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Variants.dark().create(Map.of("radius", bad)))
                    .withMessageStartingWith("'radius' of dark must be a whole number from 2 to 100, not ");
        }
    }

    @Test
    void anUnknownParameterIsRefusedWithTheKnownOnes() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with(Variants.dark(), "range", 3))
                .withMessage("dark has no parameter 'range'; it has radius");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with(Variants.twin(), "range", 3))
                .withMessage("twin has no parameter 'range'; it has none");
    }

    @Test
    void onlyTwoPairsAreRefusedAndByName() {
        List<String> refused = new ArrayList<>();
        for (Variant one : Variants.all()) {
            for (Variant other : Variants.all().subList(0, Variants.all().indexOf(one))) {
                try {
                    Rules.builder().variant(one).variant(other).build();
                } catch (IllegalArgumentException e) {
                    refused.add(e.getMessage().replaceAll(":.*", ""));
                }
            }
        }
        assertThat(refused).containsExactly("twin and mirror do not go together", "trail and skin do not go together");
    }

    @Test
    void darkLimitsTheSight() {
        Game game = game("r>......\n.......*\n", with(Variants.dark(), "radius", 3));
        assertThat(IntStream.range(0, 8).filter(x -> !game.isVisible(0, x, 0))).containsExactly(5);
    }
}
