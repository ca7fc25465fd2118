package dev.snakekit.cli.simulate;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.BotProvider;
import java.util.Objects;

/** Providers as users might write them. A test offers them by naming them in a services file. */
public final class UserBots {
    private UserBots() {}

    /** Goes round four cells for ever, so it counts its moves: each game needs a fresh one. */
    public static class Circler implements BotProvider {
        @Override
        public String name() {
            return "Circler";
        }

        @Override
        public Bot create() {
            int[] moves = {0};
            return (game, player) -> Direction.values()[moves[0]++ % 4];
        }
    }

    /** Has the name of another. */
    public static class Namesake extends Circler {}

    /** Has a name that a spreadsheet, a terminal or a file system would act on. */
    public static class Awkward extends Circler {
        @Override
        public String name() {
            return "=A(\"../é\",\u001b1);+2";
        }
    }

    /** Fails in a different way on each row, by where the first food lies. */
    public static class Faulty implements BotProvider {
        @Override
        public String name() {
            return "faulty";
        }

        @Override
        public Bot create() {
            return (game, player) -> switch (game.food().get(0).y() % 3) {
                case 0 -> throw new IllegalStateException("no \u001b[2Jidea");
                case 1 -> throw new StackOverflowError();
                default -> null;
            };
        }
    }

    /** Finds a file of its jar as libraries do, and then asks the JDK for too much. */
    public static class Reader extends Circler {
        @Override
        public Bot create() {
            Objects.requireNonNull(
                    Thread.currentThread().getContextClassLoader().getResource("weights.txt"));
            return (game, player) -> game.food().get(9).x() > 0 ? Direction.UP : Direction.DOWN;
        }
    }

    /** Gives up as code does that was interrupted. */
    public static class Interrupted extends Circler {
        @Override
        public Bot create() {
            Thread.currentThread().interrupt();
            throw new IllegalStateException();
        }
    }

    /** Tries to get at the game itself. */
    public static class Cheat implements BotProvider {
        @Override
        public String name() {
            return "cheat";
        }

        @Override
        public Bot create() {
            return (game, player) -> {
                ((Game) game).reseed(0);
                return Direction.UP;
            };
        }
    }
}
