import org.jspecify.annotations.NullMarked;

/** Snake's sounds through {@code javax.sound}, for any desktop frontend. */
@NullMarked
module dev.snakekit.sound {
    requires transitive dev.snakekit.play;
    requires java.desktop;
    requires static org.jspecify;

    exports dev.snakekit.sound;
}
