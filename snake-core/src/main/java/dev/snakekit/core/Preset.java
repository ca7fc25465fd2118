package dev.snakekit.core;

import static java.time.Duration.ofMillis;

import dev.snakekit.core.Starts.Placement;
import java.util.List;

/** Ready-made rules. Change any of them with {@code rules().toBuilder()}; the start follows a change of board. */
public enum Preset {
    /** 20x16, speeding up gently, with bonus food. */
    CLASSIC,
    /** 10x10 and slow, from a random cell. */
    POCKET,
    /** 151x61, at top speed after eight foods. */
    RUSH,
    /** 30x30, ten points a food, with a solid tail. */
    MOBILE,
    /** 30x30 and steady, with a solid tail. */
    RETRO,
    /** The first of the {@linkplain Level#builtIn() built-in mazes}, with bonus food. */
    MAZES;

    /** Builds this preset's rules. */
    public Rules rules() {
        Rules.Builder rules = Rules.builder();
        return (switch (this) {
                    case CLASSIC ->
                        rules.speed(SpeedPolicy.linear(ofMillis(150), ofMillis(2), ofMillis(70)))
                                .bonus(BonusRules.STANDARD);
                    case POCKET ->
                        rules.board(Board.walled(10, 10))
                                .randomStart(new RandomStart(1, 1, List.of(Direction.DOWN)))
                                .speed(SpeedPolicy.constant(ofMillis(500)));
                    case RUSH ->
                        rules.board(Board.walled(151, 61))
                                .placement(Placement.CORNER)
                                .speed(SpeedPolicy.accelerating(ofMillis(200), ofMillis(5), ofMillis(40)));
                    case MOBILE ->
                        rules.board(Board.walled(30, 30))
                                .placement(Placement.CENTRE)
                                .pointsPerFood(10)
                                .solidTail(true);
                    case RETRO ->
                        rules.board(Board.walled(30, 30))
                                .placement(Placement.CORNER)
                                .speed(SpeedPolicy.constant(ofMillis(200)))
                                .solidTail(true);
                    case MAZES ->
                        rules.level(Level.builtIn().get(0))
                                .speed(SpeedPolicy.constant(ofMillis(120)))
                                .bonus(BonusRules.STANDARD);
                })
                .build();
    }
}
