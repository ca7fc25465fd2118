package dev.snakekit.core.variant;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import java.util.List;

/** Lets a snake wait where it would die, and ends the game when none can move. */
record PeacefulVariant() implements Variant {
    private static final Gauge WAITED = new Gauge("Waited", true);

    /** How many ticks all snakes may be stuck in a game with items, as those in the way may yet go. */
    private static final int PATIENCE = 20;

    /** The slot for how many ticks in a row no snake could move. */
    private static final int STUCK = 0;

    @Override
    public String id() {
        return "peaceful/1";
    }

    @Override
    public String help() {
        return "Nothing kills; a blocked snake waits";
    }

    @Override
    public List<Gauge> gauges() {
        return List.of(WAITED);
    }

    @Override
    public void check(Rules rules) {
        if (rules.players() > 1 && rules.goal().isEmpty() && rules.timeLimit().isEmpty()) {
            throw new IllegalArgumentException("peaceful needs a goal or a time limit when there are several players");
        }
    }

    @Override
    public boolean spares(WorldView world, int snake) {
        return true;
    }

    @Override
    public void ticked(World world) {
        boolean stuck = true;
        for (int player = 0; player < world.players(); player++) {
            Snake snake = world.snake(player);
            if (snake.isAlive() && snake.hasWaited()) {
                world.setGauge(WAITED, player, world.gauge(WAITED, player) + 1);
                stuck = stuck && !canMove(world, player);
            } else if (snake.isAlive()) {
                stuck = false;
            }
        }
        world.setState(STUCK, stuck ? world.state(STUCK) + 1 : 0);
        if (stuck && (world.rules().itemKinds().isEmpty() || world.state(STUCK) == PATIENCE)) {
            world.end("stuck");
        }
        world.sleepUntil(Long.MAX_VALUE);
    }

    private static boolean canMove(WorldView world, int player) {
        Direction way = world.snake(player).heading();
        return world.isSafe(player, way.left()) || world.isSafe(player, way.right()) || world.isSafe(player, way);
    }
}
