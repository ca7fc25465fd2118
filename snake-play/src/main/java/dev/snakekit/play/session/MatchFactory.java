package dev.snakekit.play.session;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Start;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.play.campaign.Campaign;
import dev.snakekit.play.daily.Daily;
import dev.snakekit.play.match.BotController;
import dev.snakekit.play.match.Controller;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.session.ArcadeConfig.NamedBot;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Makes new games from the host's configuration and the player's settings. */
public final class MatchFactory {
    /** Short enough to read off the end screen and type as a flag. */
    private static final int SEEDS = 1_000_000_000;

    private static final int MOST_DRAWS = 100;

    private final ArcadeConfig config;
    private int demoGames;

    MatchFactory(ArcadeConfig config) {
        this.config = config;
    }

    /** Throws {@link IllegalArgumentException} if the settings cannot be played. */
    public Rules rules(Settings settings) {
        return config.rules().or(() -> day(settings).map(Daily::rules)).orElseGet(settings::rules);
    }

    public Lineup lineup(Rules rules, Settings settings) {
        return new Lineup(
                config.demo() ? 1 : Math.min(rules.players(), settings.get(Option.PEOPLE)),
                settings.get(Option.STRENGTH),
                botNames(rules),
                Collections.nCopies(rules.players(), 0),
                settings.get(Option.ROUNDS),
                day(settings),
                Optional.empty());
    }

    /** Today by UTC, if the daily game is asked for. */
    private Optional<LocalDate> day(Settings settings) {
        return config.rules().isEmpty() && settings.get(Option.MODE) == Mode.DAILY
                ? Optional.of(LocalDate.ofEpochDay(
                        TimeUnit.MILLISECONDS.toDays(config.calendar().millis())))
                : Optional.empty();
    }

    Match create(Settings settings) {
        Rules rules = rules(settings);
        Lineup lineup = lineup(rules, settings);
        // Midnight may have come between the two.
        return create(lineup.daily().map(Daily::rules).orElse(rules), lineup);
    }

    Match create(Rules rules, Lineup lineup) {
        long seed = lineup.stage().isPresent()
                ? Campaign.SEED
                : lineup.daily().map(Daily::seed).orElseGet(() -> seed(rules, lineup));
        Match match = seat(new Recorder(rules, seed), lineup);
        if (config.demo() && lineup.isPerson(0)) {
            handOver(match);
        }
        return match;
    }

    /** A game for one person with those rules and that seed, whatever the settings say. */
    Match solo(Rules rules, long seed) {
        return seat(new Recorder(rules, seed), Lineup.fromNotes(1, Map.of()).withNamedBots(botNames(rules)));
    }

    /** Whether each game of that kind gets a seed of its own. */
    public boolean drawsSeedFor(Lineup lineup) {
        return config.seed().isEmpty()
                && lineup.daily().isEmpty()
                && lineup.stage().isEmpty();
    }

    /** Continues a saved game, with this host's bots in place of any that played it. */
    public Match resume(Recorder saved) {
        Rules rules = saved.game().rules();
        Lineup lineup = Lineup.fromNotes(rules.players(), saved.replay().notes());
        return seat(saved, lineup.withNamedBots(botNames(rules)));
    }

    /** Gives the first snake to the autopilot. */
    public void handOver(Match match) {
        match.handOver(controller(match.game(), 0, config.pilot()));
    }

    private Match seat(Recorder recorder, Lineup lineup) {
        return new Match(recorder, lineup, player -> {
            NamedBot named = config.bots().get(player);
            return controller(recorder.game(), player, named == null ? lineup.strength()::create : named.factory());
        });
    }

    private Controller controller(GameView game, int player, Supplier<? extends Bot> factory) {
        return new BotController(game, player, factory, config.host()::queueBotMove, config.botsThinkAhead());
    }

    private Map<Integer, String> botNames(Rules rules) {
        return config.bots().entrySet().stream()
                .filter(seat -> seat.getKey() < rules.players())
                .collect(Collectors.toMap(
                        Map.Entry::getKey, seat -> seat.getValue().name()));
    }

    Match nextRound(Match ended) {
        return create(ended.game().rules(), ended.lineup());
    }

    /** Where the seed deals the starts, two people must keep their sides, and so their keys, from round to round. */
    private long seed(Rules rules, Lineup lineup) {
        long seed = seed();
        boolean matters = rules.players() > 2
                && rules.level().isEmpty()
                && lineup.personSeats().size() == 2;
        for (int draw = 0; matters && draw < MOST_DRAWS && !areOnTheirSides(rules.starts(seed)); draw++) {
            seed = seed();
        }
        return seed;
    }

    private static boolean areOnTheirSides(List<Start> starts) {
        return starts.get(0).heading() == Direction.RIGHT && starts.get(1).heading() == Direction.LEFT;
    }

    /** A given seed serves every game, so that a player can try the same one again; a demo counts up from it. */
    private long seed() {
        return config.seed().isPresent()
                ? config.seed().getAsLong() + (config.demo() ? demoGames++ : 0)
                : ThreadLocalRandom.current().nextInt(SEEDS);
    }
}
