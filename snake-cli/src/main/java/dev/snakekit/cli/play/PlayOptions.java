package dev.snakekit.cli.play;

import static dev.snakekit.play.settings.Option.BOTS;
import static dev.snakekit.play.settings.Option.GHOST;
import static dev.snakekit.play.settings.Option.MODE;
import static dev.snakekit.play.settings.Option.MOTION;
import static dev.snakekit.play.settings.Option.PEOPLE;
import static dev.snakekit.play.settings.Option.ROUNDS;
import static dev.snakekit.play.settings.Option.SPEED;
import static dev.snakekit.play.settings.Option.SPEED_UP;
import static dev.snakekit.play.settings.Option.STRENGTH;
import static dev.snakekit.play.settings.Option.THEME;

import dev.snakekit.battlesnake.Ruleset;
import dev.snakekit.cli.bots.BotOptions;
import dev.snakekit.cli.common.Failure;
import dev.snakekit.cli.common.Flags;
import dev.snakekit.cli.common.FrontendOptions;
import dev.snakekit.cli.common.RuleOptions;
import dev.snakekit.core.Rules;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.store.LevelFiles;
import dev.snakekit.play.store.Store;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The menu's choices as flags. Each applies to one run, and is not remembered. */
public final class PlayOptions {
    private static final int MOST_SNAKES = 4;

    @Mixin
    private FrontendOptions frontend;

    @Mixin
    private RuleOptions rules;

    @Option(
            names = "--speed",
            paramLabel = "NAME|MS",
            description = "easy, normal, hard, insane, or the milliseconds between the first moves.")
    private @Nullable String speed;

    @Option(names = "--speed-up", paramLabel = "on|off", description = "Whether each food makes the game faster.")
    private @Nullable String speedUp;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed and moves give the same game.")
    private @Nullable Long seed;

    @Option(names = "--daily", description = "Today's game, the same for everyone.")
    private boolean daily;

    @Option(
            names = "--campaign",
            paramLabel = "FOLDER",
            arity = "0..1",
            description = "Thirty levels with stars to win, or the levels in that folder.")
    private @Nullable String campaign;

    @Option(names = "--challenge", paramLabel = "CODE", description = "Race a friend's ghost: their code, or its link.")
    private @Nullable String challenge;

    @Option(names = "--ghost", paramLabel = "on|off", description = "Whether your best game on the seed is shown.")
    private @Nullable String ghost;

    @Option(names = "--solo", description = "One snake, whatever was last chosen in the menu.")
    private boolean solo;

    @Option(names = "--versus", description = "Two to four snakes. The next four flags imply it.")
    private boolean versus;

    @Option(names = "--people", paramLabel = "1|2", description = "Two share the keyboard: arrows and WASD.")
    private @Nullable String people;

    @Option(names = "--bots", paramLabel = "N", description = "How many bots join them.")
    private @Nullable String bots;

    @Option(names = "--strength", paramLabel = "NAME", description = "The bots' play: easy, medium, hard or expert.")
    private @Nullable String strength;

    @Option(names = "--rounds", paramLabel = "N", description = "The rounds that win a match.")
    private @Nullable String rounds;

    @Option(names = "--demo", description = "The autopilot, or each --bot, plays endlessly.")
    private boolean demo;

    @Mixin
    private BotOptions namedBots;

    @Option(names = "--theme", paramLabel = "NAME", description = "dark, light, high-contrast or lcd.")
    private @Nullable String theme;

    @Option(names = "--motion", paramLabel = "full|reduced", description = "Reduced has no gliding and no effects.")
    private @Nullable String motion;

    @Option(
            names = "--key",
            paramLabel = "ACTION=KEY",
            split = ",",
            description = "Binds up, down, left, right, pause, autopilot, retry, ghost, challenge, mute or quit:"
                    + " --key up=z,left=q")
    private Map<String, String> keys = new LinkedHashMap<>();

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Writes a replay when the game ends. Further games get -2, -3... in their names.")
    private @Nullable Path record;

    @Option(names = "--overwrite", description = "Lets --record replace an earlier replay.")
    private boolean overwrite;

    private final ArcadeBots seats = new ArcadeBots();
    private @Nullable RunRecorder recorder;

    /** Plays until the player quits. */
    public void play(PrintWriter err) {
        try {
            frontend.show(rules.plugins(), this::arcade, err);
        } finally {
            seats.finish();
            namedBots.reportMisses(err);
            rules.plugins().close();
        }
        if (recorder != null && recorder.isEmpty()) {
            err.println("snake: nothing was recorded, as no game ended");
        }
    }

