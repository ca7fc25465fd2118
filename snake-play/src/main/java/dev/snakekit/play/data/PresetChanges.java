package dev.snakekit.play.data;

import dev.snakekit.core.Board;
import dev.snakekit.core.Level;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.text.Names;
import dev.snakekit.play.settings.LevelChoice;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.settings.Size;
import dev.snakekit.play.settings.Speed;
import dev.snakekit.play.words.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Rules in the menu's words: a preset, and what was changed on top of it. Variants and limits are left aside. */
final class PresetChanges {
    private static final List<Rules> PRESETS =
            Stream.of(Preset.values()).map(Preset::rules).toList();

    final List<Message> words = new ArrayList<>();

    private final Rules rules;
    private final Rules preset;
    private Settings said;
    private boolean mayBeExact = true;
    private boolean exact;

    private PresetChanges(Rules rules, Preset from) {
        this.rules = rules;
        this.preset = PRESETS.get(from.ordinal());
        this.said = Settings.defaults(List::of).with(Option.PRESET, from);
        LevelChoice usualLevel = said.get(Option.LEVEL);
        sayBoard();
        // A level's name comes first, and alone stands for the classic game on it.
        int levelWords = rules.level().isPresent() && !said.get(Option.LEVEL).equals(usualLevel) ? 1 : 0;
        if (levelWords == 0 || from != Preset.CLASSIC) {
            words.add(levelWords, Message.value("preset", Names.of(from)));
        }
        saySpeed();
        say(Option.FOODS, rules.foodCount(), Message.of("heading.foods", rules.foodCount()));
        addIf(rules.players() > 1, Message.of("heading.snakes", rules.players()));
        addIf(rules.pointsPerFood() != preset.pointsPerFood(), Message.of("common.points", rules.pointsPerFood()));
        addIf(rules.solidTail() != preset.solidTail(), Message.of("heading.solid-tail"));
        addIf(rules.bonus().isEmpty() && preset.bonus().isPresent(), Message.of("heading.no-bonus"));
    }

    /** The shortest that is exact or, if none is, the one from the classic game. */
    static PresetChanges of(Rules rules) {
        return Stream.of(Preset.values())
                .filter(from -> from == Preset.CLASSIC || scoresAlike(rules, PRESETS.get(from.ordinal())))
                .map(from -> new PresetChanges(rules, from))
                .sorted(Comparator.comparingInt(changes -> changes.words.size()))
                .filter(PresetChanges::check)
                .findFirst()
                .orElseGet(() -> new PresetChanges(rules, Preset.CLASSIC));
    }

    private static boolean scoresAlike(Rules one, Rules other) {
        return one.pointsPerFood() == other.pointsPerFood()
                && one.solidTail() == other.solidTail()
                && one.bonus().equals(other.bonus());
    }

    /** Whether the words stand for these rules and no others. */
    boolean isExact() {
        return exact;
    }

    private void sayBoard() {
        Board board = rules.board();
        if (rules.level().isPresent()) {
            Level level = rules.level().get();
            Optional<Level> builtIn = Level.builtIn().stream()
                    .filter(maze -> maze.name().equals(level.name()))
                    .findFirst();
            // Two levels of the user's may have one name.
            mayBeExact = builtIn.isPresent();
            say(Option.LEVEL, LevelChoice.of(builtIn.orElse(level)), Message.value("level", level.name()));
        } else {
            Size size = new Size(board.width(), board.height());
            say(Option.LEVEL, LevelChoice.NONE, Message.of("heading.open"));
            say(Option.SIZE, size, Message.of("heading.board", size.toString()));
        }
        say(Option.EDGES, board.wraps(), Message.of(board.wraps() ? "heading.wrap" : "heading.walled"));
    }

    private void saySpeed() {
        if (rules.speed() instanceof SpeedCurve curve) {
            Speed speed = new Speed((int) Math.max(1, curve.start().toMillis()));
            boolean speedsUp = curve.shape() != SpeedCurve.Shape.CONSTANT;
            say(Option.SPEED, speed, Headings.of(speed));
            say(Option.SPEED_UP, speedsUp, Message.of(speedsUp ? "heading.speeding-up" : "heading.steady"));
        } else {
            words.add(rules.speed().id().map(Message::literal).orElse(Message.of("heading.custom-speed")));
        }
    }

    private <T> void say(Option<T> option, T value, Message word) {
        if (!said.get(option).equals(value)) {
            words.add(word);
            try {
                said = said.with(option, value);
            } catch (IllegalArgumentException beyondTheMenu) {
                mayBeExact = false;
            }
        }
    }

    private void addIf(boolean applies, Message word) {
        if (applies) {
            words.add(word);
        }
    }

    /** Finds out whether the preset, changed only as the words say, gives these rules. */
    private boolean check() {
        try {
            Rules.Builder built = said.rules().toBuilder()
                    .players(rules.players())
                    .pointsPerFood(rules.pointsPerFood())
                    .solidTail(rules.solidTail());
            if (!(rules.speed() instanceof SpeedCurve)) {
                built.speed(rules.speed());
            }
            exact = mayBeExact
                    && (rules.bonus().isEmpty() ? built.noBonus() : built)
                            .build()
                            .equals(rules);
        } catch (IllegalArgumentException noUsualStart) {
            exact = false;
        }
        return exact;
    }
}
