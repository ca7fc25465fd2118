package dev.snakekit.play.data;

import dev.snakekit.core.Board;
import dev.snakekit.core.Level;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.replay.RulesDescription;
import dev.snakekit.core.text.Millis;
import dev.snakekit.core.text.Names;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.Variants;
import dev.snakekit.play.daily.Daily;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.words.Message;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says in a few words what sets a game's rules apart. Where words leave something out, a code follows them. */
public final class Headings {
    private static final List<Rules> PRESETS =
            Stream.of(Preset.values()).map(Preset::rules).toList();
    private static final Rules CLASSIC = PRESETS.get(Preset.CLASSIC.ordinal());

    private Headings() {}

    /** The heading of that game's rules or, for a daily game, its day and for a campaign's, its level. */
    public static Message of(Replay replay) {
        Rules rules = replay.rules();
        Lineup lineup = Lineup.fromNotes(rules.players(), replay.notes());
        if (lineup.stage().isPresent()) {
            Message name = Message.value("level", rules.level().map(Level::name).orElse(""));
            return Message.of("heading.campaign", lineup.stage().get().number(), name);
        }
        return lineup.daily().map(day -> daily(day, rules)).orElseGet(() -> of(rules));
    }

    /** The first release's daily was the classic game, and is headed by its day alone. */
    private static Message daily(LocalDate day, Rules rules) {
        List<Message> words = new ArrayList<>(List.of(Message.of("heading.daily", day)));
        if (rules.equals(Daily.rules(day))) {
            rules.variants().forEach(variant -> words.add(Message.value("variant", variant.name())));
        } else if (!rules.equals(CLASSIC)) {
            words.add(of(rules));
        }
        return Message.list(words);
    }

    /** Such as "classic", "20x16, wrap, 120 ms, 3 foods" or "20x16, 150-70 ms, #9c41e07a". */
    public static Message of(Rules rules) {
        List<Message> words = new ArrayList<>();
        rules.variants().forEach(variant -> words.add(Message.value("variant", variant.name())));
        addIf(rules.growth() != 1, Message.of("heading.growth", rules.growth()), words);
        rules.timeLimit().ifPresent(ticks -> words.add(Message.of("heading.time-limit", ticks)));
        rules.goal().ifPresent(score -> words.add(Message.of("heading.goal", score)));
        Rules plain = words.isEmpty()
                ? rules
                : rules.toBuilder().noVariants().growth(1).timeLimit(0).goal(0).build();
        words.addAll(
                PRESETS.contains(plain)
                        ? List.of(Message.value("preset", Names.of(Preset.values()[PRESETS.indexOf(plain)])))
                        : wordsOf(plain));
        if (!(PRESETS.contains(plain) || isAllSaid(plain))
                || !rules.variants().stream().allMatch(Headings::isUsual)) {
            words.add(Message.literal("#" + code(rules)));
        }
        return Message.list(words);
    }

    /** Whether its name says all: it is the first version, with no parameters or a built-in one's usual ones. */
    private static boolean isUsual(Variant variant) {
        return Variants.all().contains(variant)
                || (variant.id().endsWith("/1") && variant.parameters().isEmpty());
    }

    private static List<Message> wordsOf(Rules rules) {
        Board board = rules.board();
        List<Message> words = new ArrayList<>();
        words.add(rules.level()
                .map(level -> Message.value("level", level.name()))
                .orElse(Message.literal(board.width() + "x" + board.height())));
        addIf(rules.players() > 1, Message.of("heading.snakes", rules.players()), words);
        addIf(board.wraps(), Message.value("edges", "wrap"), words);
        words.add(
                rules.speed() instanceof SpeedCurve curve
                        ? speed(curve)
                        : rules.speed().id().map(Message::literal).orElse(Message.of("heading.custom-speed")));
        addIf(rules.foodCount() > 1, Message.of("heading.foods", rules.foodCount()), words);
        addIf(rules.pointsPerFood() != 1, Message.of("common.points", rules.pointsPerFood()), words);
        addIf(rules.solidTail(), Message.of("heading.solid-tail"), words);
        addIf(rules.bonus().isEmpty(), Message.of("heading.no-bonus"), words);
        return words;
    }

    private static void addIf(boolean applies, Message word, List<Message> words) {
        if (applies) {
            words.add(word);
        }
    }

    /** The same for equal rules in every run and release, unlike their hash code. It names score folders too. */
    static String code(Rules rules) {
        return Integer.toHexString(RulesDescription.of(rules).toString().hashCode());
    }

    /** Whether the classic rules, changed only as the words say, are these. */
    private static boolean isAllSaid(Rules rules) {
        Board board = rules.board();
        Rules.Builder said = CLASSIC.toBuilder().board(Board.walled(board.width(), board.height()));
        if (rules.level().isPresent()) {
            Optional<Level> builtIn = Level.builtIn().stream()
                    .filter(level -> level.name().equals(rules.level().get().name()))
                    .findFirst();
            if (builtIn.isEmpty()) {
                return false;
            }
            said.level(builtIn.get());
        }
        try {
            return (rules.bonus().isEmpty() ? said.noBonus() : said)
                    .players(rules.players())
                    .wrap(board.wraps())
                    .speed(rules.speed() instanceof SpeedCurve curve ? usual(curve) : rules.speed())
                    .foodCount(rules.foodCount())
                    .pointsPerFood(rules.pointsPerFood())
                    .solidTail(rules.solidTail())
                    .build()
                    .equals(rules);
        } catch (IllegalArgumentException noUsualStart) {
            return false;
        }
    }

    /** The curve between the same ends that the menu would make: classic's, scaled. */
    private static SpeedPolicy usual(SpeedCurve curve) {
        SpeedCurve classic = (SpeedCurve) CLASSIC.speed();
        double scale = (double) curve.start().toMillis() / classic.start().toMillis();
        Duration step = Duration.ofMillis(Math.max(1, Math.round(classic.step().toMillis() * scale)));
        Duration last = curve.interval(Integer.MAX_VALUE);
        return last.equals(curve.start()) ? SpeedPolicy.constant(last) : SpeedPolicy.linear(curve.start(), step, last);
    }

    private static Message speed(SpeedCurve curve) {
        Duration last = curve.interval(Integer.MAX_VALUE);
        return Message.of(
                "common.millis",
                Millis.write(curve.start()) + (last.equals(curve.start()) ? "" : "-" + Millis.write(last)));
    }
}
