package dev.snakekit.core.replay;

import dev.snakekit.core.Board;
import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Level;
import dev.snakekit.core.RandomStart;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.Start;
import dev.snakekit.core.text.Fields;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Writes a replay. Every rule is written, defaults too, so that no later change of a default can alter a game. */
final class ReplayWriter {
    /** Keeps lines short enough that mail does not fold them. */
    private static final int WIDTH = 54;

    private final StringBuilder text = new StringBuilder();

    private ReplayWriter() {}

    static String write(Replay replay) {
        ReplayWriter writer = new ReplayWriter();
        Rules rules = replay.rules();
        writer.text.append(ReplayLines.TITLE + " " + ReplayLines.VERSION + "\n");
        replay.notes().forEach((key, value) -> writer.line("note", key + " = " + value));
        writer.board(rules.board());
        writer.starts(rules, replay.seed());
        writer.speed(replay);
        writer.line("tail", rules.solidTail() ? "solid" : "loose");
        writer.line("food", rules.foodCount());
        writer.line("points", rules.pointsPerFood());
        rules.bonus().ifPresent(writer::bonus);
        writer.line("seed", replay.seed());
        writer.line("ticks", replay.ticks());
        for (int player = 0; player < rules.players(); player++) {
            writer.line("result", replay.results.get(player));
            replay.moves.get(player).write(writer.text, "moves", WIDTH);
        }
        return writer.text.append("end\n").toString();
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
            cells.build().write(text, "cells", WIDTH);
        }
        board.portals().forEach((portal, exit) -> line("portal", cell(portal) + " > " + cell(exit)));
    }

    private void starts(Rules rules, long seed) {
        List<Start> starts = rules.starts(seed);
        if (rules.level().isPresent()) {
            Level level = rules.level().get();
            line("level", level.name());
            if (!level.author().isEmpty()) {
                line("author", level.author());
            }
            // A level needs a start even if the game drew its own.
            starts = starts.isEmpty() ? level.starts().subList(0, 1) : starts;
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

    private void speed(Replay replay) {
        if (replay.rules().speed() instanceof SpeedCurve curve) {
            line("speed", Speeds.write(curve));
            return;
        }
        List<String> intervals = new ArrayList<>();
        for (Duration interval : Speeds.intervals(replay.rules().speed(), replay.foodEaten)) {
            intervals.add(Speeds.write(interval));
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
        text.append((key + ": " + value).stripTrailing()).append('\n');
    }

    private static String cell(Cell cell) {
        return cell.x() + "," + cell.y();
    }
}
