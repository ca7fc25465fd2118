package dev.snakekit.core.engine;

/** Where a random start may lie on one board, worked out once so that a try costs the same at any length. Immutable. */
public final class StartDraw {
    private final Terrain terrain;
    private final PlayableCells playable;
    private final int length;
    private final int margin;
    private final int[] headings;

    /** For each cell, a bit for each direction in which a head may start there. */
    private final byte[] allowed;

    private boolean fits;

    public StartDraw(Terrain terrain, PlayableCells playable, int length, int margin, int[] headings) {
        this.terrain = terrain;
        this.playable = playable;
        this.length = length;
        this.margin = margin;
        this.headings = headings;
        this.allowed = new byte[terrain.size()];
        for (int heading : headings) {
            boolean across = heading % 2 == 1;
            int side = across ? terrain.width : terrain.height;
            int edge = terrain.step(heading) > 0 ? 0 : side - 1;
            for (int line = 0; line < (across ? terrain.height : terrain.width); line++) {
                allowAlong(across ? terrain.index(edge, line) : terrain.index(line, edge), heading, side);
            }
        }
    }

    /** Walks a row or column from its edge, and round again as far as a body can reach across a wrapped edge. */
    private void allowAlong(int cell, int heading, int side) {
        int steps = length > side ? 0 : terrain.wraps ? side + length - 1 : side;
        for (int floor = 0; steps > 0; steps--, cell = terrain.adjacent(cell, heading)) {
            floor = terrain.get(cell) == Grid.EMPTY ? floor + 1 : 0;
            if (floor >= length && playable.contains(cell) && keepsMargin(cell)) {
                allowed[cell] |= (byte) (1 << heading);
                fits = true;
            }
        }
    }

    private boolean keepsMargin(int cell) {
        return margin == 0
                || (terrain.contains(terrain.x(cell) - margin, terrain.y(cell) - margin)
                        && terrain.contains(terrain.x(cell) + margin, terrain.y(cell) + margin));
    }

    /** Whether any start is allowed. */
    public boolean fits() {
        return fits;
    }

    /** Draws a cell, then a heading, until the pair is allowed, and lays the snake there. */
    void layOut(SnakeState snake, SplitMix64 random) {
        while (true) {
            int head = playable.draw(random);
            int heading = headings[random.nextInt(headings.length)];
            if ((allowed[head] >> heading & 1) != 0) {
                snake.reset(head, heading, length);
                return;
            }
        }
    }
}
