package dev.snakekit.play.pixel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Rival;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.Variants;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.panel.PanelLayout;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.settings.Option;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class RendererProperties {
    private static final List<Input> INPUTS = List.of(
            Input.Key.UP, Input.Key.LEFT, Input.Key.DOWN, Input.Key.ENTER, Input.Key.ESCAPE, Input.Signal.CLICK);

    @Property(seed = "1", tries = 40, shrinking = ShrinkingMode.OFF)
    void paintingOnlyChangesGivesTheSamePictureAsPaintingAfresh(@ForAll long seed) {
        Random random = new Random(seed);
        Theme theme = Theme.BUILT_IN.get(Math.floorMod(seed, Theme.BUILT_IN.size()));
        Arcade arcade = Arcade.builder()
                .rules(rules(random))
                .pilot(Rival.MEDIUM::create)
                .seed(seed)
                .demo(true)
                .settings(settings -> settings.with(Option.THEME, theme))
                .build();
        int width = 1 + random.nextInt(400);
        int height = 1 + random.nextInt(320);
        PixelRenderer renderer = Scenes.renderer(width, height, 1);
        FakePainter screen = new FakePainter();
        long now = 0;
        for (int frame = 0; frame < 240; frame++) {
            now += random.nextInt(140_000_000);
            arcade.advance(now);
            if (random.nextInt(60) == 0) {
                arcade.input(now, INPUTS.get(random.nextInt(INPUTS.size())));
            }
            Scene scene = arcade.scene();
            screen.show(renderer.render(scene));
            // Where a list stands depends on the one before it.
            if (frame % 8 == 0 && scene.panel().filter(PanelLayout::isList).isEmpty()) {
                Picture fresh = Scenes.renderer(width, height, 1).render(scene);
                assertThat(Arrays.mismatch(screen.pixels, fresh.pixels()))
                        .as("frame %d", frame)
                        .isEqualTo(-1);
                assertThat(screen.labels).isEqualTo(fresh.labels());
            }
        }
    }

    private static Rules rules(Random random) {
        int side = random.nextInt(3) == 0 ? 70 : 12;
        Board board = Board.walled(side + random.nextInt(8), side)
                .withWrap(random.nextBoolean())
                .withWalls(List.of(new Cell(0, 0), new Cell(1, 0)))
                .withPortals(Map.of(new Cell(5, 0), new Cell(6, 11), new Cell(6, 11), new Cell(5, 0)));
        List<Variant> variants = Variants.all();
        return Rules.builder()
                .board(board)
                .players(1 + random.nextInt(4))
                .foodCount(side == 12 ? 8 : 40)
                .bonus(BonusRules.STANDARD)
                .variant(variants.get(random.nextInt(variants.size())))
                .timeLimit(500)
                .build();
    }
}
