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
import java.util.ArrayList;
import java.util.List;

/** Three pages on the rules of the game in hand, the keys and the food. */
final class HelpScreen extends ListScreen {
    private static final List<String> PAGES = List.of("rules", "keys", "food");

    private int page;

    HelpScreen(Navigator screens) {
        super(screens);
    }

    @Override
    String title() {
        return "Help: " + PAGES.get(page);
    }

    @Override
    List<Choice> choices() {
        String position = (page + 1) + " of " + PAGES.size();
        return List.of(
                Choice.adjustable("Page", position, step -> page = Math.floorMod(page + step, PAGES.size())), back());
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

    private static List<Block> rules(Rules rules) {
        String goal = rules.players() > 1
                ? "The last snake alive wins the round. Where heads meet, only the longer snake lives."
                : "Eat to grow and to score. Fill the board to win.";
        String edges = rules.board().wraps() ? "The edges lead round to the other side. " : "The edges kill. ";
        String tail = rules.solidTail() ? "even the tip of your tail." : "but you may follow right behind your tail.";
        return List.of(
                new Block.Text(goal),
                new Block.Text(edges + "Running into a body kills, " + tail),
                new Block.Text("You cannot turn straight back. Press two turns quickly and both count."),
                new Legend(List.of(
                        new Legend.Entry(Icon.WALL, "Wall", "kills"),
                        new Legend.Entry(Icon.PORTAL, "Portal", "leads to its twin"))));
    }

    private List<Block> keys(KeyMap keys) {
        List<List<String>> rows = new ArrayList<>(List.of(
                List.of("Steer", "Arrows, " + keys.steeringLabel() + ", HJKL, keypad, or swipe"),
                List.of("Pause", keys.label(Action.PAUSE) + ", Space, or click"),
                List.of("Play again", "Enter or " + keys.label(Action.RETRY)),
                List.of("Autopilot", keys.label(Action.AUTOPILOT) + " (sets no high score)"),
                List.of("Menu", "Esc")));
        if (screens.hasWindow) {
            rows.add(List.of("Full screen", "F11"));
        }
        if (session.config.canQuit()) {
            rows.add(List.of("Save and quit", keys.label(Action.QUIT) + ", twice in a running game"));
        }
        return List.of(new Block.Table(List.copyOf(rows)));
    }

    private static List<Block> food(Rules rules) {
        BonusRules bonus = rules.bonus().orElse(BonusRules.STANDARD);
        List<Legend.Entry> entries = new ArrayList<>();
        entries.add(new Legend.Entry(Icon.FOOD, "Apple", points(rules.pointsPerFood()) + ", and you grow"));
        for (int kind = 0; kind < bonus.kinds().size(); kind++) {
            Icon icon = Icon.ofBonus(kind);
            entries.add(new Legend.Entry(
                    icon,
                    Wording.label(Names.of(icon)),
                    points(bonus.kinds().get(kind).points())));
        }
        String when = rules.bonus().isPresent()
                ? "A bonus appears every " + bonus.period() + " moves and lasts for " + bonus.lifetime()
                        + ". It adds no length."
                : "This game has apples only. The classic and mazes presets have the others, as bonuses.";
        return List.of(new Legend(List.copyOf(entries)), new Block.Text(when));
    }

    private static String points(int points) {
        return points + (points == 1 ? " point" : " points");
    }
}
