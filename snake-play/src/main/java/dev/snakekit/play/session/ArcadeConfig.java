package dev.snakekit.play.session;

import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.store.Store;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** What the host asked of an arcade; its builder documents each part. */
public record ArcadeConfig(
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
    /** A demo saves nothing, and a replay cannot hold the future of a custom speed policy. */
    public boolean keepsSaves() {
        return !demo && rules.map(given -> given.speed() instanceof SpeedCurve).orElse(true);
    }

    /** The games that can be continued here, newest first. A host that gave rules is played by no others. */
    public List<Store.Entry> saves() {
        return savesWith(rules);
    }

    /** The newest of those, with the rules that are wanted, if any are. */
    public Optional<Store.Entry> latestSave(Optional<Rules> wanted) {
        if (!keepsSaves()) {
            return Optional.empty();
        }
        Optional<Rules> only = rules.or(() -> wanted);
        return only.isEmpty() ? store.latestSave() : savesWith(only).stream().findFirst();
    }

    private List<Store.Entry> savesWith(Optional<Rules> only) {
        return store.saves().stream()
                .filter(save -> only.map(save.replay().rules()::equals).orElse(true))
                .toList();
    }
}
