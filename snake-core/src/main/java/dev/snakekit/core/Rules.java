package dev.snakekit.core;

import dev.snakekit.core.engine.BonusSupply;
import dev.snakekit.core.engine.EngineRules;
import dev.snakekit.core.engine.PlayableCells;
import dev.snakekit.core.engine.Seats;
import dev.snakekit.core.text.Require;
import dev.snakekit.core.variant.Gauge;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.core.variant.Variant;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that decides a game besides its seed and moves. Rules are always playable, immutable and safe to share
 * between threads. Two are equal when they give the same games at the same speed.
 */
public final class Rules {
    /** The most snakes in a game. */
    public static final int MAX_PLAYERS = 8;

    /** The most food on a board at once. */
    public static final int MAX_FOOD = 1000;

    private final Builder asked;
    private final List<Start> starts;

    private final PlayableCells playable;

    final VariantSet variantSet;
    final EngineRules engine;

    private Rules(Builder asked) {
        this.asked = asked;
        this.starts = List.copyOf(asked.resolveStarts());
        Set<Integer> covered = Starts.cover(asked.board, starts);
        this.playable = new PlayableCells(asked.board.terrain, Starts.heads(asked.board, starts));
        long taken = covered.stream().filter(playable::contains).count();
        if (playable.count()
                <= randomStart().map(start -> (long) start.length()).orElse(taken)) {
            throw new IllegalArgumentException("no cell is left for food: outside dead ends the snake can reach "
                    + playable.count() + " cells of the " + asked.board + " board");
        }
        Seats seats = Starts.seats(asked.board, playable, starts, asked.dealsStarts(), asked.randomStart);
        this.variantSet = new VariantSet(asked.variants.values());
        this.engine = new EngineRules(
                asked.board.terrain,
                playable,
                seats,
                asked.players,
                asked.solidTail,
                variantSet.allowsTurningBack,
                variantSet.foodCount(asked.foodCount),
                asked.growth,
                asked.pointsPerFood,
                bonus().map(BonusRules::schedule).orElse(BonusSupply.Schedule.NEVER),
                asked.goal,
                timeLimit().orElse(Long.MAX_VALUE),
                variantSet.all.size(),
                variantSet.numbers(),
                variantSet.itemCodes());
        interval(0);
    }

    /** A builder for a lone snake on a walled 20x16 board, with one food, no bonus and a tick every 150 ms. */
    public static Builder builder() {
        return new Builder();
    }

    /** A builder that holds these rules. */
    public Builder toBuilder() {
        return new Builder(asked);
    }

    /** The board. */
    public Board board() {
        return asked.board;
    }

    /** The level that the board came from, if any. */
    public Optional<Level> level() {
        return Optional.ofNullable(asked.level);
    }

    /** The number of snakes. */
    public int players() {
        return asked.players;
    }

    /** The starts, one for each player; empty if {@link #randomStart()} is present. See {@link #starts(long)}. */
    public List<Start> starts() {
        return starts;
    }

    /**
     * Each player's start in the game with that seed. The default starts of three or more snakes cannot all be equally
     * good, so the seed deals them out. All others are in the order of {@link #starts()}.
     */
    public List<Start> starts(long seed) {
        return IntStream.range(0, starts.size())
                .mapToObj(player -> starts.get(engine.seats().startOf(player, seed)))
                .toList();
    }

    /** How a lone snake's start is drawn, if it is. */
    public Optional<RandomStart> randomStart() {
        return Optional.ofNullable(starts.isEmpty() ? asked.randomStart : null);
    }

    /** How the game speeds up. */
    public SpeedPolicy speed() {
        return asked.speed;
    }

    /** Whether entering the cell that a tail is leaving is fatal. */
    public boolean solidTail() {
        return asked.solidTail;
    }

    /** How much food is on the board, room allowing. */
    public int foodCount() {
        return asked.foodCount;
    }

    /** What one food scores. */
    public int pointsPerFood() {
        return asked.pointsPerFood;
    }

    /** When bonus food appears, if it does. */
    public Optional<BonusRules> bonus() {
        return Optional.ofNullable(asked.bonus);
    }

    /** The segments that one food adds: the first at once, the others on the following moves. */
    public int growth() {
        return asked.growth;
    }

    /** After how many ticks the game ends, if there is a limit. */
    public OptionalLong timeLimit() {
        return asked.timeLimit == 0 ? OptionalLong.empty() : OptionalLong.of(asked.timeLimit);
    }

    /** The score that wins, if there is one. */
    public OptionalInt goal() {
        return asked.goal == 0 ? OptionalInt.empty() : OptionalInt.of(asked.goal);
    }

    /** The variants, in the order of their ids, which is the order in which they act. */
    public List<Variant> variants() {
        return variantSet.all;
    }

