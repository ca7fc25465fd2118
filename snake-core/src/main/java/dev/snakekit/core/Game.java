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
    private final FreeCells free;
    private final Pantry pantry;
    private final Referee referee;
    private final Snake[] snakes;
    private final Snake first;
    private final Direction[] loneMove = new Direction[1];

    /** Rules last found equal to this game's, which takes as long as reading the board. */
    private Rules equalRules;

    private long ticks;
    private boolean over;

    /** On ticks before this one, a lone snake's move to an empty cell changes nothing else. */
    private long quietUntil;

    private Game(Rules rules) {
        this.rules = rules;
        this.equalRules = rules;
        this.board = rules.board();
        this.grid = board.terrain.clone();
        this.free = new FreeCells(rules.playable, grid, random);
        this.pantry = new Pantry(rules, grid, free, random);
        this.snakes = new Snake[rules.players()];
        for (int player = 0; player < snakes.length; player++) {
            snakes[player] = new Snake(board, grid, player);
        }
        this.first = snakes[0];
        this.referee = new Referee(rules, snakes, grid);
    }

    /** A new game. The same rules, seed and moves always give the same game. */
    public static Game start(Rules rules, long seed) {
        Game game = new Game(rules);
        game.setUp(seed);
        return game;
    }

    /**
     * A game in the position that {@code text} shows, as {@link #toString()} prints it, with seed 0. Its rules are the
     * builder's defaults on that board, with as much food as is drawn, and the standard bonus if one is drawn.
     *
     * @throws IllegalArgumentException if the text is not a position, with a message that names the cell or line
     */
    public static Game parse(String text) {
        TextPosition position = new TextPosition(text);
        return layOut(position, position.rules(), 0);
    }

    /**
     * A game of these rules in the position that {@code text} shows. Indentation and blank lines are ignored. Ticks and
     * scores begin at 0, a bonus is fresh and of the first kind, and missing food is drawn from the seed.
     *
     * @throws IllegalArgumentException if the text is not a position, or not one with the rules' board and players
     */
    public static Game parse(String text, Rules rules, long seed) {
        return layOut(new TextPosition(text), rules, seed);
    }

    private static Game layOut(TextPosition position, Rules rules, long seed) {
        Game game = new Game(rules);
        game.reseed(seed);
        position.layOut(rules, game.snakes, game.pantry);
        game.settle();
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
        ticks++;
        for (int player = 0; player < snakes.length; player++) {
            snakes[player].aim(moves[player]);
        }
        for (Snake snake : snakes) {
            if (snake.isAlive()) {
                snake.outcome = referee.judge(snake);
            }
        }
        leave();
        enterAndEat();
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

    /** Every cell that is given up is cleared before any head enters one. */
    private void leave() {
        for (Snake snake : snakes) {
            if (snake.isAlive()) {
                snake.leaveHead();
                if (snake.outcome != Outcome.ATE) {
                    int tail = snake.tail;
                    snake.leaveTail();
                    free.update(tail);
                }
            } else if (snakes.length > 1 && !snake.erased) {
                snake.erase();
                free.forget();
            }
        }
    }

    private void enterAndEat() {
        for (Snake snake : snakes) {
            if (snake.outcome == Outcome.ATE) {
                snake.addPoints(pantry.eatFood(snake.target));
            } else if (snake.outcome == Outcome.ATE_BONUS) {
                snake.addPoints(pantry.eatBonus());
            }
            if (snake.isAlive()) {
                snake.enter(snake.target);
                free.update(snake.target);
            }
        }
    }

    /** Places food and the bonus, and decides whether the game has ended. */
    private void settle() {
        int segments = 0;
        for (Snake snake : snakes) {
            segments += snake.erased ? 0 : snake.length();
        }
        pantry.restock(ticks, segments);
        if (pantry.isEmpty()) {
            for (Snake snake : snakes) {
                snake.outcome = snake.isAlive() ? Outcome.FILLED_BOARD : snake.outcome;
            }
        }
        over = pantry.isEmpty() || referee.isDecided();
        boolean quiet = snakes.length == 1 && first.outcome == Outcome.MOVED && !free.isIndexed();
        quietUntil = quiet ? pantry.nextRestock() : 0;
    }

    /** Begins again, exactly as {@code Game.start(rules(), seed)} would. */
    public void restart(long seed) {
        for (Snake snake : snakes) {
            snake.erase();
        }
        setUp(seed);
    }

    private void setUp(long seed) {
        free.forget();
        pantry.clear();
        reseed(seed);
        ticks = 0;
        if (rules.startDraw != null) {
            rules.startDraw.lay(first, random);
        } else {
            for (int player = 0; player < snakes.length; player++) {
                Start start = rules.starts().get(player);
                snakes[player].layStraight(
                        board.index(start.head()), start.heading().ordinal(), start.length());
            }
        }
        settle();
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
     * Makes this game the same position as {@code other}, with future food that comes from {@code seed}. This is how a
     * bot reuses a scratch game, which it first gets from {@link GameView#copy(long)}.
     *
     * @throws IllegalArgumentException if the rules differ
     */
    public void copyFrom(GameView other, long seed) {
        if (other instanceof Game game) {
            copyFrom(game);
            reseed(seed);
        } else {
            copyFrom(other.copy(seed));
        }
    }

    /**
     * Makes this game an independent copy of {@code other}, future food included.
     *
     * @throws IllegalArgumentException if the rules differ
     */
    @SuppressWarnings("ReferenceEquality") // It only spares the comparison by value.
    public void copyFrom(Game other) {
        if (other == this) {
            return;
        }
        if (other.rules != rules && other.rules != equalRules) {
            requireEqual(other.rules);
        }
        System.arraycopy(other.grid, 0, grid, 0, grid.length);
        for (int player = 0; player < snakes.length; player++) {
            snakes[player].copyFrom(other.snakes[player]);
        }
        free.forget();
        pantry.copyFrom(other.pantry);
        random.state = other.random.state;
        ticks = other.ticks;
        over = other.over;
        quietUntil = other.quietUntil;
    }

    private void requireEqual(Rules other) {
        if (!rules.equals(other)) {
            throw new IllegalArgumentException("cannot copy a game with other rules: " + other);
        }
        equalRules = other;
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
        return over ? referee.winner() : OptionalInt.empty();
    }

    @Override
    public Content contentAt(int x, int y) {
        return Content.of(Grid.codeAt(board, grid, x, y));
    }

    @Override
    public boolean isSafe(int player, Direction move) {
        Snake snake = snakes[player];
        return snake.isAlive() && referee.isSafe(snake, board.next(snake.head, snake.turned(move)));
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
     * Lines follow for what the rows cannot show: {@code edges: wrap}, {@code portal: 3,0 > 5,2} for each portal and
     * its exit, and {@code players: 4,1 0,0} for heads that are not in reading order. Of several snakes, the dead are
     * left out. {@link #parse(String)} reads it back.
     */
    @Override
    public String toString() {
        return TextBoard.print(this);
    }
}
