package dev.snakekit.play;

import dev.snakekit.core.Event;
import dev.snakekit.core.Providers;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Autopilot;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.play.campaign.Campaign;
import dev.snakekit.play.challenge.ChallengeCode;
import dev.snakekit.play.challenge.Refusal;
import dev.snakekit.play.data.StoreAccess;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.session.ArcadeConfig;
import dev.snakekit.play.session.ArcadeConfig.NamedBot;
import dev.snakekit.play.session.HostCalls;
import dev.snakekit.play.session.Listeners;
import dev.snakekit.play.settings.Language;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.sound.Speaker;
import dev.snakekit.play.store.Store;
import dev.snakekit.play.words.Texts;
import java.time.Clock;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What an {@link Arcade.Builder} has been told so far, and the configuration that it adds up to. */
final class ArcadeDraft {
    private static final int LONGEST_NAME = 20;

    Optional<Store> store = Optional.empty();
    Providers providers = Providers.builtIn();
    int bestScore;
    Optional<Rules> rules = Optional.empty();
    OptionalLong seed = OptionalLong.empty();
    UnaryOperator<Settings> overrides = UnaryOperator.identity();
    Optional<Theme> theme = Optional.empty();
    Supplier<? extends Bot> pilot = Autopilot::new;
    final Map<Integer, NamedBot> bots = new HashMap<>();

    @Nullable
    Executor botExecutor;

    boolean menu = true;
    boolean statusLine = true;
    boolean panels = true;
    Optional<Language> localLanguage = Optional.empty();
    Optional<Language> language = Optional.empty();
    final Map<Language, Map<String, String>> texts = new HashMap<>();
    Optional<Speaker> speaker = Optional.empty();
    boolean ghosts;
    Optional<String> challenge = Optional.empty();
    String challengeLink = "";
    boolean demo;
    Optional<Replay> watch = Optional.empty();
    Optional<Campaign> campaign = Optional.empty();
    boolean canQuit;
    Clock calendar = Clock.systemUTC();
    Consumer<Event> onEvent = event -> {};
    IntConsumer onScore = score -> {};
    Consumer<Phase> onPhase = phase -> {};
    Consumer<Replay> onGameOver = replay -> {};

    void seat(int seat, String name, Supplier<? extends Bot> bot) {
        requireSeat(seat, Rules.MAX_PLAYERS);
        String shown = PlainText.of(name, LONGEST_NAME);
        if (shown.isEmpty()) {
            throw new IllegalArgumentException("the bot in seat " + seat + " needs a name");
        }
        bots.put(seat, new NamedBot(shown, bot));
    }

    void replaceTexts(Language in, Map<String, String> replacements) {
        Map<String, String> all = new HashMap<>(texts.getOrDefault(in, Map.of()));
        replacements.forEach((key, text) -> all.put(key, Texts.checked(key, text)));
        texts.put(in, all);
    }

    private static void requireSeat(int seat, int seats) {
        if (seat < 0 || seat >= seats) {
            throw new IllegalArgumentException("a seat must be from 0 to " + (seats - 1) + ", not " + seat);
        }
    }

    ArcadeConfig config(HostCalls host) {
        UnaryOperator<Settings> asked = overrides;
        Optional<Theme> look = theme;
        Optional<Language> spoken = language;
        UnaryOperator<Settings> changes = remembered -> {
            Settings themed = look.isEmpty() ? remembered : remembered.with(Option.THEME, look.get());
            return asked.apply(spoken.isEmpty() ? themed : themed.with(Option.LANGUAGE, spoken.get()));
        };
        rules.ifPresent(given -> bots.keySet().forEach(seat -> requireSeat(seat, given.players())));
        Store used = store.orElseGet(Store::inMemory);
        used.addProviders(rules.map(providers::with).orElse(providers));
        return new ArcadeConfig(
                StoreAccess.contents(used),
                bestScore,
                rules,
                seed,
                rules.isEmpty() ? changes : remembered -> changes.apply(remembered.with(Option.PEOPLE, 1)),
                pilot,
                demo,
                watch,
                campaign,
                canQuit,
                calendar,
                Collections.unmodifiableMap(new HashMap<>(bots)),
                botExecutor != null,
                menu && panels,
                statusLine,
                panels,
                localLanguage,
                Collections.unmodifiableMap(new HashMap<>(texts)),
                speaker,
                ghosts || challenge.isPresent(),
                challenge.map(
                        code -> readChallenge(code, StoreAccess.contents(used).providers())),
                challengeLink,
                host);
    }

    private Replay readChallenge(String code, Providers providers) {
        if (demo || watch.isPresent() || campaign.isPresent()) {
            throw new IllegalArgumentException("a challenge does not go with a demo, a replay or a campaign");
        }
        try {
            Replay game = new ChallengeCode(code, providers).read();
            if (!rules.orElse(game.rules()).equals(game.rules())) {
                throw new IllegalArgumentException(Texts.ENGLISH.get("challenge.other-rules"));
            }
            return game;
        } catch (Refusal refusal) {
            throw new IllegalArgumentException(Texts.ENGLISH.get(refusal.reason()), refusal);
        }
    }

    Listeners listeners(HostCalls host) {
        return new Listeners(host, onEvent, onScore, onPhase, onGameOver);
    }
}