    /** The kinds of item of all the variants. */
    public List<ItemKind> itemKinds() {
        return variantSet.kinds;
    }

    /** The gauges of all the variants. */
    public List<Gauge> gauges() {
        return variantSet.gauges;
    }

    /** Whether food may lie at (x, y): floor that a start can reach and that is not part of a dead end. */
    public boolean isPlayable(int x, int y) {
        return board().contains(x, y) && playable.contains(board().terrain.index(x, y));
    }

    /** The number of playable cells, which a lone snake must cover to win. */
    public int playableCount() {
        return playable.count();
    }

    Duration interval(int foodEaten) {
        Duration interval = asked.speed.interval(foodEaten);
        if (interval.isZero() || interval.isNegative()) {
            throw new IllegalArgumentException(
                    "interval must be positive, but after " + foodEaten + " food the speed policy gave " + interval);
        }
        return interval;
    }

    private List<Object> identity() {
        return List.of(
                board(),
                starts,
                asked.dealsStarts(),
                randomStart(),
                speed().id().isPresent() ? speed().id() : speed(),
                solidTail(),
                foodCount(),
                pointsPerFood(),
                bonus(),
                growth(),
                timeLimit(),
                goal(),
                variantSet.identity);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this || (other instanceof Rules rules && identity().equals(rules.identity()));
    }

    @Override
    public int hashCode() {
        return identity().hashCode();
    }

    @Override
    public String toString() {
        return "Rules[" + board() + ", " + (starts.isEmpty() ? asked.randomStart : starts)
                + (asked.dealsStarts() ? " dealt" : "") + ", " + speed()
                + ", solidTail=" + solidTail() + ", foodCount=" + foodCount() + ", pointsPerFood=" + pointsPerFood()
                + ", bonus=" + asked.bonus + (growth() == 1 ? "" : ", growth=" + growth())
                + (asked.timeLimit == 0 ? "" : ", timeLimit=" + asked.timeLimit)
                + (asked.goal == 0 ? "" : ", goal=" + asked.goal)
                + (variants().isEmpty() ? "" : ", " + variantSet.identity) + "]";
    }

    /** Collects rules. A value out of range is refused with an {@link IllegalArgumentException}. Not thread-safe. */
    public static final class Builder {
        private Board board;
        private @Nullable Level level;
        private List<Start> starts = List.of();
        private @Nullable RandomStart randomStart;
        private Starts.Placement placement = Starts.Placement.LEFT_OF_CENTRE;
        private int players = 1;

        /** What {@link #players} was given on this builder, which a later start must not quietly undo. */
        private int playersAsked;

        private SpeedPolicy speed;
        private boolean solidTail;
        private int foodCount = 1;
        private int pointsPerFood = 1;
        private @Nullable BonusRules bonus;
        private int growth = 1;
        private long timeLimit;
        private int goal;

        /** By name. */
        private final Map<String, Variant> variants = new TreeMap<>();

        private Builder() {
            board = Board.walled(20, 16);
            speed = SpeedPolicy.constant(Duration.ofMillis(150));
        }

        private Builder(Builder other) {
            board = other.board;
            level = other.level;
            starts = other.starts;
            randomStart = other.randomStart;
            placement = other.placement;
            players = other.players;
            speed = other.speed;
            solidTail = other.solidTail;
            foodCount = other.foodCount;
            pointsPerFood = other.pointsPerFood;
            bonus = other.bonus;
            growth = other.growth;
            timeLimit = other.timeLimit;
            goal = other.goal;
            variants.putAll(other.variants);
        }

        /** Plays on this board, with its edges. It replaces a level, whose starts and modifiers go with it. */
        public Builder board(Board board) {
            if (level != null && starts.equals(level.starts())) {
                starts = List.of();
            }
            dropLevel();
            this.board = Objects.requireNonNull(board, "board");
            return this;
        }

        /** Plays on this level's board, from its starts, with its modifiers. Later calls can change those. */
        public Builder level(Level level) {
            dropLevel();
            Modifiers added = level.modifiers();
            added.variants().forEach(this::variant);
            growth(added.growth() == 1 ? growth : added.growth());
            timeLimit(added.timeLimit() == 0 ? timeLimit : added.timeLimit());
            goal(added.goal() == 0 ? goal : added.goal());
            this.level = level;
            this.board = level.board();
            this.starts = level.starts();
            return this;
        }

        private void dropLevel() {
            Modifiers added = level == null ? Modifiers.NONE : level.modifiers();
            variants.values().removeAll(added.variants());
            growth = growth == added.growth() ? 1 : growth;
            timeLimit = timeLimit == added.timeLimit() ? 0 : timeLimit;
            goal = goal == added.goal() ? 0 : goal;
            level = null;
        }

        /** Makes the edges of the board or level given so far wrap, or kill. A later one brings its own. */
        public Builder wrap(boolean wrap) {
            board = board.withWrap(wrap);
            return this;
        }

