import org.jspecify.annotations.NullMarked;

/** The Snake engine: rules, boards, levels, replays and bots. It needs only {@code java.base}. */
@NullMarked
module dev.snakekit.core {
    requires static org.jspecify;

    exports dev.snakekit.core;
    exports dev.snakekit.core.bot;
}
