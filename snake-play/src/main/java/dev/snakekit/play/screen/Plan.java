package dev.snakekit.play.screen;

import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.store.Store;
import java.time.Clock;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** What the host asked of an arcade; its builder documents each part. */
public record Plan(
        Store store,
        Optional<Rules> rules,
        OptionalLong seed,
        UnaryOperator<Settings> overrides,
        Supplier<? extends Bot> pilot,
        boolean demo,
        Optional<Replay> watch,
        boolean canQuit,
        Clock calendar,
        IntConsumer onScore,
        Consumer<Replay> onGameOver) {
    /** A host that gave rules is played by no others. */
    boolean allows(Store.Entry save) {
        return rules.map(save.replay().rules()::equals).orElse(true);
    }
}
