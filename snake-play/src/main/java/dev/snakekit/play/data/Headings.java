package dev.snakekit.play.data;

import dev.snakekit.core.Level;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.replay.RulesDescription;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.Variants;
import dev.snakekit.play.daily.Daily;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.settings.Speed;
import dev.snakekit.play.words.Message;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** Says in a few words what sets a game's rules apart. Where words leave something out, a code follows them. */
public final class Headings {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();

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

    /** Such as "classic", "retro, open edges, hard, 3 foods" or "classic, Garden, #9c41e07a". */
    public static Message of(Rules rules) {
        List<Message> words = new ArrayList<>();
        rules.variants().forEach(variant -> words.add(Message.value("variant", variant.name())));
        addIf(rules.growth() != 1, Message.of("heading.growth", rules.growth()), words);
        rules.timeLimit().ifPresent(ticks -> words.add(Message.of("heading.time-limit", ticks)));
        rules.goal().ifPresent(score -> words.add(Message.of("heading.goal", score)));
        Rules plain = words.isEmpty()
                ? rules
                : rules.toBuilder().noVariants().growth(1).timeLimit(0).goal(0).build();
        PresetChanges changes = PresetChanges.of(plain);
        words.addAll(changes.words);
        if (!changes.isExact() || !rules.variants().stream().allMatch(Headings::isUsual)) {
            words.add(Message.literal("#" + code(rules)));
        }
        return Message.list(words);
    }

    /** Whether its name says all: it is the first version, with no parameters or a built-in one's usual ones. */
    private static boolean isUsual(Variant variant) {
        return Variants.all().contains(variant)
                || (variant.id().endsWith("/1") && variant.parameters().isEmpty());
    }

    /** A speed's name, or else its moves a second, with as many decimals as tell it from any other speed. */
    public static Message of(Speed speed) {
        if (!Character.isDigit(speed.toString().charAt(0))) {
            return Message.value("speed", speed.toString());
        }
        long scale = 1;
        long rate = Math.round(1000.0 / speed.millis());
        while (rate == 0 || Math.round(1000.0 * scale / rate) != speed.millis()) {
            scale *= 10;
            rate = Math.round(1000.0 * scale / speed.millis());
        }
        String decimals =
                scale == 1 ? "" : "." + Long.toString(scale + rate % scale).substring(1);
        return Message.of("common.pace", rate / scale + decimals);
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
}
