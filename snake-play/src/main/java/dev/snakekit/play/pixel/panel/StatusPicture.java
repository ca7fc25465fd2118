package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextFitter;
import dev.snakekit.play.scene.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A status in its place around the board, ready to draw and to be clicked. Most frames share the last one's. */
public final class StatusPicture {
    public final Subject subject;

    /** Where a pointer seeks, if it has a bar of progress. */
    public final Optional<Rect> seekBar;

    public final List<ClickTarget> controls;

    private final DrawList content;

    /** All that it depends on in one window. */
    public record Subject(Status status, PanelStyle style, Rect board, Optional<Rect> panel) {}

    public StatusPicture(Subject subject, TextFitter fitter, Rect window, @Nullable PhoneLayout phone) {
        this.subject = subject;
        this.content = new DrawList(fitter);
        if (phone == null) {
            this.seekBar = new StatusBar(subject.style, content)
                    .drawAbove(subject.board, window, subject.status, subject.panel);
            this.controls = List.of();
        } else {
            PhoneBars bars = new PhoneBars(subject.style, content, phone.around(subject.board, subject.style));
            this.seekBar = bars.drawStatus(subject.status, subject.panel);
            this.controls = new ArrayList<>();
            if (subject.panel.isEmpty()) {
                controls.addAll(bars.drawHint(subject.status));
                controls.addAll(bars.drawControls(subject.status.controls()));
            }
        }
    }

    public void draw(DrawList out) {
        out.drawings.addAll(content.drawings);
        out.labels.addAll(content.labels);
    }
}
