import org.jspecify.annotations.NullMarked;

/** Battlesnake's rules on Snakekit's engine, and both ends of its HTTP protocol. */
@NullMarked
module dev.snakekit.battlesnake {
    requires transitive dev.snakekit.core;
    requires com.google.gson;
    requires java.net.http;
    requires jdk.httpserver;
    requires static org.jspecify;

    exports dev.snakekit.battlesnake;

    provides dev.snakekit.core.variant.VariantProvider with
            dev.snakekit.battlesnake.BattlesnakeVariant;
}
