package dev.snakekit.bench.frame;

import dev.snakekit.core.Level;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Rival;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.PixelView;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.settings.Option;
import dev.snakekit.swing.SnakePanel;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Writes the README's pictures of the window, and the icon for packages. It needs no display. */
public final class Screenshots {
    private static final long FRAME = 50_000_000;
    private static final int FRAMES = 100;
    private static final int WIDTH = 600;
    private static final int HEIGHT = 516;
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
        film().write(folder.resolve("game.gif"));
        write(shot(menu(), 816, 700), folder.resolve("menu.png"));
        BufferedImage icon = new BufferedImage(ICON, ICON, BufferedImage.TYPE_INT_ARGB);
        icon.setRGB(0, 0, ICON, ICON, PixelView.icon(ICON), 0, ICON);
        write(icon, folder.resolve("icon.png"));
    }

    /** The first screen, and then some seconds of a game. */
    private static Animation film() {
        Animation film = new Animation();
        film.add(shot(Arcade.builder().build(), WIDTH, HEIGHT), 2500);
        Rules rules = Preset.CLASSIC.rules().toBuilder()
                .level(Level.read("garden.level", GARDEN))
                .foodCount(3)
                .build();
        Arcade arcade = Arcade.builder()
                .rules(rules)
                .seed(SEED)
                .demo(true)
                .pilot(Rival.MEDIUM::create)
                .build();
        long now = 0;
        for (; arcade.game().snake().length() < 18 || arcade.game().bonus().isEmpty(); now += FRAME) {
            arcade.advance(now);
        }
        for (int frame = 0; frame < FRAMES; frame++, now += FRAME) {
            arcade.advance(now);
            film.add(shot(arcade, WIDTH, HEIGHT), (int) (FRAME / 1_000_000));
        }
        return film;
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
        List<Menu.Item> items = arcade.scene().panel().orElseThrow().menu().items();
        arcade.input(
                0, new Input.Pick(items.stream().map(Menu.Item::label).toList().indexOf("Custom game"), 0));
        arcade.input(0, Input.Key.DOWN);
        return arcade;
    }

    private static BufferedImage shot(Arcade arcade, int width, int height) {
        SnakePanel panel = new SnakePanel(arcade);
        panel.setSize(width, height);
        BufferedImage image = new BufferedImage(panel.getWidth(), panel.getHeight(), BufferedImage.TYPE_INT_RGB);
        panel.paint(image.getGraphics());
        return image;
    }

    private static void write(BufferedImage image, Path file) throws IOException {
        ImageIO.write(image, "png", file.toFile());
        System.out.println(file);
    }
}
