package dev.snakekit.cli.common;

import static dev.snakekit.play.settings.Option.EDGES;
import static dev.snakekit.play.settings.Option.FOODS;
import static dev.snakekit.play.settings.Option.GOAL;
import static dev.snakekit.play.settings.Option.GROWTH;
import static dev.snakekit.play.settings.Option.LEVEL;
import static dev.snakekit.play.settings.Option.PRESET;
import static dev.snakekit.play.settings.Option.SIZE;
import static dev.snakekit.play.settings.Option.TIME_LIMIT;
import static dev.snakekit.play.settings.Option.VARIANT;

import dev.snakekit.battlesnake.Ruleset;
import dev.snakekit.core.Level;
import dev.snakekit.core.Rules;
import dev.snakekit.core.text.Names;
import dev.snakekit.play.data.Headings;
import dev.snakekit.play.settings.LevelChoice;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.settings.Size;
import dev.snakekit.play.store.LevelFiles;
import dev.snakekit.play.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that choose a board and what lies on it. */
public final class RuleOptions {
    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "classic, pocket, rush, mobile, retro or mazes. Other flags change its rules.")
    private @Nullable String preset;

    @Option(names = "--level", paramLabel = "NAME|FILE", description = "A level from 'snake levels', or a file.")
    private @Nullable String level;

    private Optional<Level> foundLevel = Optional.empty();

    @Option(names = "--size", paramLabel = "WxH", description = "An open board, from 2x2 to 1024x1024.")
    private @Nullable String size;

    @Option(names = "--edges", paramLabel = "walls|wrap", description = "Whether the edges kill or lead round.")
    private @Nullable String edges;

    @Option(names = "--foods", paramLabel = "N", description = "How much food is on the board at once.")
    private @Nullable String foods;

    @Option(
            names = "--variant",
            paramLabel = "NAME[:KEY=VALUE][,NAME...]",
            description = "Changes to the rules, from 'snake variants'; or none.")
    private List<String> variants = new ArrayList<>();

    @Option(names = "--growth", paramLabel = "N", description = "The segments that one food adds.")
    private @Nullable String growth;

    @Option(names = "--time-limit", paramLabel = "MOVES", description = "Ends the game after that many moves.")
    private @Nullable String timeLimit;

    @Option(names = "--goal", paramLabel = "SCORE", description = "The score that wins.")
    private @Nullable String goal;

    @Option(
            names = "--battlesnake",
            paramLabel = "RULESET",
            description = "Battlesnake's rules: standard, solo, wrapped, constrictor or royale.")
    private @Nullable String battlesnake;

    @Mixin
    private Plugins plugins;

    public Plugins plugins() {
        return plugins;
    }

    /** Whether any of these flags was given. */
    public boolean isGiven() {
        return size != null || isBattlesnake() || changesSnakeRules();
    }

    private boolean changesSnakeRules() {
        return !variants.isEmpty()
                || Stream.of(preset, level, edges, foods, growth, timeLimit, goal)
                        .anyMatch(flag -> flag != null);
    }

    public boolean isBattlesnake() {
        return battlesnake != null;
    }

    /** What {@code --battlesnake} names. */
    public Optional<Ruleset> ruleset() {
        List<String> names = Stream.of(Ruleset.values()).map(Names::of).toList();
        try {
            return Optional.ofNullable(battlesnake).map(name -> Ruleset.values()[Names.find("ruleset", name, names)]);
        } catch (IllegalArgumentException refusal) {
            throw Failure.of(refusal);
        }
    }

    /** The rules of {@code --battlesnake} for that many snakes. */
    public Rules battlesnake(int players) {
        if (changesSnakeRules()) {
            throw Failure.usage("--battlesnake has rules of its own, which only --size can change");
        }
        Ruleset ruleset = ruleset().orElseThrow();
        try {
            if (size == null) {
                return ruleset.rules(players);
            }
            Size board = Settings.defaults(List::of).withText(SIZE, size).get(SIZE);
            if (board.width() != board.height()) {
                throw Failure.usage("--battlesnake needs a square board, such as 19x19");
            }
            return ruleset.rules(players, board.width());
        } catch (IllegalArgumentException refusal) {
            throw Failure.of(refusal);
        }
    }

    /** What reports call the {@link #rules()}. */
    public String heading() {
        Rules rules = rules();
        return ruleset()
                .map(name -> "Battlesnake " + name + ", " + rules.board().width() + "x"
                        + rules.board().height())
                .orElseGet(() -> Headings.of(rules).toString());
    }

    /** The settings with these flags on top; throws {@link IllegalArgumentException} if a value is wrong. */
    public Settings applyTo(Settings settings) {
        if (level != null && size != null) {
            throw Failure.usage("give --level or --size, not both: a level has its own size");
        }
        Settings chosen = new Flags(settings).set(PRESET, preset).settings();
        chosen = level == null ? chosen : withLevel(chosen, level);
        return new Flags(chosen)
                .set(SIZE, size)
                .set(EDGES, edges)
                .set(FOODS, foods)
                .set(VARIANT, variants.isEmpty() ? null : String.join(",", variants))
                .set(GROWTH, growth)
                .set(TIME_LIMIT, timeLimit)
                .set(GOAL, goal)
                .settings();
    }

    /** The flags are applied many times, but the file is read once. */
    private Settings withLevel(Settings settings, String level) {
        foundLevel = foundLevel.or(() -> LevelFiles.find(level, Store.defaultFolder(), plugins.providers()));
        return foundLevel
                .map(found -> settings.with(LEVEL, LevelChoice.of(found)))
                .orElseGet(() -> settings.withText(LEVEL, level));
    }

    /** A lone snake's rules by these flags alone, whatever the user's settings are. */
    public Rules rules() {
        if (isBattlesnake()) {
            return battlesnake(1);
        }
        try {
            return applyTo(Settings.defaults(plugins.openStore()::levels, plugins.providers()))
                    .rules();
        } catch (IllegalArgumentException refusal) {
            throw Failure.of(refusal);
        }
    }
}
