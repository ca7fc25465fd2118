package dev.snakekit.bench.frontend;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.bot.Autopilot;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import java.time.Duration;
import java.util.ServiceLoader;
import java.util.regex.Pattern;

/** A demo in a real frontend that marks each tick, with its time, on standard output. */
final class Probe implements Bot {
    static final Duration INTERVAL = Duration.ofMillis(40);
    static final Pattern MARK = Pattern.compile("\001(-?\\d+)\002");

    private final Bot autopilot = new Autopilot();
    private int length;
    private int ticksLeft;

    /** Takes a frontend, the board's width and height, the length from which to show the game, and the ticks. */
    public static void main(String[] args) throws Frontend.Unavailable {
        Rules rules = Preset.CLASSIC.rules().toBuilder()
                .board(Board.walled(Integer.parseInt(args[1]), Integer.parseInt(args[2])))
                .speed(SpeedPolicy.constant(INTERVAL))
                .build();
        Probe probe = new Probe();
        Arcade arcade = Arcade.builder()
                .rules(rules)
                .seed(1)
                .demo(true)
                .pilot(() -> probe)
                .build();
        long past = System.nanoTime() - Duration.ofDays(10).toNanos();
        while (probe.length < Integer.parseInt(args[3])) {
            past += INTERVAL.toNanos();
            arcade.advance(past);
        }
        probe.ticksLeft = Integer.parseInt(args[4]);
        for (Frontend frontend : ServiceLoader.load(Frontend.class)) {
            if (frontend.name().equals(args[0])) {
                frontend.run(arcade);
            }
        }
    }

    @Override
    public Direction choose(GameView game, int player) {
        length = game.snake().length();
        if (ticksLeft > 0) {
            ticksLeft--;
            System.out.print("\001" + System.nanoTime() + "\002");
            System.out.flush();
        }
        return autopilot.choose(game, player);
    }
}
