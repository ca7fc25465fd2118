package dev.snakekit.play.session;

import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.replay.RulesDescription;
import dev.snakekit.play.campaign.Campaign;
import dev.snakekit.play.data.StoreContents;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.settings.Language;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.sound.Speaker;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** What the host asked of an arcade; its builder documents each part. */
public record ArcadeConfig(
        StoreContents store,
        int bestScore,
        Optional<Rules> rules,
        OptionalLong seed,
        UnaryOperator<Settings> overrides,
        Supplier<? extends Bot> pilot,
        boolean demo,
        Optional<Replay> watch,
        Optional<Campaign> campaign,
        boolean canQuit,
        Clock calendar,
        Map<Integer, NamedBot> bots,
        boolean botsThinkAhead,
        boolean menu,
        boolean statusLine,
        boolean panels,
        Optional<Language> localLanguage,
        Map<Language, Map<String, String>> texts,
        Optional<Speaker> speaker,
        boolean ghosts,
        Optional<Replay> challenge,
        String challengeLink,
        HostCalls host) {
    /** A bot that the host has given a seat. */
    public record NamedBot(String name, Supplier<? extends Bot> factory) {}

    /** The host's best score if it is one for that game, or else 0. */
    int bestScore(Match match) {
        Rules its = rules.orElseGet(Preset.CLASSIC::rules);
        return match.lineup().daily().isEmpty() && match.game().rules().equals(its) ? bestScore : 0;
    }

    /** A game that a bot leads saves nothing, and a replay cannot hold a custom speed policy that has no id. */
    public boolean keepsSaves() {
        return !demo
                && !bots.containsKey(0)
                && rules.map(RulesDescription::isComplete).orElse(true);
    }

    /** A host that gave rules is played by no others, though the places where many snakes start may differ. */
    public boolean canContinue(Replay save) {
        return rules.isEmpty() || isPlayedBy(rules.get(), save);
    }

    /** Whether the save is a game such as that new one: its rules, its players, its day and any seed asked for. */
    Predicate<Replay> savesLike(Match asked) {
        Rules rules = asked.game().rules();
        Lineup lineup = asked.lineup();
        OptionalLong seed = lineup.daily().isPresent() ? OptionalLong.empty() : seed();
        return save -> {
            Lineup saved = Lineup.fromNotes(save.rules().players(), save.notes());
            return isPlayedBy(rules, save)
                    && save.seed() == seed.orElse(save.seed())
                    && saved.daily().equals(lineup.daily())
                    && saved.stage().isEmpty()
                    && saved.people() == lineup.people()
                    && (!lineup.isVersus() || saved.winsNeeded() == lineup.winsNeeded())
                    && (lineup.people() == rules.players() || saved.strength() == lineup.strength());
        };
    }

    /** The default starts of three or more snakes depend on the release that saved the game. */
    private static boolean isPlayedBy(Rules rules, Replay save) {
        Rules saved = save.rules();
        return rules.players() < 3 ? rules.equals(saved) : butStarts(rules).equals(butStarts(saved));
    }

    private static List<Object> butStarts(Rules rules) {
        return List.of(
                rules.players(),
                RulesDescription.of(rules).lines().stream()
                        .filter(line -> !line.key().equals("start"))
                        .toList());
    }
}
