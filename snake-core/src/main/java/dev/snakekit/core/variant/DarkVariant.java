package dev.snakekit.core.variant;

import java.util.Map;

/** Limits what players see. */
record DarkVariant(int radius) implements Variant {
    static final Parameter RADIUS = new Parameter("radius", 4, 2, 100);

    @Override
    public String id() {
        return "dark/1";
    }

    @Override
    public String help() {
        return "You see only around the head and the food";
    }

    @Override
    public Map<String, String> parameters() {
        return Map.of(RADIUS.name(), Integer.toString(radius));
    }

    @Override
    public Variant create(Map<String, String> parameters) {
        return new DarkVariant(RADIUS.read(this, parameters));
    }

    @Override
    public void setUp(World world) {
        world.setSight(radius);
    }

    @Override
    public void ticked(World world) {
        world.sleepUntil(Long.MAX_VALUE);
    }
}