        /** Replaces all starts with one: a lone snake, its body straight behind its head. */
        public Builder start(Cell head, Direction heading, int length) {
            starts = List.of(new Start(head, heading, length));
            players = 1;
            return this;
        }

        /** Adds a further snake. The first must not have a random start. */
        public Builder addStart(Cell head, Direction heading, int length) {
            List<Start> all = new ArrayList<>(resolveStarts());
            if (all.isEmpty()) {
                throw new IllegalArgumentException("a random start is for a lone snake, so none can start at " + head);
            }
            all.add(new Start(head, heading, length));
            players = Require.between("number of players", all.size(), 1, MAX_PLAYERS);
            starts = List.copyOf(all);
            return this;
        }

        /** Replaces all starts with a lone snake on any cell, with any heading. */
        public Builder randomStart(int length) {
            return randomStart(new RandomStart(length, 0, List.of(Direction.values())));
        }

        /** Replaces all starts with a lone snake whose start is drawn from the seed. */
        public Builder randomStart(RandomStart start) {
            randomStart = Objects.requireNonNull(start, "start");
            starts = List.of();
            players = 1;
            return this;
        }

        Builder placement(Starts.Placement placement) {
            this.placement = placement;
            return this;
        }

        /** Plays with this many snakes, on the first starts. Too few are added to on a level, and else spread anew. */
        public Builder players(int players) {
            this.players = Require.between("number of players", players, 1, MAX_PLAYERS);
            this.playersAsked = players;
            return this;
        }

        /** Sets how the game speeds up. */
        public Builder speed(SpeedPolicy speed) {
            Objects.requireNonNull(speed, "speed").id().ifPresent(VariantSet::checkId);
            this.speed = speed;
            return this;
        }

        /** Sets whether entering the cell that a tail is leaving is fatal. */
        public Builder solidTail(boolean solidTail) {
            this.solidTail = solidTail;
            return this;
        }

        /** Sets how much food is on the board at once, from 1 to {@value Rules#MAX_FOOD}. */
        public Builder foodCount(int foodCount) {
            this.foodCount = Require.between("food count", foodCount, 1, MAX_FOOD);
            return this;
        }

        /** Sets what one food scores, from 0 to 1000. */
        public Builder pointsPerFood(int points) {
            this.pointsPerFood = Require.between("points per food", points, 0, 1000);
            return this;
        }

        /** Adds bonus food, such as {@link BonusRules#STANDARD}. */
        public Builder bonus(BonusRules bonus) {
            this.bonus = Objects.requireNonNull(bonus, "bonus");
            return this;
        }

        /** Removes bonus food. */
        public Builder noBonus() {
            this.bonus = null;
            return this;
        }

        /** Sets how many segments one food adds, from 0 to 1000. */
        public Builder growth(int segments) {
            this.growth = Require.between("growth", segments, 0, 1000);
            return this;
        }

        /** Ends the game after that many ticks; 0 is no limit. Of several snakes, the best of the living then wins. */
        public Builder timeLimit(long ticks) {
            if (ticks < 0) {
                throw new IllegalArgumentException("time limit must not be negative, not " + ticks);
            }
            this.timeLimit = ticks;
            return this;
        }

        /** Lets the first snake with that score win; 0 is no goal. */
        public Builder goal(int score) {
            this.goal = Require.between("goal", score, 0, Integer.MAX_VALUE);
            return this;
        }

        /** Adds a variant, in place of any with the same name. The order in which they are added changes nothing. */
        public Builder variant(Variant variant) {
            VariantSet.checkNames(variant);
            variants.put(variant.name(), variant);
            return this;
        }

        /** Removes all variants. */
        public Builder noVariants() {
            variants.clear();
            return this;
        }

        /**
         * The rules.
         *
         * @throws IllegalArgumentException if they cannot be played, with a message that names the value
         */
        public Rules build() {
            if (players < playersAsked) {
                throw new IllegalArgumentException(playersAsked + " players were asked for, and then starts for only "
                        + players + "; call players() last to spread the snakes, or give each a start");
            }
            Rules rules = new Rules(new Builder(this));
            rules.variants().forEach(variant -> variant.check(rules));
            return rules;
        }

        private boolean dealsStarts() {
            return players > 2 && players > starts.size();
        }

        /** Empty for a random start. */
        private List<Start> resolveStarts() {
            if (players <= starts.size()) {
                return starts.subList(0, players);
            }
            if (level != null && !starts.isEmpty()) {
                return FurtherStarts.addTo(starts, board, players);
            }
            if (players > 1) {
                return Starts.spread(
                        board, players, randomStart == null ? Starts.usualLength(board) : randomStart.length());
            }
            return randomStart == null ? List.of(placement.on(board)) : List.of();
        }
    }
}
