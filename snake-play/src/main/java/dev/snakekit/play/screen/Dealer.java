package dev.snakekit.play.screen;

import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Makes new games from the host's plan and the player's settings. */
final class Dealer {
    /** Short enough to read off the end screen and type as a flag. */
    private static final int SEEDS = 1_000_000_000;

    private final Plan plan;
    private int dealt;

    Dealer(Plan plan) {
        this.plan = plan;
    }

    /** Throws {@link IllegalArgumentException} if the settings cannot be played. */
    Rules rules(Settings settings) {
        return plan.rules().orElseGet(settings::rules);
    }

    Lineup lineup(Rules rules, Settings settings) {
        boolean daily = plan.rules().isEmpty() && settings.get(Option.MODE) == Mode.DAILY;
        return Lineup.of(
                rules.players(),
                plan.demo() ? 1 : Math.min(rules.players(), settings.get(Option.PEOPLE)),
                settings.get(Option.STRENGTH),
                settings.get(Option.ROUNDS),
                daily ? Optional.of(LocalDate.ofInstant(plan.calendar().instant(), ZoneOffset.UTC)) : Optional.empty());
    }

    Match deal(Rules rules, Lineup lineup) {
        Match match =
                new Match(new Recorder(rules, lineup.daily().map(Dealer::seedOf).orElseGet(this::seed)), lineup);
        if (plan.demo()) {
            match.pilot(plan.pilot().get());
        }
        return match;
    }

    Match nextRound(Match ended) {
        return deal(ended.game().rules(), ended.lineup());
    }

    /** A given seed serves every game, so that a player can try the same one again; a demo counts up from it. */
    private long seed() {
        return plan.seed().isPresent()
                ? plan.seed().getAsLong() + (plan.demo() ? dealt++ : 0)
                : ThreadLocalRandom.current().nextInt(SEEDS);
    }

    private static long seedOf(LocalDate day) {
        return day.getYear() * 10_000L + day.getMonthValue() * 100L + day.getDayOfMonth();
    }
}
