package dev.snakekit.core.replay;

import dev.snakekit.core.Board;
import dev.snakekit.core.BonusRules;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Ending;
import dev.snakekit.core.Level;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Providers;
import dev.snakekit.core.RandomStart;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.Start;
import dev.snakekit.core.format.VariantName;
import dev.snakekit.core.text.Fields;
import dev.snakekit.core.text.SourceLine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads what {@link ReplayWriter} writes, in the same order. */
final class ReplayReader {
    private static final int MAX_KINDS = 16;

    private final ReplayLines lines;
    private final Providers providers;

    /** For how much food the file has a custom policy's intervals. */
    private int paced;

    private ReplayReader(ReplayLines lines, Providers providers) {
        this.providers = providers;
        this.lines = lines;
    }

    static Replay read(String text, Providers providers) {
        ReplayLines lines = ReplayLines.afterTitle(text);
        Replay replay = new ReplayReader(lines, providers).replay();
        lines.requireNoSecondReplay();
        return replay;
    }

    /** Reads the lines of the rules alone. Version 2 is the one that has a line for growth. */
    static Rules readRules(String description, Providers providers) {
        int version = description.contains("\ngrowth:") ? 2 : 1;
        ReplayLines lines = ReplayLines.afterTitle(ReplayLines.TITLE + " " + version + "\n" + description + "\nend\n");
        Rules rules = new ReplayReader(lines, providers).rules();
        lines.end();
        return rules;
    }

    private Replay replay() {
        SourceLine firstNote = lines.line();
        Map<String, String> notes = notes();
        Rules written = rules();
        long seed = lines.read("seed", fields -> fields.number("the seed", Long.MIN_VALUE, Long.MAX_VALUE));
        Rules rules = withDealtStarts(written, seed);
        long ticks = lines.read("ticks", fields -> fields.number("the number of ticks", 0, Replay.MAX_TICKS));
        boolean saysEnding = lines.version() > 1 && lines.at("ending");
        Optional<String> ending =
                saysEnding ? Optional.of(Replay.plainReason(lines.take("ending").text())) : Optional.empty();
        List<SnakeResult> results = new ArrayList<>();
        List<Runs> moves = new ArrayList<>();
        int room = Replay.MAX_MOVE_TEXT;
        for (int player = 0; player < rules.players(); player++) {
            results.add(lines.read("result", SnakeResult::read));
            Runs.Builder runs = lines.readRuns("moves", Runs.MOVES, ticks, room);
            room -= runs.size();
            moves.add(runs.build());
        }
        lines.end();
        ending = lines.version() == 1 ? endingInVersion1(results) : ending;
        Replay replay = new Replay(rules, seed, ticks, moves, results, ending, paced, Map.of());
        return firstNote.blame(() -> replay.withNotes(notes));
    }

    /** Version 1 has no line for it, as its games end only in ways that the outcomes show. */
    private static Optional<String> endingInVersion1(List<SnakeResult> results) {
        if (results.stream().anyMatch(result -> result.outcome() == Outcome.FILLED_BOARD)) {
            return Optional.of(Ending.BOARD_FULL);
        }
        long living =
                results.stream().filter(result -> !result.outcome().isFatal()).count();
        return living < Math.min(2, results.size()) ? Optional.of(Ending.DEATH) : Optional.empty();
    }

    private Map<String, String> notes() {
        Map<String, String> notes = new HashMap<>();
        while (lines.at("note") && notes.size() <= Replay.MAX_NOTES) {
            SourceLine note = lines.take("note");
            if (note.key().isEmpty() || notes.put(note.key(), note.value().text()) != null) {
                throw note.fault("expected a note of the form 'key = text', with a key of its own");
            }
        }
        return notes;
    }

    private Rules rules() {
        Board board = board();
        SourceLine place = lines.line();
        Rules.Builder rules = starts(board);
        rules.speed(speed());
        rules.solidTail(lines.read("tail", fields -> fields.choice("loose", "solid") == 1));
        lines.read("food", fields -> rules.foodCount(fields.count("the food count")));
        lines.read("points", fields -> rules.pointsPerFood(fields.count("the points")));
        if (lines.at("bonus")) {
            rules.bonus(bonus());
        }
        if (lines.version() > 1) {
            modifiers(rules);
        }
        return place.blame(rules::build);
    }

    private void modifiers(Rules.Builder rules) {
        lines.read("growth", fields -> rules.growth(fields.count("the growth")));
        if (lines.at("time-limit")) {
            rules.timeLimit(lines.read("time-limit", fields -> fields.number("the time limit", 1, Long.MAX_VALUE)));
        }
        if (lines.at("goal")) {
            lines.read("goal", fields -> rules.goal((int) fields.number("the goal", 1, Integer.MAX_VALUE)));
        }
        for (int count = 0; lines.at("variant"); count++) {
            SourceLine value = lines.take("variant");
            if (count == VariantName.MAX_VARIANTS) {
                throw value.fault("a replay has at most " + VariantName.MAX_VARIANTS + " variants");
            }
            value.blame(() -> providers.variants(value.text())).forEach(rules::variant);
        }
    }

