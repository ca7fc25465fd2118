package dev.snakekit.play.text;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.field.Camera;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Chooses how a field fits into the rows under the status line, and draws it: whole at two columns to a cell, else
 * whole in half blocks, else through a camera for each person.
 */
record FieldDrawer(TextCanvas canvas, TextPalette palette, Field field, int statusRows) {
    /** Leaves room for the score beside a tiny board. */
    private static final int FEWEST_COLUMNS = 20;
    /** The fewest cells that a camera shows across, and down. */
    private static final int LEAST_ACROSS = 15;

    private static final int LEAST_DOWN = 11;

    /** The room that the board took, the characters that a panel should leave in sight, and each view drawn. */
    record Drawn(Region board, Region focus, List<BoardDrawer> views) {}

    /** The least size that shows the field, if that is more than there is. */
    Optional<Input.TooSmall> shortfall() {
        List<Region> ways = new ArrayList<>(List.of(WideBoard.room(field.board()), leastForCameras()));
        if (SmallBoard.canShow(field, palette)) {
            ways.add(small());
        }
        if (ways.stream().anyMatch(this::fits)) {
            return Optional.empty();
        }
        Region least = Collections.min(ways, Comparator.comparingInt(way -> way.width() * way.height()));
        return Optional.of(new Input.TooSmall(Math.max(FEWEST_COLUMNS, least.width()), least.height() + statusRows));
    }

    private Region small() {
        return SmallBoard.room(field.board().width(), field.board().height());
    }

    private Region leastForCameras() {
        Region one = WideBoard.room(
                Math.min(LEAST_ACROSS, field.board().width()),
                Math.min(LEAST_DOWN, field.board().height()));
        return new Region(0, 0, field.viewpoint().players().size() * one.width(), one.height());
    }

    private boolean fits(Region board) {
        return Math.max(FEWEST_COLUMNS, board.width()) <= canvas.columns()
                && board.height() + statusRows <= canvas.rows();
    }

    /** Draws in those colours, which may be dimmed. The field must fit. */
    Drawn paint(TextPalette colours) {
        Board board = field.board();
        Region wide = WideBoard.room(board);
        BoardDrawer drawer;
        if (fits(wide)) {
            drawer = new WideBoard(canvas, colours, Camera.whole(board), placed(wide), ColourRole.PAGE);
        } else if (SmallBoard.canShow(field, palette) && fits(small())) {
            drawer = new SmallBoard(canvas, colours, board, placed(small()), ColourRole.PAGE);
        } else {
            return paintCameras(colours);
        }
        drawer.paint(field);
        return new Drawn(drawer.box(), drawer.box(field.focus()), List.of(drawer));
    }

    private Drawn paintCameras(TextPalette colours) {
        Board board = field.board();
        List<Integer> players = field.viewpoint().players();
        int across = Math.min(board.width(), (canvas.columns() / players.size() - 2) / 2);
        int down = Math.min(board.height(), canvas.rows() - statusRows - 2);
        Region one = WideBoard.room(across, down);
        Region all = placed(new Region(0, 0, players.size() * one.width(), one.height()));
        Region focus = all;
        List<BoardDrawer> views = new ArrayList<>();
        for (int i = 0; i < players.size(); i++) {
            Cell head = field.snakes().isEmpty()
                    ? field.focus()
                    : field.snakes().get(players.get(i)).body().get(0);
            Camera camera = new Camera(axis(head.x(), board.width(), across), axis(head.y(), board.height(), down));
            Region box = one.at(all.left() + i * one.width(), all.top());
            WideBoard drawer = new WideBoard(canvas, colours, camera, box, ColourRole.PAGE);
            drawer.paint(field);
            views.add(drawer);
            new CameraRim(canvas, colours, camera, box).paint(field, head);
            if (i == 0 || camera.shows(field.focus())) {
                focus = drawer.box(camera.shows(field.focus()) ? field.focus() : head);
            }
        }
        return new Drawn(all, focus, views);
    }

    private Camera.Axis axis(int head, int cells, int span) {
        return Camera.Axis.following(head + span % 2 / 2.0, cells, field.board().wraps(), span, 0);
    }

    private Region placed(Region board) {
        int top = Math.max(statusRows, (canvas.rows() - board.height()) / 2);
        return board.at((canvas.columns() - board.width()) / 2, top);
    }
}
