package dev.snakekit.core;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A game in progress. It is mutable and belongs to one thread at a time; give each thread its own {@link #copy()}.
 * Stepping, restarting and {@link #copyFrom} allocate nothing. It knows no clock: call {@link #step(Direction)} as
 * fast as you like, or once every {@link #interval()}.
 */
public final class Game implements GameView {
    /** A grid up to this size is always copied whole. */
    private static final int SMALL_GRID = 4096;

    /** Copying about this many cells takes as long as erasing or drawing one segment or food. */
    private static final int CELLS_A_PIECE = 128;

    private final Rules rules;
    private final Board board;
    private final byte[] grid;
    private final SplitMix64 random = new SplitMix64();
    private final FreeCells free;
    private final Pantry pantry;
    private final Referee referee;
    private final Snakes snakes;
    private final Snake first;

    /** Rules last found equal to this game's, which takes as long as reading the board. */
    private Rules equalRules;

    /** As of the last call of {@link #tick}. Since then the first snake has counted them, as its moves. */
    private long ticks;

    private boolean over;

    /** Until this many ticks are played, moves to empty cells change nothing else. */
    private long quietUntil;

    /** The same, but zero unless a lone snake can move with no new outcome and no word to {@link FreeCells}. */
    private long shortcutUntil;

    private Game(Rules rules) {
        this.rules = rules;
        this.equalRules = rules;
        this.board = rules.board();
        this.grid = board.terrain.clone();
        this.free = new FreeCells(rules.playable, grid, random);
        this.pantry = new Pantry(rules, grid, free, random);
        this.snakes = new Snakes(rules, grid, free);
        this.first = snakes.first;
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
        game.open();
        return game;
    }

    /**
     * Plays one tick of a lone snake. Asking it to turn back means going straight on.
     *
     * @throws IllegalStateException if the game is over or has several snakes
     */
    public Outcome step(Direction move) {
        if (first.moves < shortcutUntil) {
            first.turn(move);
            // Nearly every tick is this one, in which nothing dies, is eaten or is placed.
            if (first.glide()) {
                return Outcome.MOVED;
            }
        } else {
            requireLoneTick();
            first.turn(move);
        }
        tick();
        return first.outcome();
    }

    private void requireLoneTick() {
        requireRunning();
        if (snakes.count() > 1) {
            throw new IllegalStateException("this game has " + snakes.count() + " snakes: give each a move");
        }
    }

    /**
     * Plays one tick, in which all snakes move at once. Each then has its {@link Snake#outcome()}.
     *
     * @param moves one for each player; those of the dead are ignored
     * @throws IllegalStateException if the game is over
     * @throws IllegalArgumentException if the number of moves is not the number of players
     */
    public void step(Direction[] moves) {
        requireRunning();
        snakes.turn(moves);
        tick();
    }

    private void requireRunning() {
        if (over) {
            throw new IllegalStateException("the game is over");
        }
    }

    /**
     * What follows the turn. It is one method on purpose: HotSpot inlines none with over 325 bytes of code, which keeps
     * {@link #step(Direction)} small enough to be inlined into its caller's loop.
     */
    private void tick() {
        ticks = ticks() + 1;
        if (ticks <= quietUntil && snakes.glide()) {
            allowShortcut();
            return;
        }
        for (Snake snake = first; snake != null; snake = snake.next) {
            snake.target = snake.isAlive() ? snake.beyond(snake.head, snake.heading) : Board.NOWHERE;
        }
        // Nothing moves until all are judged, so the order of the players cannot matter.
        for (Snake snake = first; snake != null; snake = snake.next) {
            if (snake.isAlive()) {
                snake.setOutcome(referee.judge(snake));
            }
        }
        // Every cell that is given up is cleared before a head enters one. A lone snake stays where it died.
        for (Snake snake = first; snake != null; snake = snake.next) {
            if (snake.isAlive()) {
                int tail = snake.tail;
                boolean growing = snake.outcome() == Outcome.ATE;
                snake.leave(growing);
                free.update(tail);
            } else if (players() > 1 && !snake.erased) {
                snake.erase();
                free.forget();
            }
        }
        for (Snake snake = first; snake != null; snake = snake.next) {
            if (snake.has(Outcome.ATE)) {
                snake.addPoints(pantry.eatFood(snake.target));
            } else if (snake.has(Outcome.ATE_BONUS)) {
                snake.addPoints(pantry.eatBonus());
            }
            if (snake.isAlive()) {
                snake.enter(snake.target);
                free.update(snake.target);
            }
        }
        pantry.restock(ticks, snakes.segments());
        over = referee.end(pantry.isEmpty());
        lookAhead();
    }

    /** Ends the setting up of a position. One from text may be full already. */
    private void open() {
        pantry.restock(0, snakes.segments());
        over = referee.end(pantry.isEmpty());
        lookAhead();
    }

    private void lookAhead() {
        quietUntil = over ? 0 : pantry.nextRestock() - 1;
        allowShortcut();
    }

    private void allowShortcut() {
        shortcutUntil = players() == 1 && first.has(Outcome.MOVED) && !free.isIndexed() ? quietUntil : 0;
    }

    /** Begins again, exactly as {@code Game.start(rules(), seed)} would. */
    public void restart(long seed) {
        clear();
        setUp(seed);
    }

    private void clear() {
        free.forget();
        snakes.erase();
        pantry.clear();
    }

    private void setUp(long seed) {
        reseed(seed);
        ticks = 0;
        snakes.layOut(rules, random);
        open();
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
        if (grid.length > SMALL_GRID && grid.length / CELLS_A_PIECE > pieces() + other.pieces()) {
            clear();
            copyState(other);
            snakes.draw();
            pantry.draw();
        } else {
            byte[] from = other.grid;
            byte[] to = grid;
            int inside = board.index(0, 0);
            copyState(other);
            System.arraycopy(from, inside, to, inside, to.length - 2 * inside);
        }
    }

    private int pieces() {
        return snakes.segments() + rules.foodCount();
    }

    private void copyState(Game other) {
        free.forget();
        random.state = other.random.state;
        ticks = other.ticks;
        over = other.over;
        quietUntil = other.quietUntil;
        shortcutUntil = other.shortcutUntil;
        pantry.copyFrom(other.pantry);
        snakes.copyFrom(other.snakes);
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
        return snakes.count();
    }

    @Override
    public Snake snake(int player) {
        if (player < 0 || player >= players()) {
            throw new IllegalArgumentException("no player " + player + ": they go from 0 to " + (players() - 1));
        }
        return snakes.get(player);
    }

    @Override
    public List<Cell> food() {
        return pantry.food();
    }

    @Override
    public Optional<Bonus> bonus() {
        return pantry.bonus(ticks());
    }

    @Override
    public int foodEaten() {
        return pantry.eaten();
    }

    @Override
    public long ticks() {
        return Math.max(ticks, first.moves);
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
        Snake snake = snake(player);
        return snake.isAlive() && referee.isSafe(snake, snake.beyond(snake.head, snake.turned(move)));
    }

    @Override
    public void observe(int player, int radius, byte[] out) {
        long side = 2L * radius + 1;
        if (radius < 0 || side > Character.MAX_VALUE || side * side > out.length) {
            throw new IllegalArgumentException("cannot observe radius " + radius + " into " + out.length + " bytes");
        }
        Window.copy(board, grid, snake(player).head, radius, out);
    }

    /**
     * The board as text, a line a row: {@code .} floor, {@code #} wall, {@code @} portal, {@code *} food, {@code $}
     * bonus, {@code ^ > v <} a head, and {@code u r d l} a segment with the way to the next one towards its head.
     * Lines follow for what the rows cannot show: {@code edges: wrap}, {@code portal: 3,0 > 5,2} for each portal and
     * its exit, and {@code players: 4,1 0,0} for heads that are not in reading order. Of several snakes, the dead are
     * left out. {@link #parse(String, Rules, long)} reads it back.
     */
    @Override
    public String toString() {
        return TextBoard.print(this);
    }
}