    /** A file lists the starts as they were dealt. If they are the default ones, so were the rules of the game. */
    private static Rules withDealtStarts(Rules written, long seed) {
        if (written.players() < 3 || written.level().isPresent()) {
            return written;
        }
        try {
            Rules dealing = written.toBuilder()
                    .randomStart(written.starts().get(0).length())
                    .players(written.players())
                    .build();
            return dealing.starts(seed).equals(written.starts()) ? dealing : written;
        } catch (IllegalArgumentException defaultsDoNotFit) {
            return written;
        }
    }

    private Board board() {
        Board open = lines.read("size", fields -> Board.walled(fields.count("the width"), fields.count("the height")))
                .withWrap(lines.read("edges", fields -> fields.choice("walls", "wrap") == 1));
        Board board = lines.at("cells") ? open.withWalls(walls(open.width(), open.height())) : open;
        SourceLine place = lines.line();
        Map<Cell, Cell> exits = new HashMap<>();
        lines.readAll("portal", Board.MAX_PORTALS, fields -> {
            Cell portal = cell(fields);
            fields.skip(">");
            exits.put(portal, cell(fields));
            return portal;
        });
        return exits.isEmpty() ? board : place.blame(() -> board.withPortals(exits));
    }

    private List<Cell> walls(int width, int height) {
        Runs cells = lines.readRuns("cells", Runs.CELLS, (long) width * height, Integer.MAX_VALUE)
                .build();
        List<Cell> walls = new ArrayList<>();
        int cell = 0;
        for (Runs.Cursor run = cells.new Cursor(); run.nextRun(); cell += run.left) {
            for (int wall = cell; run.symbol == 1 && wall < cell + run.left; wall++) {
                walls.add(new Cell(wall % width, wall / width));
            }
        }
        return walls;
    }

    private Rules.Builder starts(Board board) {
        SourceLine place = lines.line();
        boolean named = lines.at("level");
        String name = named ? lines.take("level").text() : "";
        String author = named && lines.at("author") ? lines.take("author").text() : "";
        List<Start> starts = lines.readAll(
                "start",
                Rules.MAX_PLAYERS,
                fields -> new Start(cell(fields), fields.constant(Direction.values()), fields.count("the length")));
        Rules.Builder rules = Rules.builder().board(board);
        if (named) {
            rules.level(place.blame(() -> new Level(name, author, board, starts)))
                    .players(starts.size());
        } else if (!starts.isEmpty()) {
            rules.start(
                    starts.get(0).head(), starts.get(0).heading(), starts.get(0).length());
            for (Start start : starts.subList(1, starts.size())) {
                place.blame(() -> rules.addStart(start.head(), start.heading(), start.length()));
            }
        }
        if (starts.isEmpty() || lines.at("random-start")) {
            rules.randomStart(lines.read("random-start", ReplayReader::randomStart));
        }
        return rules;
    }

    private static RandomStart randomStart(Fields fields) {
        int length = fields.count("the length");
        int margin = fields.count("the margin");
        List<Direction> headings = new ArrayList<>();
        while (fields.hasNext() && headings.size() < Direction.values().length) {
            headings.add(fields.constant(Direction.values()));
        }
        return new RandomStart(length, margin, headings);
    }

    /** Speed changes no move, so a game whose policy is unknown can be watched at the intervals that it had. */
    private SpeedPolicy speed() {
        boolean named = lines.version() > 1 && lines.at("policy");
        Optional<SpeedPolicy> known = named ? providers.speed(lines.read("policy", Fields::word)) : Optional.empty();
        if (!named && !lines.at("intervals")) {
            return lines.read("speed", Speeds::readCurve);
        }
        SourceLine place = lines.line();
        List<Duration> intervals = lines.readAll("intervals", Speeds.MAX_INTERVALS, Speeds::readDuration);
        if (intervals.isEmpty() || intervals.contains(Duration.ZERO)) {
            throw place.fault("expected intervals that are longer than zero");
        }
        paced = intervals.size() - 1;
        return known.orElse(new Speeds.Recorded(List.copyOf(intervals)));
    }

    private BonusRules bonus() {
        SourceLine place = lines.line();
        int[] timing =
                lines.read("bonus", fields -> new int[] {fields.count("the period"), fields.count("the lifetime")});
        List<BonusRules.Kind> kinds = lines.readAll(
                "kinds",
                MAX_KINDS,
                fields -> new BonusRules.Kind(fields.count("the weight"), fields.count("the points")));
        return place.blame(() -> new BonusRules(timing[0], timing[1], kinds));
    }

    private static Cell cell(Fields fields) {
        return new Cell(coordinate(fields, "x"), coordinate(fields, "y"));
    }

    private static int coordinate(Fields fields, String axis) {
        return (int) fields.number(axis, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
}
