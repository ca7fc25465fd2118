import org.jspecify.annotations.NullMarked;

/** Snake in a terminal, or on a Lanterna screen. */
@NullMarked
module dev.snakekit.tui {
    requires transitive dev.snakekit.play;
    requires transitive com.googlecode.lanterna;
    requires static org.jspecify;
    // Only TerminalFrontend uses JLine, which catches signals through jdk.unsupported.
    requires static org.jline.terminal;
    requires jdk.unsupported;

    exports dev.snakekit.tui;

    provides dev.snakekit.play.Frontend with
            dev.snakekit.tui.TerminalFrontend;
}
