package dev.snakekit.bench.frame;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Level;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Rival;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.PixelView;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.settings.Option;
import dev.snakekit.swing.SnakePanel;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Writes the README's pictures of the window, and the icon for packages. It needs no display. */
public final class Screenshots {
    private static final long FRAME = 16_000_000;
    private static final long SEED = 1;
    private static final int ICON = 256;
    private static final String GARDEN = """
            map:
            ....................
            .1..................
            ............#####...
            ................#...
            ................#...
            ....................
            ....................
            ....................
            .....>..............
            ....................
            ....................
            ...#................
            ...#................
            ...#####............
            ..................1.
            ....................
            """;

    private Screenshots() {}

    /** Takes the folder to write to; {@code docs/images} by default. */
    public static void main(String[] arguments) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Path folder = Files.createDirectories(Path.of(arguments.length == 0 ? "docs/images" : arguments[0]));
        write(shot(midGame()), folder.resolve("game.png"));
        write(shot(menu()), folder.resolve("menu.png"));
        BufferedImage icon = new BufferedImage(ICON, ICON, BufferedImage.TYPE_INT_ARGB);
        icon.setRGB(0, 0, ICON, ICON, PixelView.icon(ICON), 0, ICON);
        write(icon, folder.resolve("icon.png"));
    }

    private static Arcade midGame() {
        Rules rules = Preset.CLASSIC.rules().toBuilder()
                .level(Level.read("garden.level", GARDEN))
                .foodCount(2)
                .build();
        Arcade arcade = Arcade.builder()
                .rules(rules)
                .seed(SEED)
                .demo(true)
                .pilot(Rival.MEDIUM::create)
                .build();
        for (long now = 0; !isWorthShowing(arcade.scene()); now += FRAME) {
            arcade.advance(now);
        }
        return arcade;
    }

    /** A long snake with its mouth open, and a bonus on the board. */
    private static boolean isWorthShowing(Scene scene) {
        Field field = scene.field();
        Figure snake = field.snakes().get(0);
        Cell ahead = snake.body().get(0).towards(snake.heading());
        return snake.body().size() >= 30
                && scene.motion().glide() > 0.6
                && scene.motion().effects().isEmpty()
                && field.bonus().isPresent()
                && field.food().contains(ahead);
    }

    private static Arcade menu() {
        Arcade arcade = Arcade.builder()
                .settings(settings -> settings.with(Option.THEME, Theme.LIGHT)
                        .with(Option.PRESET, Preset.MAZES)
                        .withText(Option.LEVEL, "slalom"))
                .seed(SEED)
                .canQuit(true)
                .build();
        arcade.input(0, Input.Key.ESCAPE);
        for (int row = 0; row < 3; row++) {
            arcade.input(0, Input.Key.DOWN);
        }
        return arcade;
    }

    private static BufferedImage shot(Arcade arcade) {
        SnakePanel panel = new SnakePanel(arcade);
        panel.setSize(816, 700);
        BufferedImage image = new BufferedImage(panel.getWidth(), panel.getHeight(), BufferedImage.TYPE_INT_RGB);
        panel.paint(image.getGraphics());
        return image;
    }

    private static void write(BufferedImage image, Path file) throws IOException {
        ImageIO.write(image, "png", file.toFile());
        System.out.println(file);
    }
}
