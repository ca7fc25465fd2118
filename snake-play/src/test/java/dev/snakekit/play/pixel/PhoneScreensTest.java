package dev.snakekit.play.pixel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import dev.snakekit.core.variant.Variants;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.scene.Control;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.settings.Language;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.store.Store;
import dev.snakekit.play.view.TextWidth;
import dev.snakekit.play.words.Texts;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Walks through the screens by touch, and measures each. */
class PhoneScreensTest {
    private static final String KEYS =
            "(?s).*(Enter (?!a portal)|Enter$|Esc|Space|WASD|F11|Ctrl|arrow|[Pp]ress|keyboard|click|回车|空格|方向键|按键|键盘).*";

    private final Store store = Store.inMemory();
    private final Set<String> faults = new LinkedHashSet<>();
    private final Set<String> titles = new TreeSet<>();
    private final Set<String> browsed = new HashSet<>();
    private final Set<Object> measured = new HashSet<>();
    private int width;
    private int height;
    private Language language;
    private Texts texts;
    private Phone phone;

    @ParameterizedTest
    @CsvSource({"390, 844, EN", "844, 390, EN", "320, 568, EN", "390, 844, ZH", "844, 390, ZH", "320, 568, ZH"})
    void everyScreenSuitsAFinger(int width, int height, Language language) {
        this.width = width;
        this.height = height;
        this.language = language;
        this.texts = Texts.of(language.name().toLowerCase(Locale.ROOT)).forTouch();
        playAndWatch();
        browse(List.of());
        readHelp();
        winALevelAndPlayTheDaily();
        for (Mode mode : Mode.values()) {
            open(arcade().settings(settings -> settings.with(Option.MODE, mode).with(Option.BOTS, 3)));
            playToTheEnd();
        }
        assertThat(faults).isEmpty();
        assertThat(titles)
                .containsAll(List.of(
                                "paused.title",
                                "end.title",
                                "scores.title",
                                "replay.title",
                                "saves.title",
                                "help.keys",
                                "files.title")
                        .stream()
                        .map(texts::get)
                        .toList());
    }

    private Arcade.Builder arcade() {
        return Arcade.builder()
                .store(store)
                .seed(1)
                .ghosts(true)
                .calendar(Clock.fixed(Instant.parse("2027-01-04T12:00:00Z"), ZoneOffset.UTC))
                .locale(Locale.UK)
                .language(language)
                .sound(sound -> {});
    }

    private void open(Arcade.Builder builder) {
        // Few pixels, as only the way through the screens is wanted of it.
        phone = new Phone(builder, width, height, 0.5);
        phone.view.input(Input.Signal.OWN_WINDOW);
        phone.view.input(new Input.FileDialogs(() -> {}, (name, text) -> {}));
        phone.arcade.setClipboard(text -> {});
        phone.pass(300);
        measure();
    }

    private void tap(String... keys) {
        for (String key : keys) {
            phone.tap(texts.get(key));
            measure();
        }
    }

    private void playAndWatch() {
        Rules feast = Rules.builder().board(Board.walled(20, 16)).foodCount(200).build();
        open(arcade().rules(feast));
        playToTheEnd();
        tap("race.challenge", "button.menu", "scores.title");
        phone.tap(phone.items().stream()
                .filter(item -> item.startsWith("1."))
                .findFirst()
                .orElseThrow());
        tap("replay.slower", "action.pause", "replay.faster", "replay.play");
        phone.pass(3000);
        measure();
        tap("button.back", "button.back", "button.new-game");
        phone.swipe(Direction.DOWN).pass(500);
        tap("action.pause", "button.resume", "button.menu");
        phone.arcade.close();
        open(arcade().rules(feast));
        tap("button.menu", "saves.title");
        phone.press(phone.painter.words().get(0));
        phone.pass(700);
        measure();
        tap("saves.delete");
    }

    private void winALevelAndPlayTheDaily() {
        open(arcade().store(Store.inMemory()));
        tap("button.menu", "tile.campaign");
        phone.tap(phone.items().get(2));
        phone.eat(5).pass(1500);
        assertThat(phone.arcade.game().winner()).isPresent();
        measure();
        tap("button.menu", "tile.daily");
        phone.eat(1);
        playToTheEnd();
        tap("daily.copy");
    }

