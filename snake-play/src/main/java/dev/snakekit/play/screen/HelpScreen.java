package dev.snakekit.play.screen;

import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Rules;
import dev.snakekit.core.text.Names;
import dev.snakekit.core.variant.Variants;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Block.Legend;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.session.KeyMap;
import dev.snakekit.play.settings.Action;
import dev.snakekit.play.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Pages on the game in hand: its variants and their items if it has any, its rules, the keys and the food. */
final class HelpScreen extends ListScreen {
    /** As many lines of a legend as fit a small terminal. */
    private static final int LINES_A_PAGE = 6;

    private record Page(String title, List<Block> blocks) {}

    private final List<Page> pages = new ArrayList<>();
    private int page;

    HelpScreen(Navigator screens) {
        super(screens);
        Rules rules = session.match().game().rules();
        addPages(
                "help.variants",
                rules.variants(),
                variants -> variants.stream()
                        .<Block>map(variant -> new Block.Text(
                                session.text("help.variant", Wording.name(variant), Wording.help(variant))))
                        .toList());
        addPages(
                "help.items",
                Item.allOf(rules),
                items -> List.of(new Legend(items.stream().map(this::entry).toList())));
        pages.add(new Page("help.rules", rules(rules)));
        pages.add(new Page("help.keys", session.isTouch() ? gestures() : keys(session.keys())));
        pages.add(new Page("help.food", food(rules)));
    }

    private <T> void addPages(String title, List<T> things, Function<List<T>, List<Block>> blocks) {
        for (int first = 0; first < things.size(); first += LINES_A_PAGE) {
            pages.add(new Page(
                    title, blocks.apply(things.subList(first, Math.min(things.size(), first + LINES_A_PAGE)))));
        }
    }

    private Legend.Entry entry(Item item) {
        Message name = Wording.named("item.", item.kind().name());
        // A user's item may share a built-in one's name, and mean something else.
        boolean builtIn =
                Variants.all().stream().anyMatch(variant -> variant.items().contains(item.kind()));
        Message help =
                Message.orElse(builtIn ? name.key() + ".help" : "", item.kind().help());
        return new Legend.Entry(item, session.text(name), session.text(help));
    }

    @Override
    String title() {
        return session.text(pages.get(page).title());
    }

    @Override
    List<Choice> choices() {
        String position = session.text("common.position", page + 1, pages.size());
        return List.of(
                Choice.adjustable(
                        session.text("help.page"), position, step -> page = Math.floorMod(page + step, pages.size())),
                back());
    }

    @Override
    List<Block> blocks() {
        return pages.get(page).blocks();
    }

    private List<Block> rules(Rules rules) {
        Message edges = Message.of(rules.board().wraps() ? "help.edges-wrap" : "help.edges-kill");
        Message tail = Message.of(rules.solidTail() ? "help.solid-tail" : "help.free-tail");
        return List.of(
                new Block.Text(session.text(aim(rules))),
                new Block.Text(session.text("help.sentences", edges, tail)),
                new Block.Text(session.text("help.turns")),
                new Legend(List.of(
                        entry(Icon.WALL, Message.of("help.wall")), entry(Icon.PORTAL, Message.of("help.portal")))));
    }

    private static Message aim(Rules rules) {
        Message aim = rules.players() > 1
                ? Message.of("help.versus-goal")
                : Message.of(rules.goal().isPresent() ? "help.eat" : "help.goal");
        if (rules.goal().isPresent()) {
            aim = Message.of(
                    "help.sentences",
                    aim,
                    Message.of("help.score-goal", rules.goal().getAsInt()));
        }
        return rules.timeLimit().isEmpty()
                ? aim
                : Message.of(
                        "help.sentences",
                        aim,
                        Message.of("help.time-limit", rules.timeLimit().getAsLong()));
    }

    private List<Block> gestures() {
        return List.of(new Block.Table(List.of(
                row("help.steer", "help.steer-swipe"),
                row("action.pause", "help.pause-tap"),
                row("files.replay", "help.replay-swipe"),
                row("help.lists", "help.lists-hold"))));
    }

    private List<Block> keys(KeyMap keys) {
        List<List<String>> rows = new ArrayList<>(List.of(
                row("help.steer", "help.steer-keys", keys.steeringLabel()),
                row("action.pause", "help.pause-keys", keys.label(Action.PAUSE)),
                row("button.play-again", "help.retry-keys", keys.label(Action.RETRY)),
                row("action.autopilot", "help.autopilot-keys", keys.label(Action.AUTOPILOT)),
                row("button.menu", "key.esc")));
        if (session.config.ghosts()) {
            rows.add(row("race.challenge", "help.challenge-keys", keys.label(Action.CHALLENGE)));
        }
        if (session.config.speaker().isPresent()) {
            rows.add(List.of(session.text("action.mute"), keys.label(Action.MUTE)));
        }
        if (screens.hasWindow) {
            rows.add(row("menu.full-screen", "help.full-screen-keys"));
        }
        if (session.config.canQuit()) {
            rows.add(row("help.quit", "help.quit-keys", keys.label(Action.QUIT)));
        }
        return List.of(new Block.Table(List.copyOf(rows)));
    }

    private List<String> row(String what, String how, Object... letters) {
        return List.of(session.text(what), session.text(how, letters));
    }

    private List<Block> food(Rules rules) {
        BonusRules bonus = rules.bonus().orElse(BonusRules.STANDARD);
        List<Legend.Entry> entries = new ArrayList<>();
        entries.add(entry(Icon.FOOD, Message.of("help.apple", Message.of("common.points", rules.pointsPerFood()))));
        for (int kind = 0; kind < bonus.kinds().size(); kind++) {
            int points = bonus.kinds().get(kind).points();
            entries.add(entry(Icon.ofBonus(kind), Message.of("common.points", points)));
        }
        String when = rules.bonus().isPresent()
                ? session.text("help.bonus", bonus.period(), bonus.lifetime())
                : session.text("help.no-bonus");
        return List.of(new Legend(List.copyOf(entries)), new Block.Text(when));
    }

    private Legend.Entry entry(Icon icon, Message meaning) {
        return new Legend.Entry(icon, session.text("icon." + Names.of(icon)), session.text(meaning));
    }
}
