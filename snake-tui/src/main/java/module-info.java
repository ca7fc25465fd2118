import org.jspecify.annotations.NullMarked;

/** Snake in a terminal, or on a Lanterna screen. */
@NullMarked
module dev.snakekit.tui {
    requires transitive dev.snakekit.play;
    requires transitive com.googlecode.lanterna;
    requires static org.jspecify;
    // Resizes arrive as a signal, and only this module can catch one.
    requires jdk.unsupported;

    exports dev.snakekit.tui;

    provides dev.snakekit.play.Frontend with
            dev.snakekit.tui.TerminalFrontend;
}