    Arcade.Builder arcade(Store store) {
        Arcade.Builder arcade =
                Arcade.builder().settings(this::applyTo).demo(demo).ghosts(true);
        if (challenge != null) {
            arcade.challenge(challenge);
        }
        if (rules.isBattlesnake()) {
            arcade.rules(battlesnake());
        }
        if (namedBots.count() > 0) {
            seats.seat(arcade, namedBots.pick(rules), firstBotSeat());
        }
        if (seed != null) {
            arcade.seed(seed);
        }
        if (campaign != null) {
            openCampaign(arcade, campaign);
        }
        if (record != null) {
            recorder = new RunRecorder(store, record, overwrite, rules.plugins().providers());
            arcade.onGameOver(recorder);
        }
        return arcade;
    }

    /** The other flags still choose the number of snakes and the speed. */
    private Rules battlesnake() {
        Rules asked = applyTo(Settings.defaults(List::of)).rules();
        return rules.battlesnake(asked.players()).toBuilder()
                .speed(asked.speed())
                .build();
    }

    private int firstBotSeat() {
        return demo
                ? 0
                : new Flags(Settings.defaults(List::of))
                        .set(PEOPLE, people)
                        .settings()
                        .get(PEOPLE);
    }

    /** The named bots sit after the people, and {@code --bots} can add built-in ones. */
    private Settings withRoomForNamedBots(Settings settings) {
        int humans = Math.max(1, firstBotSeat());
        int needed = firstBotSeat() + namedBots.count() - humans;
        if (humans + needed > MOST_SNAKES) {
            throw Failure.usage("a game on screen has up to " + MOST_SNAKES + " snakes; 'snake tournament' takes more");
        }
        Settings seated = settings.with(PEOPLE, humans);
        return seated.with(BOTS, Math.max(needed, bots == null ? 2 - humans : seated.get(BOTS)));
    }

    private void openCampaign(Arcade.Builder arcade, String folder) {
        if (daily
                || demo
                || versus
                || rules.isGiven()
                || namedBots.count() > 0
                || anyGiven(people, bots, strength, rounds, speed, speedUp, seed)) {
            throw Failure.usage("a campaign's levels have their own rules: --campaign takes no rules, players or seed");
        }
        if (folder.isEmpty()) {
            arcade.campaign();
        } else {
            Path path = Path.of(folder);
            Path name = path.toAbsolutePath().normalize().getFileName();
            arcade.campaign(
                    name == null ? folder : name.toString(),
                    LevelFiles.readAll(path, rules.plugins().providers()));
        }
    }

    private Settings applyTo(Settings remembered) {
        Settings settings = new Flags(rules.applyTo(frontend.applyTo(remembered)))
                .set(SPEED, speed)
                .set(SPEED_UP, speedUp)
                .set(PEOPLE, people)
                .set(BOTS, bots)
                .set(STRENGTH, strength)
                .set(ROUNDS, rounds)
                .set(THEME, theme)
                .set(MOTION, motion)
                .set(GHOST, ghost)
                .settings();
        for (Map.Entry<String, String> key : keys.entrySet()) {
            settings = settings.withKey(key.getKey(), key.getValue());
        }
        settings = namedBots.count() > 0 ? withRoomForNamedBots(settings) : settings;
        return settings.with(MODE, mode(settings.get(MODE)));
    }

    private Mode mode(Mode remembered) {
        boolean several = versus
                || anyGiven(people, bots, strength, rounds)
                || namedBots.count() > (demo ? 1 : 0)
                || (!solo
                        && rules.ruleset()
                                .filter(ruleset -> ruleset != Ruleset.SOLO)
                                .isPresent());
        if (daily && (solo || several || rules.isGiven() || anyGiven(speed, speedUp, seed))) {
            throw Failure.usage("the daily game is the same for everyone: --daily takes no rules, players or seed");
        }
        if (challenge != null && (daily || several || demo || rules.isGiven() || anyGiven(speed, speedUp, seed))) {
            throw Failure.usage("a challenge brings its own game: --challenge takes no rules, players or seed");
        }
        if (solo && several) {
            throw Failure.usage("--solo does not go with the flags of versus; to watch one bot alone, add --demo");
        }
        if (daily || several) {
            return daily ? Mode.DAILY : Mode.VERSUS;
        }
        return solo || demo || (seed != null && remembered == Mode.DAILY) ? Mode.SOLO : remembered;
    }

    private static boolean anyGiven(@Nullable Object... flags) {
        return Stream.of(flags).anyMatch(Objects::nonNull);
    }
}
