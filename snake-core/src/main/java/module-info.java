import org.jspecify.annotations.NullMarked;

/** The Snake engine: rules, boards, levels, replays and bots. It needs only {@code java.base}. */
@NullMarked
@SuppressWarnings("module") // The target of the qualified export is compiled after this module.
module dev.snakekit.core {
    requires static org.jspecify;

    exports dev.snakekit.core;
    exports dev.snakekit.core.bot;
    exports dev.snakekit.core.learn;
    exports dev.snakekit.core.replay;
    exports dev.snakekit.core.variant;
    exports dev.snakekit.core.text to
            dev.snakekit.play;
}
