package dev.snakekit.play.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.core.variant.Variants;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.text.Display.Colours;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VariantLookTest {
    private static final Cell HERE = new Cell(1, 1);

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void everyShapeAndKindOfSnakeHasItsOwnGlyphs(boolean unicode) {
        Display display = new Display(Colours.NONE, unicode);
        TextPalette palette = new TextPalette(Theme.DARK, display);
        List<String> all = new ArrayList<>();
        for (ItemKind.Shape shape : ItemKind.Shape.values()) {
            ItemKind kind = new ItemKind("thing", ItemKind.Role.SOLID, shape, ItemKind.Tone.PRIZE, 'Q', "");
            all.add(Glyphs.glyphs(new Item(kind, false), palette));
        }
        for (Icon icon : Icon.values()) {
            all.add(Glyphs.glyphs(icon, palette));
        }
        for (Figure.Kind kind : Figure.Kind.values()) {
            Figure snake = Scenes.snake(Direction.RIGHT, new Cell(2, 1), HERE).as(0, kind);
            Scene scene = Scenes.scene(Scenes.field(Board.walled(9, 4), snake), null);
            all.add(Scenes.draw(scene, display, 20, 7).row(3).substring(3, 5));
        }
        assertThat(all).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theLitCellsAreThoseThatTheRulesShow(boolean wraps) {
        Rules rules = Rules.builder()
                .wrap(wraps)
                .foodCount(6)
                .variant(Variants.dark())
                .build();
        for (int seed = 0; seed < 10; seed++) {
            Arcade arcade = Arcade.builder().rules(rules).seed(seed).build();
            GameView game = arcade.game();
            LitCells lit = new LitCells(arcade.scene().field());
            for (int y = 0; y < rules.board().height(); y++) {
                for (int x = 0; x < rules.board().width(); x++) {
                    assertThat(lit.contains(x, y)).isEqualTo(game.isVisible(0, x, y));
                }
            }
        }
    }

    @Test
    void pairedTeleportsShowTheirNumberBesideTheFood() {
        Rules rules = Rules.builder().foodCount(2).variant(Variants.teleport()).build();
        Field field = Arcade.builder().rules(rules).seed(1).build().scene().field();
        String text = Scenes.draw(Scenes.scene(field, null), new Display(Colours.NONE, false), 80, 30)
                .toString();
        assertThat(text.split("@1")).hasSize(3);
        assertThat(text.split("@2")).hasSize(3);
    }
}
