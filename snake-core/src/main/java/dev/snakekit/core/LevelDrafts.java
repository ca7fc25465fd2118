package dev.snakekit.core;

import dev.snakekit.core.format.LevelDraft;
import dev.snakekit.core.format.LevelDraft.Exit;
import dev.snakekit.core.format.LevelDraft.Head;
import dev.snakekit.core.format.Point;
import dev.snakekit.core.text.SourceLine;
import dev.snakekit.core.variant.Variant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Converts between levels and the plain drafts that the file formats read and write. */
final class LevelDrafts {
    private LevelDrafts() {}

    /** Checks that the level can be played, and otherwise throws a {@code ParseError} at the part that is at fault. */
    static Level toLevel(LevelDraft draft, String defaultName, Providers providers) {
        Board board = board(draft);
        if (draft.heads.isEmpty()) {
            throw draft.map.fault("the map has no start: draw a head, such as >, where the snake begins");
        }
        List<Start> starts = new ArrayList<>();
        for (Head head : draft.heads) {
            starts.add(new Start(cell(head.cell()), Direction.values()[head.heading()], head.length()));
            head.place().blame(() -> Starts.cover(board, starts));
        }
        Level plain = new Level(draft.name, draft.author, board, starts);
        draft.heads.get(0).place().blame(() -> Rules.builder().level(plain).build());
        Modifiers modifiers = new Modifiers(variants(draft, providers), draft.growth, draft.timeLimit, draft.goal);
        Briefing briefing = draft.starsPlace.blame(() -> new Briefing(draft.chapter, draft.intro, draft.stars));
        Level level = new Level(
                plain.name().isEmpty() ? defaultName : draft.name, draft.author, board, starts, modifiers, briefing);
        if (!draft.variants.isEmpty()) {
            draft.variants
                    .get(draft.variants.size() - 1)
                    .blame(() -> Rules.builder().level(level).build());
        }
        return level;
    }

    private static List<Variant> variants(LevelDraft draft, Providers providers) {
        Map<String, Variant> byName = new HashMap<>();
        for (SourceLine line : draft.variants) {
            for (Variant variant : line.blame(() -> providers.variants(line.text()))) {
                Variant earlier = byName.put(variant.name(), variant);
                if (earlier != null && !Providers.textOf(earlier).equals(Providers.textOf(variant))) {
                    throw line.fault("the variant " + variant.name() + " is given twice, in different ways");
                }
            }
        }
        return List.copyOf(byName.values());
    }

    private static Board board(LevelDraft draft) {
        List<Cell> walls = draft.walls.stream().map(LevelDrafts::cell).toList();
        Board board = draft.map.blame(() ->
                Board.walled(draft.width, draft.height).withWrap(draft.wraps).withWalls(walls));
        Map<Cell, Cell> exits = new HashMap<>();
        draft.portals.forEach((portal, exit) -> {
            if (board.isWall(portal.x(), portal.y())) {
                throw exit.place().fault("the portal at " + cell(portal) + " is on a wall");
            }
            for (Point end : List.of(portal, exit.cell())) {
                if (!board.contains(end.x(), end.y())) {
                    String size = draft.width + "x" + draft.height;
                    throw exit.place().fault(cell(end) + " is off the " + size + " board; cells count from 0");
                }
            }
            exits.put(cell(portal), cell(exit.cell()));
        });
        return board.withPortals(exits);
    }

    static LevelDraft toDraft(Level level) {
        LevelDraft draft = new LevelDraft();
        Board board = level.board();
        draft.name = level.name();
        draft.author = level.author();
        Modifiers modifiers = level.modifiers();
        modifiers.variants().forEach(variant -> draft.variants.add(new SourceLine(1, 1, Providers.textOf(variant))));
        draft.growth = modifiers.growth();
        draft.timeLimit = modifiers.timeLimit();
        draft.goal = modifiers.goal();
        draft.chapter = level.briefing().chapter();
        draft.intro = level.briefing().intro();
        draft.stars = level.briefing().stars();
        draft.wraps = board.wraps();
        draft.width = board.width();
        draft.height = board.height();
        for (int i = 0; i < draft.width * draft.height; i++) {
            if (board.isWall(i % draft.width, i / draft.width)) {
                draft.walls.add(new Point(i % draft.width, i / draft.width));
            }
        }
        board.portals().forEach((from, to) -> draft.portals.put(point(from), new Exit(point(to), SourceLine.FIRST)));
        for (Start start : level.starts()) {
            draft.heads.add(new Head(point(start.head()), start.heading().ordinal(), start.length(), SourceLine.FIRST));
        }
        return draft;
    }

    private static Cell cell(Point point) {
        return new Cell(point.x(), point.y());
    }

    private static Point point(Cell cell) {
        return new Point(cell.x(), cell.y());
    }
}
