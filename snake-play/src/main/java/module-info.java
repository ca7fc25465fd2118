import org.jspecify.annotations.NullMarked;

/** Playing Snake without a toolkit: screens, keys, pacing, stored files, and the renderers that frontends draw with. */
@NullMarked
module dev.snakekit.play {
    requires transitive dev.snakekit.core;
    requires static org.jspecify;

    exports dev.snakekit.play;
    exports dev.snakekit.play.input;
    exports dev.snakekit.play.loop;
    exports dev.snakekit.play.pixel;
    exports dev.snakekit.play.scene;
    exports dev.snakekit.play.store;
    exports dev.snakekit.play.settings;
    exports dev.snakekit.play.sound;
    exports dev.snakekit.play.text;
}
