package dev.snakekit.core;

/** A {@link RandomStart} worked out for one board, so that a try costs the same at any length. Immutable. */
final class StartDraw {
    private final Board board;
    private final PlayableCells playable;
    private final int length;
    private final int[] headings;

    /** For each cell, a bit for each of {@code headings} with which a head may start there. */
    private final byte[] allowed;

    private boolean fits;

    /** Throws if the start fits nowhere. */
    StartDraw(RandomStart start, Board board, PlayableCells playable) {
        this.board = board;
        this.playable = playable;
        this.length = start.length();
        this.headings = start.headings().stream().mapToInt(Direction::ordinal).toArray();
        this.allowed = new byte[board.terrain.length];
        for (int choice = 0; choice < headings.length; choice++) {
            Direction heading = start.headings().get(choice);
            boolean across = heading.dy() == 0;
            for (int line = 0; line < (across ? board.height() : board.width()); line++) {
                int x = across ? (heading.dx() > 0 ? 0 : board.width() - 1) : line;
                int y = across ? line : (heading.dy() > 0 ? 0 : board.height() - 1);
                allowAlong(board.index(x, y), choice, across ? board.width() : board.height(), start);
            }
        }
        if (!fits) {
            throw new IllegalArgumentException("a random start of length " + length + " with a margin of "
                    + start.margin() + " does not fit the " + board + " board");
        }
    }

    /** Walks a row or column from its edge, and round again as far as a body can reach across a wrapped edge. */
    private void allowAlong(int cell, int choice, int side, RandomStart start) {
        int steps = length > side ? 0 : board.wraps() ? side + length - 1 : side;
        for (int floor = 0; steps > 0; steps--, cell = board.adjacent(cell, board.steps[headings[choice]])) {
            floor = board.terrain[cell] == Grid.EMPTY ? floor + 1 : 0;
            if (floor >= length && playable.contains(cell) && keepsMargin(cell, start.margin())) {
                allowed[cell] |= (byte) (1 << choice);
                fits = true;
            }
        }
    }

    private boolean keepsMargin(int cell, int margin) {
        return margin == 0
                || (board.contains(board.x(cell) - margin, board.y(cell) - margin)
                        && board.contains(board.x(cell) + margin, board.y(cell) + margin));
    }

    /** Draws a cell, then a heading, until the pair is allowed. */
    void lay(Snake snake, SplitMix64 random) {
        int head;
        int choice;
        do {
            head = playable.draw(random);
            choice = random.nextInt(headings.length);
        } while ((allowed[head] >> choice & 1) == 0);
        snake.layStraight(head, headings[choice], length);
    }
}
