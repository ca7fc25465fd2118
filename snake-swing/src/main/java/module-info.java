import org.jspecify.annotations.NullMarked;

/** Snake in Swing: a component to embed, and a frontend with a window of its own. */
@NullMarked
module dev.snakekit.swing {
    requires transitive dev.snakekit.play;
    requires transitive java.desktop;
    requires static org.jspecify;

    exports dev.snakekit.swing;

    provides dev.snakekit.play.Frontend with
            dev.snakekit.swing.SwingFrontend;
}
