package dev.snakekit.play;

import static dev.snakekit.play.input.Input.Key.DELETE;
import static dev.snakekit.play.input.Input.Key.DOWN;
import static dev.snakekit.play.input.Input.Key.END;
import static dev.snakekit.play.input.Input.Key.ENTER;
import static dev.snakekit.play.input.Input.Key.ESCAPE;
import static dev.snakekit.play.input.Input.Key.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.snakekit.core.Rules;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.settings.Language;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.store.Store;
import dev.snakekit.play.text.Display;
import dev.snakekit.play.text.TextView;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class LanguageTest {
    /** What is printed on keys, a size, a heading's code, and the way back to English. */
    private static final String NOT_TRANSLATED = "Esc|Delete|WASD|HJKL|F11|\\b[A-Z]\\b|\\dx\\d|#\\w+|Language|English";

    private final Store store = Store.inMemory();
    private final Set<String> titles = new TreeSet<>();

    private Arcade.Builder inChina() {
        return Arcade.builder().store(store).seed(1).canQuit(true).locale(Locale.CHINA);
    }

    @Test
    void theLocaleChoosesUntilThePlayerDoes() {
        assertThat(Arcade.builder().locale(Locale.FRANCE).build().title()).isEqualTo("Snake");
        Player player = new Player(inChina()).press(ESCAPE);
        assertThat(player.title()).isEqualTo("菜单");
        assertThat(store.settings()).isEmpty();

        assertThat(player.pick("设置", "语言").title()).isEqualTo("Settings");
        assertThat(store.settings()).isEqualTo(Map.of("language", "en"));
        assertThat(inChina().build().title()).isEqualTo("Snake");
        assertThat(inChina().language(Language.ZH).build().title()).isEqualTo("贪吃蛇");
        assertThat(store.settings()).isEqualTo(Map.of("language", "en"));
    }

    @Test
    void anEmbeddedGameIsInEnglishUnlessItsHostChooses() {
        store.changeSettings(Map.of("language", "zh"));
        Player player = new Player(Arcade.builder().store(store)).press(ESCAPE).pick("Settings", "Theme");
        assertThat(player.labels()).doesNotContain("Language");
        assertThat(store.settings()).containsEntry("language", "zh");
    }

    @Test
    void aTerminalWithoutUnicodeShowsEnglish() {
        Arcade arcade = inChina()
                .texts(Map.of("common.title", "Змейка", "button.play", "Démarrer"))
                .build();
        TextView view = new TextView(arcade, Display.of(Map.of("LANG", "zh_CN.GBK")));
        StringBuilder shown = new StringBuilder();
        view.resize(80, 24);
        view.draw(0, (column, row, glyph, width, pen) -> shown.append(glyph));
        assertThat(shown).contains("Snake", "Demarrer", "Score").doesNotContain("?");
    }

    @Test
    void aHostReplacesTextsInOneLanguageOrAll() {
        Player player = new Player(inChina()
                .texts(Map.of("common.title", "Acme\u001b[2J", "ready.start", "It's {0}"))
                .texts(Language.EN, Map.of("menu.title", "Options")));
        assertThat(player.title()).isEqualTo("Acme[2J");
        assertThat(player.text()).contains("It's WASD");
        assertThat(player.press(ESCAPE).title()).isEqualTo("菜单");
        assertThat(player.pick("设置", "语言").press(ESCAPE).title()).isEqualTo("Options");
    }

    @Test
    void aTextThatCouldNotBeShownIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Arcade.builder().texts(Map.of("menu.titel", "Options")))
                .withMessageContaining("did you mean 'menu.title'");
        for (String text : List.of("{1}", "{0,number}", "{0")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Arcade.builder().texts(Map.of("common.seed", text)))
                    .withMessageContaining("Seed {0}");
        }
    }

    @Test
    void anEndWithoutADeathSaysWhyAndIsAWinOnlyAtTheGoal() {
        Player late = Player.of(Player.field(20).timeLimit(2)).press(ENTER).untilPanel();
        assertThat(late.title() + late.text()).contains("Game over", "Time is up.");
        Player winner =
                Player.of(Player.field(20).foodCount(300).goal(1)).press(ENTER).untilPanel();
        assertThat(winner.title() + winner.text()).contains("You win!", "The goal was reached.");
    }

    @Test
    void noEnglishIsLeftOnAnyScreenInChinese() {
        Rules rules =
                Player.field(12).foodCount(100).pointsPerFood(2).solidTail(true).build();
        Player solo = new Player(inChina().rules(rules)).press(Input.Signal.OWN_WINDOW);
        look(solo);
        look(solo.press(ENTER).tick());
        look(solo.type("t"));
        look(solo.press(ESCAPE).type("p"));
        look(solo.press(new Input.TooSmall(90, 30)));
        look(solo.press(Input.Signal.FITS).type("p").untilPanel());
        look(solo.press(ESCAPE).pick("排行榜"));
        look(solo.pick("1.").tick());
        look(solo.type("p"));
        look(solo.press(END).pass(100));
        solo.press(ESCAPE, ESCAPE).pick("新游戏").press(ENTER).pass(500).arcade.close();

        Player menu = new Player(inChina().rules(rules)).press(Input.Signal.OWN_WINDOW);
        look(menu.pass(200));
        look(menu.press(ESCAPE).pick("存档"));
        look(menu.press(DELETE));
        look(menu.type("y"));
        look(menu.press(ESCAPE).pick("按键"));
        look(menu.press(ENTER));
        menu.press(ESCAPE, ESCAPE).pick("帮助");
        for (int page = 0; page < 3; page++) {
            look(menu.pick("页码"));
        }

        store.changeSettings(Map.of("q", "1"));
        Player versus = new Player(inChina().settings(settings -> settings.with(Option.MODE, Mode.VERSUS)));
        assertThat(versus.scene().notice()).isEqualTo("未知的设置：'q'");
        look(versus.pass(8000));
        look(versus.press(UP).untilPanel());
        lookAtEveryValue(versus.press(ESCAPE));
        for (String form : List.of("对战", "自定义游戏", "变体", "设置")) {
            lookAtEveryValue(versus.pick(form));
            versus.press(ESCAPE);
        }
        look(new Player(Arcade.builder().locale(Locale.CHINA)));

        assertThat(titles)
                .contains(
                        "贪吃蛇",
                        "使用自动驾驶？",
                        "已暂停",
                        "窗口太小：需要 90x30",
                        "游戏结束",
                        "排行榜",
                        "回放结束",
                        "存档",
                        "按键",
                        "帮助：规则",
                        "帮助：按键",
                        "帮助：食物",
                        "电脑赢得本回合",
                        "菜单");
    }

    private void lookAtEveryValue(Player player) {
        for (String label : player.labels()) {
            look(player.press(DOWN));
            if (player.item(label).adjustable() && !label.startsWith("语言")) {
                String first = player.item(label).value();
                do {
                    look(player.pick(label));
                } while (!player.item(label).value().equals(first));
            }
        }
    }

    private void look(Player player) {
        titles.add(player.title());
        for (String text : texts(player.scene())) {
            assertThat(text.replaceAll(NOT_TRANSLATED, "")).as(text).doesNotContainPattern("[A-Za-z]");
        }
    }

    private static List<String> texts(Scene scene) {
        List<String> texts = new ArrayList<>(
                List.of(scene.banner(), scene.notice(), scene.status().hint()));
        List<Status.Stat> stats = new ArrayList<>(scene.status().stats());
        scene.panel().ifPresent(panel -> {
            texts.addAll(List.of(panel.title(), panel.hint()));
            panel.menu().items().forEach(item -> texts.addAll(List.of(item.label(), item.value())));
            for (Block block : panel.blocks()) {
                if (block instanceof Block.Text text) {
                    texts.add(text.text());
                } else if (block instanceof Block.Stats figures) {
                    stats.addAll(figures.stats());
                } else if (block instanceof Block.Table table) {
                    table.rows().forEach(texts::addAll);
                } else {
                    ((Block.Legend) block)
                            .entries()
                            .forEach(entry -> texts.addAll(List.of(entry.name(), entry.meaning())));
                }
            }
        });
        stats.forEach(stat -> texts.addAll(List.of(stat.label(), stat.value())));
        return texts;
    }
}
