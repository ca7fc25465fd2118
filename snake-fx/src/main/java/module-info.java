import org.jspecify.annotations.NullMarked;

/** Snake in JavaFX: a component to embed, and a frontend with a window of its own. */
@NullMarked
module dev.snakekit.fx {
    requires transitive dev.snakekit.play;
    requires transitive javafx.graphics;
    requires java.logging;
    requires static org.jspecify;

    exports dev.snakekit.fx;

    provides dev.snakekit.play.Frontend with
            dev.snakekit.fx.FxFrontend;
}
