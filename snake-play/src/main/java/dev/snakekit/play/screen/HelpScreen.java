package dev.snakekit.play.screen;

import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Rules;
import dev.snakekit.core.text.Names;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Block.Legend;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.session.KeyMap;
import dev.snakekit.play.settings.Action;
import dev.snakekit.play.words.Message;
import java.util.ArrayList;
import java.util.List;

/** Three pages on the rules of the game in hand, the keys and the food. */
final class HelpScreen extends ListScreen {
    private static final List<String> PAGES = List.of("help.rules", "help.keys", "help.food");

    private int page;

    HelpScreen(Navigator screens) {
        super(screens);
    }

    @Override
    String title() {
        return session.text(PAGES.get(page));
    }

    @Override
    List<Choice> choices() {
        String position = session.text("common.position", page + 1, PAGES.size());
        return List.of(
                Choice.adjustable(
                        session.text("help.page"), position, step -> page = Math.floorMod(page + step, PAGES.size())),
                back());
    }

    @Override
    List<Block> blocks() {
        Rules rules = session.match().game().rules();
        return switch (page) {
            case 0 -> rules(rules);
            case 1 -> keys(session.keys());
            default -> food(rules);
        };
    }

    private List<Block> rules(Rules rules) {
        Message edges = Message.of(rules.board().wraps() ? "help.edges-wrap" : "help.edges-kill");
        Message tail = Message.of(rules.solidTail() ? "help.solid-tail" : "help.free-tail");
        return List.of(
                new Block.Text(session.text(rules.players() > 1 ? "help.versus-goal" : "help.goal")),
                new Block.Text(session.text("help.sentences", edges, tail)),
                new Block.Text(session.text("help.turns")),
                new Legend(List.of(
                        entry(Icon.WALL, Message.of("help.wall")), entry(Icon.PORTAL, Message.of("help.portal")))));
    }

    private List<Block> keys(KeyMap keys) {
        List<List<String>> rows = new ArrayList<>(List.of(
                row("help.steer", "help.steer-keys", keys.steeringLabel()),
                row("action.pause", "help.pause-keys", keys.label(Action.PAUSE)),
                row("button.play-again", "help.retry-keys", keys.label(Action.RETRY)),
                row("action.autopilot", "help.autopilot-keys", keys.label(Action.AUTOPILOT)),
                row("button.menu", "key.esc")));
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