    private void playToTheEnd() {
        phone.swipe(Direction.DOWN);
        for (int second = 0; second < 60 && phone.arcade.scene().panel().isEmpty(); second++) {
            phone.pass(1000);
            if (second == 0) {
                measure();
            }
            if (phone.painter.words().contains(texts.get("running.end-round"))) {
                measure();
                tap("running.end-round");
            }
        }
        phone.pass(1000);
        measure();
    }

    /** Follows each line of the list that this path of picks leads to, so that a new screen is measured too. */
    private void browse(List<Integer> path) {
        open(arcade());
        phone.view.input(Input.Key.ESCAPE);
        path.forEach(item -> phone.pass(100).view.input(new Input.Pick(item, 0)));
        Panel panel = phone.pass(200).arcade.scene().panel().orElse(null);
        if (panel == null || !browsed.add(panel.title())) {
            return;
        }
        measure();
        List<Menu.Item> items = panel.menu().items();
        for (int item = 0; item < items.size() && path.size() < 2; item++) {
            if (!items.get(item).adjustable()) {
                browse(Stream.concat(path.stream(), Stream.of(item)).toList());
            }
        }
    }

    private void readHelp() {
        open(arcade().store(Store.inMemory())
                .rules(Rules.builder()
                        .variant(Variants.keys())
                        .variant(Variants.mines())
                        .build()));
        tap("button.menu", "menu.help", "help.page", "help.page", "help.page", "help.page");
    }

    /** Draws the scene afresh, and scrolls through it if it is a page. */
    private void measure() {
        Scene scene = phone.arcade.scene();
        String title = scene.panel().map(panel -> panel.title()).orElse("");
        titles.add(title);
        if (!measured.add(List.of(scene.panel(), scene.status().controls(), scene.notice()))) {
            return;
        }
        PixelRenderer renderer = new PixelRenderer(
                (text, size, bold) -> TextWidth.of(text) * size * (bold ? 0.54 : 0.5), width, height, 1, true);
        Map<Input, Integer> sides = new HashMap<>();
        renderer.render(scene);
        renderer.scrollBy(-Double.MAX_VALUE);
        do {
            measureText(title, renderer.render(scene).labels());
            targets(renderer)
                    .forEach((input, box) -> sides.merge(input, Math.min(box.width(), box.height()), Math::max));
        } while (renderer.scrollBy(height / 3.0));
        for (Input input : offered(scene)) {
            if (sides.getOrDefault(input, 0) < 44) {
                faults.add(title + ": " + input + " has a side of " + sides.get(input));
            }
        }
    }

    private void measureText(String title, List<Label> labels) {
        for (Label label : labels) {
            String text = label.text();

            if (label.size() < 14 || text.endsWith("…") || text.matches(KEYS)) {
                faults.add(title + ": '" + text + "' at " + label.size());
            }
        }
    }

    /** The box around the pixels that give each input. Every fortieth row and column is tried. */
    private Map<Input, Rect> targets(PixelRenderer renderer) {
        Map<Input, Rect> boxes = new HashMap<>();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x += y % 40 == 0 ? 1 : 40) {
                Rect pixel = new Rect(x, y, x + 1, y + 1);
                Input input = renderer.seeksAt(x, y)
                        ? new Input.Seek(0)
                        : renderer.clickAt(x, y).orElse(null);
                boxes.merge(input, pixel, Rect::union);
            }
        }
        return boxes;
    }

    private static List<Input> offered(Scene scene) {
        List<Input> inputs = new ArrayList<>();
        if (scene.panel().isEmpty()) {
            scene.status().controls().stream().map(Control::input).forEach(inputs::add);
            scene.status().progress().ifPresent(share -> inputs.add(new Input.Seek(0)));
            return inputs;
        }
        Menu menu = scene.panel().get().menu();
        if (menu.layout() == Menu.Layout.LIST) {
            inputs.add(Input.Key.ESCAPE);
        }
        for (int item = 0; item < menu.items().size(); item++) {
            inputs.add(new Input.Pick(item, 0));
            if (menu.items().get(item).adjustable()) {
                inputs.addAll(List.of(new Input.Pick(item, -1), new Input.Pick(item, 1)));
            }
        }
        return inputs;
    }
}
