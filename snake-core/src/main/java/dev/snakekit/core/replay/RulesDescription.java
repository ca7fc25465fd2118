package dev.snakekit.core.replay;

import dev.snakekit.core.Board;
import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.FormatException;
import dev.snakekit.core.Level;
import dev.snakekit.core.Providers;
import dev.snakekit.core.RandomStart;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.Start;
import dev.snakekit.core.text.Fields;
import dev.snakekit.core.text.Millis;
import dev.snakekit.core.text.ParseError;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Rules as the lines of a replay. Score tables are told apart and headed by the same lines. Every rule is there,
 * defaults too, so that no later change of a default can alter a game. Immutable.
 */
public final class RulesDescription {
    /** Keeps lines short enough that mail does not fold them. */
    static final int WIDTH = 54;

    /**
     * One rule, or a part of a long one.
     *
     * @param key such as {@code size}; several lines may share one
     * @param value such as {@code 20 16}
     */
    public record Line(String key, String value) {
        /** As a replay has it, with its line end. */
        @Override
        public String toString() {
            return (key + ": " + value).stripTrailing() + "\n";
        }
    }

    private final List<Line> lines = new ArrayList<>();

    private RulesDescription(Rules rules, Optional<Level> level, List<Start> starts, int foodEaten) {
        board(rules.board());
        starts(rules, level, starts);
        speed(rules.speed(), foodEaten);
        line("tail", rules.solidTail() ? "solid" : "loose");
        line("food", rules.foodCount());
        line("points", rules.pointsPerFood());
        rules.bonus().ifPresent(this::bonus);
        if (version(rules) > 1) {
            line("growth", rules.growth());
            rules.timeLimit().ifPresent(ticks -> line("time-limit", ticks));
            rules.goal().ifPresent(score -> line("goal", score));
            rules.variants().forEach(variant -> line("variant", Providers.textOf(variant)));
        }
    }

    /** What decides the games of those rules. Equal rules have equal lines, so a level's name is left out. */
    public static RulesDescription of(Rules rules) {
        return new RulesDescription(rules, Optional.empty(), rules.starts(), 0);
    }

    /** The rules as that game met them: the level's name, the starts as dealt, and the intervals that it used. */
    static RulesDescription of(Replay replay) {
        Rules rules = replay.rules();
        return new RulesDescription(rules, rules.level(), rules.starts(replay.seed()), replay.foodEaten);
    }

    /**
     * The rules that {@link #toString()} describes.
     *
     * @throws FormatException if the text describes none
     */
    public static Rules read(String text, Providers providers) {
        try {
            return ReplayReader.readRules(text, providers);
        } catch (ParseError fault) {
            throw new FormatException("rules", fault.reason());
        }
    }

    /** The earliest version of the replay format that can describe those rules. */
    public static int version(Rules rules) {
        boolean plain = rules.variants().isEmpty()
                && rules.growth() == 1
                && rules.timeLimit().isEmpty()
                && rules.goal().isEmpty()
                && rules.speed().id().isEmpty();
        return plain ? 1 : 2;
    }

    /** Whether those rules can be made again from their description. A custom speed policy needs an id for that. */
    public static boolean isComplete(Rules rules) {
        return rules.speed() instanceof SpeedCurve || rules.speed().id().isPresent();
    }

    /** The lines, in the order of a replay. */
    public List<Line> lines() {
        return List.copyOf(lines);
    }

    /** The lines as one text, which is the same in every release. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        lines.forEach(text::append);
        return text.toString();
    }

    private void board(Board board) {
        line("size", board.width() + " " + board.height());
        line("edges", board.wraps() ? "wrap" : "walls");
        Runs.Builder cells = new Runs.Builder(Runs.CELLS);
        boolean open = true;
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                cells.add(board.isWall(x, y) ? 1 : 0, 1);
                open &= !board.isWall(x, y);
            }
        }
        if (!open) {
            cells.build().write(WIDTH, runs -> line("cells", runs));
        }
        board.portals().forEach((portal, exit) -> line("portal", cell(portal) + " > " + cell(exit)));
    }

    private void starts(Rules rules, Optional<Level> level, List<Start> dealt) {
        List<Start> starts = dealt;
        if (level.isPresent()) {
            line("level", level.get().name());
            if (!level.get().author().isEmpty()) {
                line("author", level.get().author());
            }
            // A level needs a start even if the game drew its own.
            starts = starts.isEmpty() ? level.get().starts().subList(0, 1) : starts;
        }
        for (Start start : starts) {
            line("start", cell(start.head()) + " " + Fields.name(start.heading()) + " " + start.length());
        }
        rules.randomStart().ifPresent(this::randomStart);
    }

    private void randomStart(RandomStart start) {
        StringBuilder value = new StringBuilder(start.length() + " " + start.margin());
        for (Direction heading : start.headings()) {
            value.append(' ').append(Fields.name(heading));
        }
        line("random-start", value);
    }

    private void speed(SpeedPolicy speed, int foodEaten) {
        if (speed instanceof SpeedCurve curve) {
            line("speed", Speeds.write(curve));
            return;
        }
        speed.id().ifPresent(id -> line("policy", id));
        List<String> intervals = new ArrayList<>();
        for (Duration interval : Speeds.intervals(speed, foodEaten)) {
            intervals.add(Millis.write(interval));
        }
        words("intervals", intervals);
    }

    private void bonus(BonusRules bonus) {
        line("bonus", bonus.period() + " " + bonus.lifetime());
        words(
                "kinds",
                bonus.kinds().stream()
                        .map(kind -> kind.weight() + "," + kind.points())
                        .toList());
    }

    private void words(String key, List<String> words) {
        StringBuilder value = new StringBuilder();
        for (String word : words) {
            if (value.length() + word.length() >= WIDTH + 6) {
                line(key, value);
                value.setLength(0);
            }
            value.append(value.length() == 0 ? "" : " ").append(word);
        }
        line(key, value);
    }

    private void line(String key, Object value) {
        lines.add(new Line(key, value.toString()));
    }

    private static String cell(Cell cell) {
        return cell.x() + "," + cell.y();
    }
}
