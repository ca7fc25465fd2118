package dev.snakekit.core;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A game in progress. It is mutable and belongs to one thread at a time; give each thread its own {@link #copy()}.
 * Stepping, restarting and {@link #copyFrom} allocate nothing. It knows no clock: call {@link #step(Direction)} as
 * fast as you like, or once every {@link #interval()}.
 */
public final class Game implements GameView {
    private final Rules rules;
    private final Board board;
    private final byte[] grid;
    private final SplitMix64 random = new SplitMix64();
    private final Pantry pantry;
    private final Snake[] snakes;
    private final Snake first;
    private final Direction[] loneMove = new Direction[1];
    private final Optional<RandomStart> randomStart;

    private long ticks;
    private boolean over;

    /** On ticks before this one, a lone snake's move to an empty cell changes nothing else. */
    private long quietUntil;

    private Game(Rules rules) {
        this.rules = rules;
        this.board = rules.board();
        this.grid = board.terrain.clone();
        this.pantry = new Pantry(rules, grid, random);
        this.randomStart = rules.randomStart();
        this.snakes = new Snake[rules.players()];
        for (int player = 0; player < snakes.length; player++) {
            snakes[player] = new Snake(board, grid, player);
        }
        this.first = snakes[0];
    }

    /** A new game. The same rules, seed and moves always give the same game. */
    public static Game start(Rules rules, long seed) {
        Game game = new Game(rules);
        game.setUp(seed);
        return game;
    }

    /**
     * Plays one tick of a lone snake. Asking it to turn back means going straight on.
     *
     * @throws IllegalStateException if the game is over or has several snakes
     */
    public Outcome step(Direction move) {
        Snake snake = first;
        int heading = snake.turned(move);
        int ahead = snake.head + board.offsets[heading];
        // Nearly every tick is this one, in which steps 4 to 7 have nothing to do.
        if (grid[ahead] == Grid.EMPTY && ticks + 1 < quietUntil) {
            ticks++;
            snake.heading = heading;
            snake.leaveHead();
            snake.leaveTail();
            snake.enter(ahead);
            return Outcome.MOVED;
        }
        if (snakes.length > 1) {
            throw new IllegalStateException("this game has " + snakes.length + " snakes: give each a move");
        }
        loneMove[0] = move;
        step(loneMove);
        return snake.outcome;
    }

    /**
     * Plays one tick, in which all snakes move at once. Each then has its {@link Snake#outcome()}.
     *
     * @param moves one for each player; those of the dead are ignored
     * @throws IllegalStateException if the game is over
     * @throws IllegalArgumentException if the number of moves is not the number of players
     */
    public void step(Direction[] moves) {
        requireTick(moves);
        int movers = living();
        ticks++;
        for (int player = 0; player < snakes.length; player++) {
            if (has(movers, player)) {
                Snake snake = snakes[player];
                snake.heading = snake.turned(moves[player]);
                snake.target = board.next(snake.head, snake.heading);
            }
        }
        for (int player = 0; player < snakes.length; player++) {
            if (has(movers, player)) {
                snakes[player].outcome = judge(player, movers);
            }
        }
        move(movers);
        pantry.restock(ticks);
        settle();
    }

    private void requireTick(Direction[] moves) {
        if (over) {
            throw new IllegalStateException("the game is over");
        }
        if (moves.length != snakes.length) {
            throw new IllegalArgumentException("expected " + snakes.length + " moves, not " + moves.length);
        }
        for (int player = 0; player < snakes.length; player++) {
            if (snakes[player].isAlive()) {
                Objects.requireNonNull(moves[player], "a living snake needs a move");
            }
        }
    }

    /** Judges a move on the grid as it was before the tick, so the order of the players cannot matter. */
    private Outcome judge(int player, int movers) {
        Snake snake = snakes[player];
        byte met = grid[snake.target];
        if (met == Grid.WALL) {
            return Outcome.HIT_WALL;
        }
        if (Grid.isSnake(met)) {
            Snake owner = snakes[Grid.player(met)];
            boolean swapping = owner != snake && snake.target == owner.head && owner.target == snake.head;
            if (swapping || !isLeaving(owner, snake.target, owner.target)) {
                return owner == snake ? Outcome.HIT_SELF : Outcome.HIT_SNAKE;
            }
        }
        for (int other = 0; other < snakes.length; other++) {
            Snake rival = snakes[other];
            if (other != player && has(movers, other) && rival.target == snake.target) {
                if (rival.length() >= snake.length()) {
                    return Outcome.HIT_SNAKE;
                }
            }
        }
        return met == Grid.FOOD ? Outcome.ATE : met == Grid.BONUS ? Outcome.ATE_BONUS : Outcome.MOVED;
    }

    /** Whether {@code cell} is the tail of a snake heading for {@code target}, and may be followed. */
    private boolean isLeaving(Snake snake, int cell, int target) {
        return cell == snake.tail && grid[target] != Grid.FOOD && !rules.solidTail();
    }

    /** Every cell that is given up is cleared before any head enters one. */
    private void move(int movers) {
        for (int player = 0; player < snakes.length; player++) {
            Snake snake = snakes[player];
            if (snake.isAlive()) {
                snake.leaveHead();
                if (snake.outcome != Outcome.ATE) {
                    snake.leaveTail();
                }
            } else if (has(movers, player) && snakes.length > 1) {
                snake.erase();
            }
        }
        for (Snake snake : snakes) {
            if (snake.outcome == Outcome.ATE) {
                snake.addPoints(pantry.eatFood(snake.target));
            } else if (snake.outcome == Outcome.ATE_BONUS) {
                snake.addPoints(pantry.eatBonus());
            }
            if (snake.isAlive()) {
                snake.enter(snake.target);
            }
        }
    }

    /** Decides whether the game has ended, and how long it can stay on the short path. */
    private void settle() {
        if (pantry.isEmpty()) {
            for (Snake snake : snakes) {
                snake.outcome = snake.isAlive() ? Outcome.FILLED_BOARD : snake.outcome;
            }
        }
        over = pantry.isEmpty() || Integer.bitCount(living()) < Math.min(2, snakes.length);
        quietUntil = snakes.length == 1 && first.outcome == Outcome.MOVED ? pantry.nextRestock() : 0;
    }

    /** A bit for each living player. */
    private int living() {
        int living = 0;
        for (int player = 0; player < snakes.length; player++) {
            living |= snakes[player].isAlive() ? 1 << player : 0;
        }
        return living;
    }

    private static boolean has(int players, int player) {
        return (players >> player & 1) != 0;
    }

    /** Begins again, exactly as {@code Game.start(rules(), seed)} would. */
    public void restart(long seed) {
        for (Snake snake : snakes) {
            snake.erase();
        }
        setUp(seed);
    }

    private void setUp(long seed) {
        pantry.clear();
        reseed(seed);
        ticks = 0;
        if (randomStart.isPresent()) {
            layRandomly(randomStart.get());
        } else {
            for (int player = 0; player < snakes.length; player++) {
                Start start = rules.starts().get(player);
                lay(snakes[player], board.index(start.head()), start.heading().ordinal(), start.length());
            }
        }
        pantry.restock(0);
        settle();
    }

    private void layRandomly(RandomStart start) {
        int head;
        int heading;
        do {
            head = rules.playable[random.nextInt(rules.playable.length)];
            heading = start.headings()
                    .get(random.nextInt(start.headings().size()))
                    .ordinal();
        } while (!start.allows(board, head, heading));
        lay(first, head, heading, start.length());
    }

    private void lay(Snake snake, int head, int heading, int length) {
        snake.hatch(Starts.tail(board, head, heading, length), heading);
        while (snake.head != head) {
            snake.leaveHead();
            snake.enter(board.adjacent(snake.head, heading));
        }
    }

    /** Changes where future food and bonuses will appear, and nothing else. */
    public void reseed(long seed) {
        random.state = seed;
    }

    /** An independent game that, given the same moves, continues exactly as this one does. */
    public Game copy() {
        Game copy = new Game(rules);
        copy.copyFrom(this);
        return copy;
    }

    @Override
    public Game copy(long seed) {
        Game copy = copy();
        copy.reseed(seed);
        return copy;
    }

    /**
     * Makes this game an independent copy of {@code other}, future food included.
     *
     * @throws IllegalArgumentException if the rules differ
     */
    public void copyFrom(Game other) {
        if (other == this) {
            return;
        }
        if (!rules.equals(other.rules)) {
            throw new IllegalArgumentException("cannot copy a game with other rules: " + other.rules);
        }
        System.arraycopy(other.grid, 0, grid, 0, grid.length);
        for (int player = 0; player < snakes.length; player++) {
            snakes[player].copyFrom(other.snakes[player]);
        }
        pantry.copyFrom(other.pantry);
        random.state = other.random.state;
        ticks = other.ticks;
        over = other.over;
        quietUntil = other.quietUntil;
    }

    @Override
    public Rules rules() {
        return rules;
    }

    @Override
    public int players() {
        return snakes.length;
    }

    @Override
    public Snake snake(int player) {
        return snakes[player];
    }

    @Override
    public List<Cell> food() {
        return pantry.food();
    }

    @Override
    public Optional<Bonus> bonus() {
        return pantry.bonus(ticks);
    }

    @Override
    public int foodEaten() {
        return pantry.eaten();
    }

    @Override
    public long ticks() {
        return ticks;
    }

    @Override
    public Duration interval() {
        return rules.interval(pantry.eaten());
    }

    @Override
    public boolean isOver() {
        return over;
    }

    @Override
    public OptionalInt winner() {
        int living = living();
        if (!over || (snakes.length == 1 && living == 0)) {
            return OptionalInt.empty();
        }
        if (Integer.bitCount(living) == 1) {
            return OptionalInt.of(Integer.numberOfTrailingZeros(living));
        }
        int best = 0;
        boolean shared = false;
        for (int player = 1; player < snakes.length; player++) {
            if (snakes[player].score() >= snakes[best].score()) {
                shared = snakes[player].score() == snakes[best].score();
                best = player;
            }
        }
        return shared ? OptionalInt.empty() : OptionalInt.of(best);
    }

    @Override
    public Content contentAt(int x, int y) {
        return Content.of(Grid.codeAt(board, grid, x, y));
    }

    @Override
    public boolean isSafe(int player, Direction move) {
        Snake snake = snakes[player];
        int target = board.next(snake.head, snake.turned(move));
        byte met = grid[target];
        return snake.isAlive() && met != Grid.WALL && (!Grid.isSnake(met) || isLeaving(snake, target, target));
    }

    @Override
    public void observe(int player, int radius, byte[] out) {
        long side = 2L * radius + 1;
        if (radius < 0 || side > Character.MAX_VALUE || side * side > out.length) {
            throw new IllegalArgumentException("cannot observe radius " + radius + " into " + out.length + " bytes");
        }
        int head = snakes[player].head;
        Grid.copyWindow(board, grid, board.x(head) - radius, board.y(head) - radius, (int) side, out);
    }

    /**
     * The board as text, a line a row: {@code .} floor, {@code #} wall, {@code @} portal, {@code *} food, {@code $}
     * bonus, {@code ^ > v <} a head, and {@code u r d l} a segment with the way to the next one towards its head.
     */
    @Override
    public String toString() {
        return TextBoard.print(this);
    }
}
